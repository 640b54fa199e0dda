import fs from "node:fs";

export interface CatchInstall {
  readonly version: 2 | 3;
  readonly header: string;
  readonly linkFlags: readonly string[];
}

/** Debian 12 and Ubuntu 22.04 package version 2, and their successors version 3. runtime/catch_any.h has this order too. */
const CATCH_INSTALLS: readonly CatchInstall[] = [
  { version: 2, header: "/usr/include/catch2/catch.hpp", linkFlags: [] },
  { version: 3, header: "/usr/include/catch2/catch_all.hpp", linkFlags: ["-lCatch2"] },
];

export function findCatch(): CatchInstall | undefined {
  return CATCH_INSTALLS.find(({ header }) => fs.existsSync(header));
}

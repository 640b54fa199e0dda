/** What grading in every language needs, for the scripts that set a machine up. */
import { LANGUAGES } from "../languages/registry.ts";
import { type Packages, packagesOf } from "../languages/toolchain.ts";

export const GRADING_PACKAGES: Packages = Object.assign(
  { bubblewrap: "/usr/bin/bwrap" },
  ...LANGUAGES.map(({ toolchain }) => packagesOf(toolchain)),
);

export { bestIsolation } from "../sandbox/confine.ts";

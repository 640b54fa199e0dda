import fs from "node:fs";
import path from "node:path";
import { hashOf } from "../result/hash.ts";
import { packageRoot } from "../sandbox/package-root.ts";

const IDENTITY_DIGITS = 12;

let identity: string | undefined;

/** The code that runs beside a student's is read from its files, and so is not in the bundle's hash. */
function runtimeFiles(): string[] {
  const harness = path.join(packageRoot, "harness");
  const names = fs.readdirSync(harness, { recursive: true, encoding: "utf8" });
  const runtimes = names.filter(
    (name) => /(^|[/\\])runtime[/\\].*\.\w+$/.test(name) && !/\.(test\.ts|pyc)$/.test(name),
  );
  return runtimes.sort().map((name) => path.join(harness, name));
}

/** This grader's version and a hash of its code. It is the same in a checkout and in a package made from it. */
export function graderIdentity(): string {
  if (identity !== undefined) return identity;
  const { version, dependencies } = JSON.parse(fs.readFileSync(path.join(packageRoot, "package.json"), "utf8"));
  const files = [path.join(packageRoot, "dist", "sources.sha256"), ...runtimeFiles()];
  const hash = hashOf([JSON.stringify(dependencies ?? {}), ...files.map((file) => fs.readFileSync(file))]);
  identity = `${version}+${hash.slice(0, IDENTITY_DIGITS)}`;
  return identity;
}

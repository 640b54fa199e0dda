// Installs the working tree in each way that a user can, with npm's own settings and cache.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { graderIdentity } from "../harness/grading/identity.ts";
import { packageRoot } from "../harness/sandbox/package-root.ts";
import { everyFileIn } from "../harness/testing/kits.ts";
import { IS_THOROUGH } from "../harness/testing/thorough.ts";

const far = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
const sources = { tarball: "", git: `git+file://${far}/repository` };
// `npm test` leaves its own settings in the environment, which would send an installation to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/.test(name)),
);
const run = (cwd, file, ...args) => execFileSync(file, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Each must get the same files, and so grades only its share of the assignments. */
const WAYS = [
  { from: "tarball", scope: "local", assignments: ["conga", "necklace", "carousel"] },
  { from: "git", scope: "global", assignments: ["amida", "lists-and-stacks"] },
];
const ALL = WAYS.flatMap(({ assignments }) => assignments).sort();
const OTHER_WAYS = [
  { from: "tarball", scope: "global", assignments: ALL },
  { from: "git", scope: "local", assignments: ALL },
];
let packed = [];

beforeAll(() => {
  fs.chmodSync(far, 0o755);
  const [{ filename, files }] = JSON.parse(run(packageRoot, "npm", "pack", "--json", "--pack-destination", far));
  sources.tarball = path.join(far, filename);
  packed = files.map((file) => file.path).sort();
  run(far, "git", "init", "--quiet", "--bare", "repository");
  const git = ["--git-dir", path.join(far, "repository"), "--work-tree", packageRoot];
  run(packageRoot, "git", ...git, "add", "--all");
  run(
    packageRoot,
    "git",
    ...git,
    "-c",
    "user.name=A",
    "-c",
    "user.email=a@example.edu",
    "commit",
    "--no-gpg-sign",
    "-m",
    "A",
  );
});
afterAll(() => fs.rmSync(far, { recursive: true, force: true }));

function placesOf(from, scope) {
  const prefix = path.join(far, `${from}-${scope}`);
  const [bin, modules] = scope === "global" ? ["bin", "lib/node_modules"] : ["node_modules/.bin", "node_modules"];
  return { prefix, command: path.join(prefix, bin, "fairmark"), installed: path.join(prefix, modules, "fairmark") };
}

test("between them, the ways grade every assignment", () => {
  const specs = fs.readdirSync("specs").filter((name) => fs.existsSync(`specs/${name}/spec.ts`));
  expect(ALL).toEqual(specs);
});

test.each(IS_THOROUGH ? [...WAYS, ...OTHER_WAYS] : WAYS)(
  "a $scope installation from $from grades $assignments",
  ({ from, scope, assignments }) => {
    const { prefix, command, installed } = placesOf(from, scope);
    const flags = ["--prefer-offline", "--no-audit", "--no-fund", ...(scope === "global" ? ["--global"] : [])];
    run(far, "npm", "install", "--prefix", prefix, ...flags, sources[from]);
    const own = fs
      .readdirSync(installed)
      .filter((name) => name !== "node_modules" && fs.statSync(path.join(installed, name)).isDirectory());
    const files = own.flatMap((top) =>
      [...everyFileIn(path.join(installed, top)).keys()].map((name) => `${top}/${name}`),
    );
    expect(files.sort()).toEqual(packed.filter((name) => name.includes("/")));

    for (const id of assignments) {
      const result = JSON.parse(run(far, command, "check", id, `${installed}/reference/${id}/typescript`, "--json"));
      expect(result.findings.filter(({ cost }) => cost > 0)).toEqual([]);
      expect(result.score).toBeGreaterThan(0.9 * result.possible);
    }
  },
);

test("an installed library has every export, and the identity of the checkout", async () => {
  const { prefix, command } = placesOf("tarball", "local");
  const names = run(
    prefix,
    "node",
    "--input-type=module",
    "-e",
    'console.log(Object.keys(await import("fairmark")).join())',
  );
  expect(names.trim().split(",").sort(), "Run: npm run api").toEqual(
    Object.keys(await import("../harness/index.ts")).sort(),
  );

  run(prefix, command, "init", "lab", "--language", "python");
  fs.cpSync(path.join(prefix, "lab/reference"), path.join(prefix, "class/ada"), { recursive: true });
  run(prefix, command, "grade", "lab", "class", "--out", "marks", "--jobs", "1");
  run(packageRoot, "node", "bin/fairmark.mjs", "--version");
  expect([...everyFileIn(path.join(prefix, "marks")).values()].join()).toContain(graderIdentity());
});

test("its types serve every built-in spec, and refuse a wrong one", () => {
  const { prefix, installed } = placesOf("tarball", "local");
  fs.cpSync(path.join(installed, "specs"), path.join(prefix, "specs"), { recursive: true });
  const wrong =
    'import { defineAssignment } from "fairmark";\n// @ts-expect-error\ndefineAssignment({ id: 1, title: "", items: [] });';
  fs.writeFileSync(path.join(prefix, "specs/wrong.ts"), wrong);
  fs.writeFileSync(path.join(prefix, "specs/package.json"), '{ "type": "module" }');
  const specs = ALL.map((id) => `specs/${id}/spec.ts`);
  const flags = "--noEmit --strict --target es2023 --lib es2023 --module nodenext --allowImportingTsExtensions";
  const tsc = path.join(packageRoot, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync("node", [tsc, ...flags.split(" "), "specs/wrong.ts", ...specs], {
    cwd: prefix,
    encoding: "utf8",
  });
  expect(stdout, "Run: npm run api").toBe("");
});

test.runIf(process.getuid() === 0)("a user who cannot write to an installation can still run it", () => {
  const { command, installed } = placesOf("git", "global");
  fs.rmSync(path.join(installed, "dist"), { recursive: true });
  const home = path.join(far, "home");
  fs.mkdirSync(home);
  fs.chownSync(home, 65534, 65534);
  const asNobody = [
    "--reuid=65534",
    "--regid=65534",
    "--clear-groups",
    "env",
    "-i",
    `HOME=${home}`,
    `PATH=${env.PATH}`,
    command,
  ];
  run(home, "setpriv", ...asNobody, "init", "lab", "--language", "python");
  expect(run(home, "setpriv", ...asNobody, "check", "lab", "lab/reference")).toContain("Total: 5 / 5");
});

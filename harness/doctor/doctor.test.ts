import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { FAIRMARK, fairmark, folderWith } from "../testing/work.ts";

const namespace = process.getuid() === 0 ? ["--mount"] : ["--mount", "--map-current-user", "--keep-caps"];

/** Runs the command on a machine that `change` has altered, for it alone. */
function runAfter(change, ...args) {
  const command = ["sh", "-c", `${change} && exec "$@"`, "sh", process.execPath, FAIRMARK, ...args];
  return spawnSync("unshare", [...namespace, ...command], { encoding: "utf8" });
}

test("doctor runs a program in a language, and says that the machine is ready", () => {
  const { status, stdout } = fairmark(["doctor", "--language", "python"]);
  expect(stdout).toMatch(/^Sandbox +works +bubblewrap$/m);
  expect(stdout).toMatch(/^Python +works +Python 3\.\d+/m);
  expect([status, stdout.includes("apt-get")]).toEqual([0, false]);
});

test("doctor gives one command for all that is missing", () => {
  const hiding = "mount --bind /dev/null /usr/bin/bwrap && mount -t tmpfs none /usr/share/java";
  const { status, stdout } = runAfter(hiding, "doctor", "--language", "java");
  expect(stdout).toMatch(/^Sandbox +broken +bubblewrap is not installed/m);
  expect(stdout).toMatch(/^Java +broken .*there is no \/usr\/share\/java/m);
  expect(stdout.match(/sudo .*/g)).toEqual([
    "sudo apt-get install bubblewrap default-jdk-headless junit4 junit5 libasm-java",
  ]);
  expect(status).toBe(1);
});

test("where AppArmor closes user namespaces, the advice is a profile for bubblewrap alone", () => {
  const asUbuntu = `mount --bind /bin/false /usr/bin/bwrap && mount -t tmpfs none /proc/sys/kernel &&
    echo 1 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns`;
  const out = folderWith({});
  const told = [
    runAfter(asUbuntu, "doctor", "--language", "typescript").stdout,
    runAfter(asUbuntu, "grade", "conga", "submissions/conga", "--out", out).stderr,
  ];
  for (const text of told) {
    expect(text).toMatch(/profile bwrap \/usr\/bin\/bwrap .*userns.* sudo apparmor_parser -r \/etc\/apparmor.d\/bwrap/);
    expect(text).not.toContain("sysctl");
  }
});

test("without pytest, doctor names it, and a student's tests are an error that costs nothing", () => {
  const hiding = "mount -t tmpfs none /usr/lib/python3/dist-packages";
  expect(runAfter(hiding, "doctor", "--language", "python").stdout).toMatch(
    /^pytest +broken.*install python3-pytest$/ms,
  );
  const { items } = JSON.parse(runAfter(hiding, "check", "conga", "reference/conga/python", "--json").stdout);
  const unsettled = items.filter(({ status }) => status !== "passed");
  expect(unsettled.map(({ status }) => status)).toEqual(["error", "error", "error"]);
  expect(unsettled.filter(({ pending, possible }) => pending < possible)).toEqual([]);
});

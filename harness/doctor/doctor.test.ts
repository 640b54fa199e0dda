import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { FAIRMARK, fairmark } from "../testing/work.ts";

test("doctor runs a program in a language, and says that the machine is ready", () => {
  const { status, stdout } = fairmark(["doctor", "--language", "python"]);
  expect(stdout).toMatch(/^Sandbox +works +bubblewrap$/m);
  expect(stdout).toMatch(/^Python +works +Python 3\.\d+/m);
  expect([status, stdout.includes("apt-get")]).toEqual([0, false]);
});

test("doctor gives one command for all that is missing", () => {
  const namespace = process.getuid() === 0 ? ["--mount"] : ["--mount", "--map-current-user", "--keep-caps"];
  const hiding = 'mount --bind /dev/null /usr/bin/bwrap && mount -t tmpfs none /usr/share/java && exec "$@"';
  const doctor = [process.execPath, FAIRMARK, "doctor", "--language", "java"];
  const { status, stdout } = spawnSync("unshare", [...namespace, "sh", "-c", hiding, "sh", ...doctor], {
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^Sandbox +broken +bubblewrap is not installed/m);
  expect(stdout).toMatch(/^Java +broken .*there is no \/usr\/share\/java/m);
  expect(stdout.match(/sudo .*/g)).toEqual([
    "sudo apt-get install bubblewrap default-jdk-headless junit4 junit5 libasm-java",
  ]);
  expect(status).toBe(1);
});

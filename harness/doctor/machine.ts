import fs from "node:fs";
import os from "node:os";
import { messageOf } from "../result/errors.ts";
import { ALLOW_BUBBLEWRAP } from "../sandbox/apparmor.ts";
import { cacheFolder, requireWritableCache } from "../sandbox/cache-folder.ts";
import { bestIsolation, canFilterCalls, canFixAddresses, isOnSystemPath } from "../sandbox/confine.ts";
import { BUILD_LIMITS } from "../sandbox/limits.ts";
import { mustAnnounceWaits } from "../sandbox/sight.ts";
import type { Diagnosis } from "./diagnosis.ts";

const MEGABYTE = 1024 * 1024;
/** The kernel settings that close user namespaces to ordinary users, each with the value that does, and the way out. */
const NAMESPACE_SETTINGS = [
  { name: "kernel.apparmor_restrict_unprivileged_userns", closed: "1", command: ALLOW_BUBBLEWRAP },
  { name: "kernel.unprivileged_userns_clone", closed: "0", command: "sudo sysctl kernel.unprivileged_userns_clone=1" },
  { name: "user.max_user_namespaces", closed: "0", command: "sudo sysctl user.max_user_namespaces=15000" },
];

function settingOf(name: string): string | undefined {
  const file = `/proc/sys/${name.replace(".", "/")}`;
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim() : undefined;
}

function sandbox(): Diagnosis {
  const part = "Sandbox";
  if (bestIsolation() === "bubblewrap") {
    if (canFilterCalls()) return { part, state: "works", detail: "bubblewrap" };
    return { part, state: "limited", detail: "bubblewrap cannot filter system calls here, so serve takes no uploads" };
  }
  const lacking = (cause: string) => ({ part, detail: `${cause}, so grade needs --no-sandbox` });
  if (process.platform !== "linux") return { ...lacking("only Linux has one"), state: "limited" };
  if (!isOnSystemPath("bwrap")) {
    return { ...lacking("bubblewrap is not installed"), state: "broken", mend: { packages: ["bubblewrap"] } };
  }
  const setting = NAMESPACE_SETTINGS.find(({ name, closed }) => settingOf(name) === closed);
  if (setting === undefined) {
    return { ...lacking("bubblewrap may not make namespaces (a container needs --privileged)"), state: "broken" };
  }
  return { ...lacking("user namespaces are switched off"), state: "broken", mend: { command: setting.command } };
}

function prompts(): Diagnosis {
  const part = "Prompts";
  if (!mustAnnounceWaits()) return { part, state: "works", detail: "/proc shows when a program waits for input" };
  return {
    part,
    state: "limited",
    detail: "programs announce their waits, and a running program's objects are unseen",
  };
}

function addresses(): Diagnosis {
  const part = "Addresses";
  if (canFixAddresses()) return { part, state: "works", detail: "the same in every run" };
  return { part, state: "limited", detail: "random, so a stray pointer in C++ may act differently from run to run" };
}

function folder(part: string, place: string, requireWritable: () => void): Diagnosis {
  try {
    requireWritable();
    const { bavail, bsize } = fs.statfsSync(place);
    const detail = `${place}, ${Math.floor((bavail * bsize) / MEGABYTE).toLocaleString("en")} MB free`;
    if (bavail * bsize >= BUILD_LIMITS.diskBytes) return { part, state: "works", detail };
    return { part, state: "limited", detail: `${detail}; a build may need ${BUILD_LIMITS.diskBytes / MEGABYTE} MB` };
  } catch (error) {
    return { part, state: "broken", detail: messageOf(error) };
  }
}

export function examineMachine(): Diagnosis[] {
  return [
    sandbox(),
    prompts(),
    addresses(),
    folder("Scratch space", os.tmpdir(), () => fs.accessSync(os.tmpdir(), fs.constants.W_OK)),
    folder("Toolchain cache", cacheFolder(), requireWritableCache),
  ];
}

/** What can be seen of other processes here. Each fallback can be forced on, which is how it is tested. */
import fs from "node:fs";
import { isRoot } from "./user.ts";

/** The processors whose system calls terminal/waiting.ts knows by number. */
const KNOWN_PROCESSORS: readonly string[] = ["x64", "arm64"];
const YAMA_SCOPE = "/proc/sys/kernel/yama/ptrace_scope";
const YAMA_ADMIN_ONLY = 2;
const YAMA_NOBODY = 3;

function procHas(name: string): boolean {
  return fs.existsSync(`/proc/self/task/${process.pid}/${name}`);
}

function mayLookInside(): boolean {
  const scope = fs.existsSync(YAMA_SCOPE) ? Number(fs.readFileSync(YAMA_SCOPE, "utf8")) : 0;
  return scope < (isRoot ? YAMA_NOBODY : YAMA_ADMIN_ONLY);
}

const listsChildren = procHas("children");
const showsCalls = KNOWN_PROCESSORS.includes(process.arch) && procHas("syscall") && procHas("io") && mayLookInside();

/** Without /proc, processes are measured with ps. */
export function hasProc(): boolean {
  return listsChildren && process.env.FAIRMARK_PROC !== "off";
}

/** Where /proc cannot show that a program waits for input, the program's runtime has to say so. */
export function mustAnnounceWaits(): boolean {
  return !hasProc() || !showsCalls || process.env.FAIRMARK_WAITING === "announced";
}

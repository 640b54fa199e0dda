import { processTree, readProc } from "../../harness/sandbox/proc.ts";

const SAMPLE_MS = 100;
const KILOBYTES_PER_MEGABYTE = 1024;

/** Follows the kernel's high-water mark of each process under a command. */
export class MemoryWatch {
  private readonly peaks = new Map<number, { megabytes: number; isNode: boolean }>();
  private timer: NodeJS.Timeout | undefined;

  start(root: number): void {
    this.timer = setInterval(() => this.sample(root), SAMPLE_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** The megabytes of the command and its workers, added up. */
  get total(): number {
    return [...this.peaks.values()].reduce((sum, { megabytes, isNode }) => sum + (isNode ? megabytes : 0), 0);
  }

  /** The megabytes of the largest process that was seen, whatever it ran. */
  get largest(): number {
    return [...this.peaks.values()].reduce((most, { megabytes }) => Math.max(most, megabytes), 0);
  }

  private sample(root: number): void {
    for (const { pid } of processTree(root)) {
      const status = readProc(`${pid}/status`) ?? "";
      const kilobytes = /^VmHWM:\s*(\d+)/m.exec(status)?.[1];
      if (kilobytes === undefined) continue;
      // A worker's child bears its name and its memory until it starts its own program.
      const isOurs = pid === root || Number(/^PPid:\s*(\d+)/m.exec(status)?.[1]) === root;
      const isNode = isOurs && /^Name:\s*(node|MainThread)$/m.test(status);
      this.peaks.set(pid, { megabytes: Number(kilobytes) / KILOBYTES_PER_MEGABYTE, isNode });
    }
  }
}

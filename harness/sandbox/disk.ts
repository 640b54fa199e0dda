/** Measures what a run has written, and tells a full disk of ours from a program that writes too much. */
import fs from "node:fs";
import path from "node:path";
import { inspecting } from "./user.ts";

/** Even an empty file costs something. */
const BYTES_PER_ENTRY = 4096;
const LOOKS_PER_WALK = 5;
const FULL_BELOW_BYTES = 1024 * 1024;

export interface DiskGauge {
  /** False until it can see the folders. */
  readonly isReady: boolean;
  /** `programPid` is the command's own process, once there is one. The last look is made after that has ended. */
  isOverLimit(look: { programPid?: number; isLast?: boolean }): boolean;
  close(): void;
}

function holdsAtLeast(folder: string, limitBytes: number): boolean {
  let bytes = 0;
  const folders = [folder];
  for (const current of folders) {
    try {
      for (const name of fs.readdirSync(current)) {
        const found = fs.lstatSync(path.join(current, name), { throwIfNoEntry: false });
        bytes += Math.max(found?.size ?? 0, BYTES_PER_ENTRY);
        if (bytes >= limitBytes) return true;
        if (found?.isDirectory()) folders.push(path.join(current, name));
      }
    } catch {
      // The program has removed or closed it.
    }
  }
  return false;
}

/** For a folder on the real disk. */
export function folderGauge(folder: string, limitBytes: number): DiskGauge {
  let looks = 0;
  return {
    isReady: true,
    isOverLimit: ({ isLast = false }) => (isLast || ++looks % LOOKS_PER_WALK === 0) && holdsAtLeast(folder, limitBytes),
    close: () => undefined,
  };
}

/** For the folders in memory inside a sandbox. They are held open, so that they can still be measured at the end. */
export class MountGauge implements DiskGauge {
  isReady = false;
  private held: number[] = [];

  constructor(
    private readonly mounts: readonly string[],
    private readonly limitBytes: number,
  ) {}

  isOverLimit({ programPid }: { programPid?: number }): boolean {
    if (!this.isReady && programPid !== undefined) this.hold(programPid);
    return this.held.some((mount) => {
      const { bsize, blocks, bfree, files, ffree } = fs.statfsSync(`/proc/self/fd/${mount}`);
      return Math.max((blocks - bfree) * bsize, (files - ffree) * BYTES_PER_ENTRY) >= this.limitBytes;
    });
  }

  close(): void {
    for (const mount of this.held.splice(0)) fs.closeSync(mount);
  }

  private hold(pid: number): void {
    this.isReady = true;
    try {
      for (const mount of this.mounts) this.held.push(inspecting(() => fs.openSync(`/proc/${pid}/root${mount}`, "r")));
    } catch {
      // The program has ended. The kernel has kept it to the size of its folders in any case.
    }
  }
}

/** Whether a run in `folder` failed for want of space. A compiler removes what it could not finish, so its word counts. */
export function ranOutOfDisk(folder: string, output: string, limitBytes: number): boolean {
  const { bavail, bsize } = fs.statfsSync(folder);
  const neededBytes = /no space left on device/i.test(output) ? limitBytes : FULL_BELOW_BYTES;
  return bavail * bsize < neededBytes || /disk quota exceeded/i.test(output);
}

/**
 * Real pipes, for a program's standard streams. Node's own are sockets, which /dev/stdin and /dev/stderr cannot open, and
 * it has no call that makes a pipe. But an end of one can be opened anew through /proc, so a shell makes a few, once.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { Socket } from "node:net";

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = fs.constants;
const ANYONE_MAY_OPEN = 0o666;

/** The reading ends that keep unused pipes in being. */
const unused: number[] = [];

async function newPipe(): Promise<number> {
  const shell = spawn("/bin/sh", ["-c", "exec 3<&0; : | /bin/sh -c 'exec 4<&0; echo $$; read end <&3'"], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const [pid] = await once(shell.stdout, "data");
  try {
    return fs.openSync(`/proc/${String(pid).trim()}/fd/4`, O_RDONLY | O_NONBLOCK);
  } finally {
    shell.stdin.end();
  }
}

/** Whether the pipe is now empty, with no writer left. What one program has not read must not reach the next. */
function drained(keeper: number): boolean {
  const rest = Buffer.allocUnsafe(64 * 1024);
  try {
    while (fs.readSync(keeper, rest) > 0);
    return true;
  } catch {
    return false;
  }
}

export interface Pipe {
  /** The program's end. */
  readonly descriptor: number;
  readonly ours: Socket;
  /** To be called once the program has its end, which is then closed here. */
  handedOver(): void;
  /** To be called when the program has ended. */
  release(): Promise<void>;
}

export async function openPipe(direction: "to the program" | "from the program"): Promise<Pipe> {
  const keeper = unused.pop() ?? (await newPipe());
  fs.fchmodSync(keeper, ANYONE_MAY_OPEN);
  const [reading, writing] = [O_RDONLY, O_WRONLY].map((mode) => fs.openSync(`/proc/self/fd/${keeper}`, mode)) as [
    number,
    number,
  ];
  const isInput = direction === "to the program";
  const ours = new Socket({ fd: isInput ? writing : reading, readable: !isInput, writable: isInput });
  const closed = new Promise((resolve) => ours.on("error", () => undefined).on("close", resolve));
  const descriptor = isInput ? reading : writing;
  let isHandedOver = false;
  const handedOver = (): void => {
    if (!isHandedOver) fs.closeSync(descriptor);
    isHandedOver = true;
  };
  return {
    descriptor,
    ours,
    handedOver,
    async release(): Promise<void> {
      handedOver();
      ours.destroy();
      await closed;
      if (drained(keeper)) unused.push(keeper);
      else fs.closeSync(keeper);
    },
  };
}

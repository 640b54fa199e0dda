/** This side of harness/terminal/announcements.ts: says that the program waits, once for each line that it asks for. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import tty from "node:tty";

const WAIT_MARKER = "\x1b]7777;wait\x07";
const LINE_ENDS = [10, 13];
const LOOK_EVERY_MS = 1;
/** Work that will wake the event loop without any input. Short timers are virtual, and so appear as immediates. */
const UNFINISHED_WORK = /Immediate|Req|Process/;

type Keyboard = tty.ReadStream & { _handle?: { reading?: boolean } };

let hasReadWholeLine = true;

function announce(): void {
  if (hasReadWholeLine) fs.writeSync(1, WAIT_MARKER);
  hasReadWholeLine = false;
}

function noteRead(bytes: Uint8Array): void {
  hasReadWholeLine = LINE_ENDS.includes(bytes.at(-1) ?? 0);
}

function announceBlockingReads(): void {
  const { readSync } = fs;
  const announcingRead = (descriptor: number, buffer: NodeJS.ArrayBufferView, ...rest: unknown[]): number => {
    const isKeyboard = tty.isatty(descriptor);
    if (isKeyboard) announce();
    const length: number = Reflect.apply(readSync, fs, [descriptor, buffer, ...rest]);
    const offset = typeof rest[0] === "number" ? rest[0] : ((rest[0] as { offset?: number })?.offset ?? 0);
    if (isKeyboard) noteRead(new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length));
    return length;
  };
  Object.assign(fs, { readSync: announcingRead });
  syncBuiltinESMExports();
}

function announceIdleEventLoop(): void {
  const keyboards = new Set<Keyboard>();
  const { prototype } = tty.ReadStream;
  const { _read: startReading, push } = prototype;
  prototype._read = function (this: Keyboard, size: number): void {
    keyboards.add(this);
    startReading.call(this, size);
  };
  prototype.push = function (this: Keyboard, chunk: unknown, encoding?: BufferEncoding): boolean {
    if (chunk instanceof Uint8Array) noteRead(chunk);
    return push.call(this, chunk, encoding);
  };
  const look = (): void => {
    const isReading = [...keyboards].some((keyboard) => keyboard._handle?.reading);
    if (isReading && !process.getActiveResourcesInfo().some((kind) => UNFINISHED_WORK.test(kind))) announce();
  };
  setInterval(look, LOOK_EVERY_MS).unref();
}

/** It needs a real timer, so it is installed before the virtual clock. */
export function announceWaits(): void {
  announceBlockingReads();
  announceIdleEventLoop();
}

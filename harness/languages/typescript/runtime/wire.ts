/** This side of harness/languages/channel.ts. */
import fs from "node:fs";

const ANSWERS = 3;
const REQUESTS = 4;
// Taken now, before student code or its stand-ins can replace them.
const { readSync, writeSync } = fs;
const { stringify } = JSON;
const exit = process.exit.bind(process);

const buffer = Buffer.allocUnsafe(64 * 1024);
/** The rest of a line of several requests. */
let waiting: string[] = [];

function readLine(): string {
  let line = "";
  while (!line.endsWith("\n")) {
    const length = readSync(REQUESTS, buffer, 0, buffer.length, null);
    if (length === 0) exit(0);
    line += buffer.toString("latin1", 0, length);
  }
  return line.slice(0, -1);
}

/** Waits for the next request. The process ends when the grader hangs up. */
export function readRequest(): string[] {
  if (waiting.length === 0) waiting = readLine().split(" ");
  return (waiting.shift() ?? "").split("\t").map(decodeURIComponent);
}

export function answer(message: object): void {
  // The line break in front closes anything that student code left unfinished on the descriptor.
  const bytes = Buffer.from(`\n${stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(ANSWERS, bytes, sent);
}

/** Tells a report from a file of the user's by how it begins. A gradebook's file is the LMS's shape, and has no sign. */
import fs from "node:fs";
import { InputError, messageOf } from "../result/errors.ts";

const BEGINNING_BYTES = 2048;
const SIGNS = [
  /^<!doctype html>.*"default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'/s,
  /^# .*\n\n(\*\*Total: -?[\d.]+ \/ |\| Student \| Language \| Mark \|\n)/,
  /^student,name,language,score,possible,pending,status,/,
  /^<\?xml .*\n<testsuites>\n.*\n *<properties><property name="assignment"/,
  /^\{\n {2}"score": .*\n {2}"output": "Total: /,
];

/** Empty where there is nothing to lose: no file, an empty one, or a pipe or a device. */
function beginningOf(file: string): string {
  try {
    if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return "";
    const descriptor = fs.openSync(file, "r");
    const bytes = Buffer.alloc(BEGINNING_BYTES);
    const length = fs.readSync(descriptor, bytes);
    fs.closeSync(descriptor);
    return bytes.toString("utf8", 0, length);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

export function isReport(file: string): boolean {
  const beginning = beginningOf(file);
  return SIGNS.some((sign) => sign.test(beginning));
}

export function isClassReport(file: string): boolean {
  return isReport(file) && beginningOf(file).includes("<title>Class report</title>");
}

export function isUsers(file: string): boolean {
  return beginningOf(file) !== "" && !isReport(file);
}

export function overwritingRefusal(file: string): InputError {
  return new InputError(
    `${file} is already there, and is not as fairmark wrote it. Move or delete it, or write somewhere else.`,
  );
}

export function requireNotUsers(file: string): void {
  if (isUsers(file)) throw overwritingRefusal(file);
}

import { visible } from "../report/visible.ts";

/** Lines may hold students' names, so nothing in them is left for the terminal to act on. */
export function say(line: string): void {
  console.log(visible(line));
}

export function onRemark(remark: string): void {
  console.error(visible(remark));
}

/** A word as it must be typed into a shell. */
export function quoted(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

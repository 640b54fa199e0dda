/** Words how a program stopped, by the exception that it printed if there is one. */
import { describeEnding, type Ending } from "fairmark";

/** An exception's name comes under the frames of its trace, or above them. Of a chain of traces, the last is the fatal one. */
const TRACES = [/^ +File ".*", line \d+.*\n(?: .*\n)*([\w.]+)(?=:|$)/gm, /^(\w+)(?: \[\w+\])?(?::.*)?\n +at /gm];

/** Completes "The program …". `output` is what it printed last. */
export function describeStop(ending: Ending, output: string): string {
  if (ending.kind !== "exit" || ending.code === 0) return describeEnding(ending);
  const text = output.replaceAll("\r", "");
  const exception = TRACES.flatMap((trace) => [...text.matchAll(trace)]).at(-1)?.[1];
  return exception === undefined ? describeEnding(ending) : `crashed with ${exception}`;
}

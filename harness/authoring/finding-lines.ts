import { evidenceLines } from "../report/evidence.ts";
import { visible } from "../report/visible.ts";
import type { Finding } from "../result/result.ts";

/** One finding as plain text, under the ids that its author knows it by. */
export function findingLines({ item, check, message, evidence, hint }: Finding): string[] {
  const details = [...evidence.flatMap((piece) => evidenceLines(piece)), ...(hint ? [`Hint: ${hint}`] : [])];
  return [`${item}/${check}: ${visible(message)}`, ...details.map((line) => `  ${line}`)];
}

/** Findings as plain lines, for the formats that carry text. */
import { commentOn, type Finding, type ItemResult } from "../result/result.ts";
import { evidenceLines } from "./evidence.ts";
import { priceTag, problemsOf } from "./order.ts";
import type { StudentResult } from "./student-view.ts";
import { visible } from "./visible.ts";
import { commentSentence, markedSentence } from "./wording.ts";

/** A finding's message, evidence and hint. */
export function findingLines({ message, evidence, hint }: Finding): string[] {
  const shown = evidence.flatMap((piece) => ["", ...evidenceLines(piece).map((line) => `  ${line}`)]);
  const gap = shown.length > 0 ? [""] : [];
  return [visible(message), ...shown, ...(hint === undefined ? [] : [...gap, `Hint: ${visible(hint)}`])];
}

/** Who marked an item, and what they said. */
export function markedLines(item: ItemResult): string[] {
  const lines = [
    markedSentence(item),
    ...(commentOn(item)?.split(/\r?\n/) ?? []),
    ...(item.comments ?? []).map(commentSentence),
  ];
  return lines.filter((line) => line !== undefined).map(visible);
}

/** All that there is to say about one item. */
export function itemText({ findings }: StudentResult, item: ItemResult): string {
  const problems = problemsOf({ items: [item], findings: findings.filter((finding) => finding.item === item.id) });
  const told = problems.map((problem) =>
    [`${priceTag(problem)}: ${visible(problem.heading)}`, ...findingLines(problem.finding)].join("\n"),
  );
  return [markedLines(item).join("\n"), ...told].filter((block) => block !== "").join("\n\n");
}

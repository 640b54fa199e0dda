/** Says in a line what went wrong, for a list in which there is no room for the evidence. */
import type { Evidence, TranscriptEvidence } from "../result/evidence.ts";
import type { Finding } from "../result/result.ts";
import { argumentsLine } from "./evidence.ts";
import { visible } from "./visible.ts";

const MOST_CHARACTERS = 80;

function quoted(lines: readonly string[]): string {
  const text = lines.map(visible).join(" ↵ ");
  if (text === "") return "nothing";
  return `«${text.length > MOST_CHARACTERS ? `${[...text].slice(0, MOST_CHARACTERS).join("")}…` : text}»`;
}

function runSentence({ args, piped, inputs, expected, actual }: TranscriptEvidence): string | undefined {
  const given = [args?.length ? [argumentsLine(args)] : [], piped?.lines ?? inputs].filter(({ length }) => length > 0);
  const start = given.length > 0 ? `Given ${given.map(quoted).join(" and ")}` : undefined;
  if (expected.length + actual.length === 0) return start && `${start}.`;
  return `${start ? `${start}, it` : "It"} has ${quoted(actual)} in place of ${quoted(expected)}.`;
}

function detailOf(evidence: Evidence): string | undefined {
  if (evidence.kind === "transcript") return runSentence(evidence);
  if (evidence.kind === "assertion") return quoted(evidence.lines.map((line) => line.trim()));
  return evidence.kind === "diagnostic" ? visible(evidence.message) : undefined;
}

/** The message, with the wrong answer where that is only in the evidence. */
export function exampleOf({ id, message, evidence }: Finding): string {
  const diagnostic = evidence.find(({ kind }) => kind === "diagnostic");
  const detail = (diagnostic ? [diagnostic] : id === "check-failed" ? evidence : []).map(detailOf).find(Boolean);
  return detail === undefined || message.includes(detail) ? message : `${message} ${detail}`;
}

/** Every kind of check words a crash or a limit alike, though not all keep it as evidence. */
export function symptomOf({ message, evidence }: Finding): string | undefined {
  const crash = /\b(?:crashed with|threw) ([\w.]*[A-Z_][\w.:]*\w|an? [a-z ]+[a-z])/.exec(message)?.[1];
  if (crash !== undefined) return `Crashes with ${crash}`;
  if (message.includes("loop for ever")) return "May loop for ever";
  return evidence.some(({ kind }) => kind === "diagnostic") ? "Does not compile" : undefined;
}

/** Small enough to keep for a whole class, and with the same example and symptom. */
export function inBrief(finding: Finding): Finding {
  const kept = finding.evidence.filter(({ kind }) => kind === "diagnostic").slice(0, 1);
  return { ...finding, message: finding.id === "check-failed" ? exampleOf(finding) : finding.message, evidence: kept };
}

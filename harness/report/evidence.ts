/** Words each kind of evidence as plain lines, for any report that shows fixed-width text. */
import { type Call, describeCall, describeOutcome, describeValue, type Scalar } from "../result/calls.ts";
import { describeEnding } from "../result/ending.ts";
import type {
  CallsEvidence,
  ChainEvidence,
  DiagnosticEvidence,
  DiagramEvidence,
  Evidence,
  GivenText,
  RingEvidence,
  RunEvidence,
  ScreenEvidence,
  SourceEvidence,
  TranscriptEvidence,
  VisitsEvidence,
} from "../result/evidence.ts";
import type { Chain } from "../result/heap.ts";
import { counted, ordinal } from "../result/words.ts";
import { canvasLines } from "./canvas.ts";
import { growthLines, tableLines, treeLines } from "./structures.ts";
import { visible, visibleLine } from "./visible.ts";

const MOST_CALLS_SHOWN = 14;
const INPUTS_PER_ROW = 12;
const LABEL_WIDTH = 10;
const DIAGRAM_GAP = 4;

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line);
}

export function differsOnlyInSpacing(expected: readonly string[], actual: readonly string[]): boolean {
  const withoutSpaces = (lines: readonly string[]): string => lines.join("").replaceAll(/\s/g, "");
  const isWhole = ![...expected, ...actual].some((line) => line.startsWith("…") || line.endsWith("…"));
  return isWhole && withoutSpaces(expected) === withoutSpaces(actual) && expected.length + actual.length > 0;
}

/** As a shell would take them. */
export function argumentsLine(args: readonly string[]): string {
  const quoted = (argument: string): string =>
    /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
  return visible(args.map(quoted).join(" "));
}

export function givenLines({ lines, omitted, isBinary }: GivenText): string[] {
  if (lines.length === 0) return [isBinary ? "(not text)" : "(empty)"];
  return [...lines.map((line) => visibleLine(line)), ...(omitted > 0 ? [`(${counted(omitted, "more line")})`] : [])];
}

function typedLines(inputs: readonly string[]): string[] {
  const typed = inputs.map((input) => `«${visible(input)}»`);
  const rows = Array.from({ length: Math.ceil(typed.length / INPUTS_PER_ROW) }, (_, row) =>
    typed.slice(row * INPUTS_PER_ROW, (row + 1) * INPUTS_PER_ROW).join(" "),
  );
  return labelled("typed", typed.length === 0 ? ["(nothing yet)"] : rows);
}

function startLines({ args, files = {}, seed }: RunEvidence): string[] {
  return [
    ...labelled("arguments", args === undefined ? [] : [argumentsLine(args)]),
    ...Object.entries(files).flatMap(([name, text]) =>
      labelled("given", [`the file ${visible(name)}`, ...givenLines(text).map((line) => `│ ${line}`)]),
    ),
    ...labelled("seed", seed === undefined ? [] : [String(seed)]),
  ];
}

function transcriptLines(evidence: TranscriptEvidence): string[] {
  const { inputs, piped, line, errors = [], before, expected, actual, ending } = evidence;
  const onlySpacing = differsOnlyInSpacing(expected, actual);
  const shown = (lines: readonly string[]): string[] =>
    lines.length === 0 ? ["(nothing)"] : lines.map((line) => visibleLine(line, onlySpacing));
  const differs = expected.length + actual.length > 0;
  return [
    ...startLines(evidence),
    ...(inputs.length > 0 ? typedLines(inputs) : []),
    ...labelled("input", piped === undefined ? [] : givenLines(piped)),
    ...(line === undefined ? [] : [`The first difference is on line ${line}.`]),
    ...labelled(
      "after",
      before.map((line) => visibleLine(line)),
    ),
    ...(differs ? [...labelled("expected", shown(expected)), ...labelled("yours", shown(actual))] : []),
    ...(onlySpacing ? ["Only the spacing differs."] : []),
    ...labelled("stderr", errors.map(visible)),
    ...(ending ? [`Then the program ${visible(describeEnding(ending))}.`] : []),
  ];
}

export function callLine(call: Call): string {
  const { outcome, printed } = call;
  const returnedNothing = outcome.kind === "returned" && /^(nothing|undefined)$/.test(describeValue(outcome.value));
  const result = returnedNothing ? "" : ` ${describeOutcome(call)}`;
  return visible(`${describeCall(call)}${result}${printed ? `, and printed ${JSON.stringify(printed)}` : ""}`);
}

function callsLines({ calls, expected }: CallsEvidence): string[] {
  const lines = calls.slice(-MOST_CALLS_SHOWN).map(callLine);
  if (calls.length > lines.length) lines.unshift(`(${calls.length - lines.length} earlier calls)`);
  return [
    ...labelled("calls", lines),
    ...labelled("expected", expected === undefined ? [] : [visible(describeValue(expected, calls.at(-1)?.notation))]),
  ];
}

function drawChain({ items, end }: Chain): string {
  const nodes = items.map((item: Scalar) => `[${visible(String(item ?? "?"))}]`);
  if (end.kind === "cycle") nodes.push(`back to ${nodes[end.to]}`);
  if (end.kind === "dangling") nodes.push("(a node that is gone)");
  return nodes.join(" → ") || "(empty)";
}

function chainLines({ expected, actual }: ChainEvidence): string[] {
  return [
    ...labelled("expected", [drawChain({ items: expected, end: { kind: "end" } })]),
    ...labelled("yours", [drawChain(actual)]),
  ];
}

function screenLines({ inputs, rows, ending }: ScreenEvidence): string[] {
  return [
    ...typedLines(inputs),
    ...labelled("screen", rows.length === 0 ? ["(blank)"] : rows.map((row) => `│ ${visible(row)}`.trimEnd())),
    ...(ending ? [`Then the program ${visible(describeEnding(ending))}.`] : []),
  ];
}

/** One row for each node, with both its links, and a note beside any link that leads to the wrong place. */
function ringLines({ nodes, length }: RingEvidence): string[] {
  const nameAt = (place: number | null): string =>
    place === null ? "nothing" : visible(nodes[place]?.item ?? "(no item)");
  const width = Math.max(...[null, ...nodes.keys()].map((place) => nameAt(place).length));
  const rows = nodes.map(({ left, right }, place) => {
    const [before, after] = [(place + length - 1) % length, (place + 1) % length];
    const wrongLinks = [
      ...(left === before ? [] : [`left should be ${nameAt(before)}`]),
      ...(right === after ? [] : [`right should be ${nameAt(after)}`]),
    ];
    const remark = place < length ? wrongLinks.join(", ") : "not in the ring";
    const node = `[${nameAt(place)}]`.padEnd(width + 2);
    return `${nameAt(left).padStart(width)} ← ${node} → ${nameAt(right).padEnd(width)}  ${remark}`.trimEnd();
  });
  return labelled("nodes", rows);
}

function diagramLines({ expected, actual, labels = [], notes = [] }: DiagramEvidence): string[] {
  const [margin, left, right] = [["", ...labels], ["expected", ...expected], actual ? ["yours", ...actual] : []];
  const widthOf = (column: readonly string[]): number => Math.max(...column.map(({ length }) => length));
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const label = (margin[row] ?? "").padStart(widthOf(margin));
    return `${label}  ${(left[row] ?? "").padEnd(widthOf(left) + DIAGRAM_GAP)}${right[row] ?? ""}`.trimEnd();
  });
  return [...rows, ...notes].map((row) => visible(row));
}

/** Evidence that another release stored is given field by field, so that none of it is lost. */
function fieldLines({ kind, ...fields }: { kind: string }): string[] {
  const lines = Object.entries(fields).map(
    ([name, value]) => `${name.padEnd(LABEL_WIDTH - 1)} ${JSON.stringify(value)}`,
  );
  return [`(${kind} evidence, which this release of fairmark does not draw)`, ...lines].map((line) => visible(line));
}

function visitsLines({ length, counts }: VisitsEvidence): string[] {
  return counts.map(({ position, visits, enough, reference }) => {
    const target = `target ${ordinal(position)} of ${length}`.padEnd(22);
    const beside = reference === undefined ? "" : `${String(reference).padStart(6)} by the reference`;
    return `${target}${String(visits).padStart(6)} visits${beside}${String(enough).padStart(6)} are enough`;
  });
}

function codeLine(number: number, text: string): string {
  return `${String(number).padStart(4)} | ${visible(text.replaceAll("\t", "    "))}`;
}

function sourceLines({ place, lines }: SourceEvidence): string[] {
  return [`${visible(place.file)}:${place.line}`, ...lines.map((line, index) => codeLine(place.line + index, line))];
}

function diagnosticLines({ place, message, code }: DiagnosticEvidence): string[] {
  if (place === undefined) return [visible(message)];
  return [visible(`${place.file}:${place.line}: ${message}`), ...(code ? [codeLine(place.line, code)] : [])];
}

export function evidenceLines(evidence: Evidence): string[] {
  switch (evidence.kind) {
    case "transcript":
      return transcriptLines(evidence);
    case "calls":
      return callsLines(evidence);
    case "chain":
      return chainLines(evidence);
    case "screen":
      return screenLines(evidence);
    case "ring":
      return ringLines(evidence);
    case "tree":
      return labelled("your tree", treeLines(evidence));
    case "table":
      return tableLines(evidence);
    case "growth":
      return growthLines(evidence);
    case "diagram":
      return diagramLines(evidence);
    case "canvas":
      return canvasLines(evidence);
    case "visits":
      return visitsLines(evidence);
    case "source":
      return sourceLines(evidence);
    case "diagnostic":
      return diagnosticLines(evidence);
    case "faults":
      return evidence.faults.flatMap(({ sentence, caughtBy }) =>
        labelled(caughtBy === undefined ? "missed" : "caught", [visible(sentence)]),
      );
    case "assertion":
      return evidence.lines.map((line) => visible(line));
    case "tests":
      return evidence.failing.map(({ name, reason }) => visible(`${name}: ${reason.replaceAll(/\s+/g, " ")}`));
    default:
      return fieldLines(evidence);
  }
}

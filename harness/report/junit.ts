/** JUnit XML: a suite for each student, and a case for each rubric item. Marks are properties. */
import type { ItemResult, ItemStatus } from "../result/result.ts";
import { problemsOf } from "./order.ts";
import { itemText } from "./plain-text.ts";
import { type StudentResult, studentView, type ViewOptions } from "./student-view.ts";
import { visible } from "./visible.ts";
import { marksOf, STATUS_WORDS } from "./wording.ts";

type Attributes = Readonly<Record<string, string | number>>;
type ElementName = "failure" | "error" | "skipped";

const ELEMENTS: Readonly<Partial<Record<ItemStatus, ElementName>>> = {
  partial: "failure",
  failed: "failure",
  blocked: "failure",
  review: "skipped",
  error: "error",
};
/** `visible` spells out the control characters. These are the others that XML 1.0 bans, even as references. */
const BANNED = /[\p{Surrogate}\ufffe\uffff]/gu;

function escaped(line: string): string {
  return visible(line)
    .replaceAll(BANNED, "\ufffd")
    .replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Attributes): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(String(value))}"`)
    .join(" ");
}

function properties(values: Attributes): string {
  const each = Object.entries(values).map(([name, value]) => `<property ${attributes({ name, value })}/>`);
  return `<properties>${each.join("")}</properties>`;
}

function testCase(view: StudentResult, item: ItemResult): string[] {
  const { id, title, earned, possible, pending, status } = item;
  const element = ELEMENTS[status];
  const body = itemText(view, item).split("\n").map(escaped).join("\n");
  const [worst] = problemsOf({ items: [item], findings: view.findings.filter((finding) => finding.item === id) });
  const summary = `${STATUS_WORDS[status]}, ${marksOf(item)}`;
  const message = worst === undefined ? summary : `${summary}: ${worst.finding.message}`;
  // GitLab drops cases that share a name and a class, and two items may share a title.
  const lines = [
    `    <testcase ${attributes({ classname: `${view.student}.${id}`, name: title })}>`,
    `      ${properties({ earned, possible, pending, status })}`,
  ];
  if (element) lines.push(`      <${element} ${attributes({ message })}>${body || escaped(message)}</${element}>`);
  else if (body !== "") lines.push(`      <system-out>${body}</system-out>`);
  return [...lines, "    </testcase>"];
}

function testSuite(view: StudentResult): string {
  const { student, assignment, language, score, possible, pending, items, excused } = view;
  const count = (element: ElementName): number => items.filter(({ status }) => ELEMENTS[status] === element).length;
  const counts = { tests: items.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
  return [
    `  <testsuite ${attributes({ name: student, ...counts })}>`,
    `    ${properties({ assignment, language, score, possible, pending, ...(excused && { excused: "true" }) })}`,
    ...items.flatMap((item) => testCase(view, item)),
    "  </testsuite>\n",
  ].join("\n");
}

/** Students often read a CI job's tests, so this shows the student's view. */
export function* renderJUnit(results: Iterable<StudentResult>, options: ViewOptions = {}): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n';
  for (const result of results) yield testSuite(studentView(result, options));
  yield "</testsuites>\n";
}

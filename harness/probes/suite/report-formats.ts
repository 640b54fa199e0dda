/** Reads what a framework's command reports: JUnit XML or TAP. */
import type { TestOutcome } from "../../languages/test-runner.ts";

export interface Reported {
  readonly title: string;
  readonly outcome: TestOutcome;
  readonly reason: string;
}

type Element = Readonly<Record<string, unknown>>;

const XML = /<(testsuites?)[\s>][\s\S]*<\/\1>/;
const TAP_RESULT = /^(?<indent> *)(?<not>not )?ok\b\s*(?<number>\d*)\s*(?:- )?(?<rest>.*)$/;
const TAP_DIRECTIVE = /\s*(?<!\\)#\s*(?<word>skip|todo|time=).*$/i;
/** Lines that are the framework's own, or differ from run to run. */
const NOISE = /^\s*(---|\.\.\.|(duration_ms|type|failureType|stack|location):.*|at .*[:)]\d*\)?|.*\(?node:.*)\s*$/;

function withoutNoise(lines: readonly string[]): string {
  return lines.filter((line) => line.trim() !== "" && !NOISE.test(line)).join("\n");
}

function childrenOf(element: Element, name: string): Element[] {
  return Array.isArray(element[name]) ? element[name] : [];
}

function casesIn(element: Element): Element[] {
  const groups = [...childrenOf(element, "testsuites"), ...childrenOf(element, "testsuite")];
  return [...childrenOf(element, "testcase"), ...groups.flatMap(casesIn)];
}

async function readXml(text: string): Promise<Reported[]> {
  const { XMLParser } = await import("fast-xml-parser");
  const parser = new XMLParser({
    ...{ ignoreAttributes: false, alwaysCreateTextNode: true, parseTagValue: false, htmlEntities: true },
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  return casesIn(parser.parse(text)).map((test) => {
    const title = [test["@_classname"], test["@_name"]].filter(Boolean).join(".");
    const [failure] = [...childrenOf(test, "failure"), ...childrenOf(test, "error")];
    const isSkipped = "skipped" in test || test["@_status"] === "notrun";
    if (failure === undefined) return { title, outcome: isSkipped ? "skipped" : "passed", reason: "it was skipped" };
    const [message, body] = [String(failure["@_message"] ?? ""), String(failure["#text"] ?? "")];
    const said = body.includes(message.trim()) ? body : `${message}\n${body}`;
    return { title, outcome: "failed", reason: withoutNoise(said.split("\n")) };
  });
}

/** A test that only sums up its subtests, which come just before it and are indented, is left out. */
function readTap(text: string): Reported[] {
  const results: { title: string; outcome: TestOutcome; said: string[] }[] = [];
  let depth = 0;
  let said: string[] = [];
  for (const line of text.split("\n")) {
    const { indent, not, number, rest = "" } = TAP_RESULT.exec(line)?.groups ?? {};
    if (indent === undefined) {
      if (/^\s*(\d+\.\.\d+|# Subtest)/.test(line)) said = [];
      else said.push(line.replace(/^\s*# ?/, ""));
      continue;
    }
    said = [];
    const isSkipped = /skip|todo/i.test(TAP_DIRECTIVE.exec(rest)?.groups?.word ?? "");
    const title = rest.replace(TAP_DIRECTIVE, "").trim() || `test ${number || results.length + 1}`;
    if (indent.length >= depth)
      results.push({ title, outcome: isSkipped ? "skipped" : not ? "failed" : "passed", said });
    depth = indent.length;
  }
  return results.map(({ said: lines, ...result }) => ({ ...result, reason: withoutNoise(lines) }));
}

export async function readReport(text: string): Promise<Reported[]> {
  const xml = XML.exec(text)?.[0];
  // A report that was cut short, or written over, says nothing.
  return xml === undefined ? readTap(text) : readXml(xml).catch(() => []);
}

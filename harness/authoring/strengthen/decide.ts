/** Writes the instructor's decision on an input into spec.json, and leaves the rest of its text as it is. */
import fs from "node:fs";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Assignment } from "../../assignment/assignment.ts";
import { ruledOutFor } from "../../assignment/json/drawn.ts";
import type { JsonCheck, JsonSpec, Unfair } from "../../assignment/json/format.ts";
import { type JsonPath, readJsonFile } from "../../assignment/json-file.ts";
import { loadAssignment } from "../../assignment/load.ts";
import { languagesOf } from "../../grading/materials.ts";
import { isRuledOut } from "../../probes/inputs/domain.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { checkOn, withReference } from "../answer/draft.ts";
import { onOneLine } from "../spec-layout.ts";
import type { SearchTarget } from "./targets.ts";
import { typedForm, writtenForm } from "./words.ts";

export interface Chosen {
  readonly target: SearchTarget;
  readonly input: Input;
}

/** How an item's checks are run and compared, which a new one should share. */
const SHARED_KEYS = ["args", "clock", "exact", "exitStatus", "filesGiven", "limits", "numberTolerance", "tolerances"];

/** `typed` is an input as the search showed it. Of a class's methods, it is about the last that it calls to any effect. */
export function chosenBy(targets: readonly SearchTarget[], typed: string): Chosen {
  const fitting = targets.flatMap((target) => {
    const input = target.subject.read(writtenForm(target.subject, typed));
    return input === undefined ? [] : [{ target, input }];
  });
  const chosen = fitting.find(({ target, input }) => target.subject.domain.allows(input)) ?? fitting[0];
  if (chosen !== undefined) return chosen;
  throw new InputError(`${typed} is no input of ${listed(targets.map(({ subject }) => subject.name))}.`);
}

function marginOf(text: string, { offset }: Node): string {
  return /[ \t]*$/.exec(text.slice(0, offset))?.[0] ?? "";
}

/** A list that is not there must be a key of the spec's, and goes before `items`. */
function withAdded(text: string, path: JsonPath, value: unknown): string {
  const root = parseTree(text) as Node;
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const inserted = (at: number, piece: string): string => text.slice(0, at) + piece + text.slice(at);
  const list = findNodeAtLocation(root, [...path]);
  if (list === undefined) {
    const items = findNodeAtLocation(root, ["items"])?.parent as Node;
    const start = lineEnd + marginOf(text, items);
    return inserted(items.offset, `"${path[0]}": [${start}  ${onOneLine(value)}${start}],${start}`);
  }
  const last = list.children?.at(-1);
  if (last === undefined) return inserted(list.offset + 1, onOneLine(value));
  return inserted(last.offset + last.length, `,${lineEnd}${marginOf(text, last)}${onOneLine(value)}`);
}

/** The file is put back if the spec would no longer load. */
async function add({ file = "" }: Assignment, entry: (spec: JsonSpec) => [JsonPath, object]): Promise<void> {
  const { text = "", value } = readJsonFile(file);
  const before = fs.readFileSync(file);
  fs.writeFileSync(file, withAdded(text, ...entry(value as JsonSpec)));
  await loadAssignment(file).catch((error: unknown) => {
    fs.writeFileSync(file, before);
    throw error;
  });
}

/** Adds a hidden check, which the reference answers. Gives a sentence that says so. */
export async function accept(assignment: Assignment, { target, input }: Chosen): Promise<string> {
  const { subject, item } = target;
  const typed = typedForm({ subject, input });
  const { id = "" } = languagesOf(assignment).find((it) => assignment.languages[it.id]?.reference) ?? {};
  if ((await withReference(assignment, id, (reference) => subject.answer(reference, input))) === undefined)
    throw new InputError(`The reference has no fair answer for ${typed}, so it cannot be a check.`);
  const keys = checkOn(subject, input);
  await add(assignment, ({ items, unfair = [] }) => {
    if (isRuledOut(subject.domain, input, ruledOutFor(subject, unfair)))
      throw new InputError(
        `${typed} has been ruled out. To accept it, first take its entry out of \`unfair\` in spec.json.`,
      );
    const at = items.findIndex((it) => it.id === item);
    const checks = items[at]?.checks ?? [];
    if (checks.some((it) => it.call === keys.call && it.input === keys.input))
      throw new InputError(`${typed} is a check of ${item} already.`);
    const model = checks.find((it) => (it.random ?? it.format) !== undefined) ?? checks[0] ?? {};
    const shared = Object.entries(model).filter(([key]) => SHARED_KEYS.includes(key));
    const title = `added case ${checks.filter((it) => it.title.startsWith("added case")).length + 1}`;
    const check: JsonCheck = { title, ...keys, ...Object.fromEntries(shared), audience: "staff" };
    return [["items", at, "checks"], check];
  });
  return `Added ${typed} to ${item}, as a hidden check.`;
}

/** With `like`, every input of which that is true is ruled out. Gives a sentence that says so. */
export async function ruleOut(assignment: Assignment, { target, input }: Chosen, like?: string): Promise<string> {
  const { subject } = target;
  const { call, input: text } = checkOn(subject, input);
  const entry: Unfair = { call, input: text as string | undefined, like };
  ruledOutFor(subject, [entry]);
  await add(assignment, ({ items }) => {
    const check = items
      .flatMap(({ checks = [] }) => checks)
      .find((it) => it.call === call && it.input === text && !it.ifFair);
    if (check !== undefined)
      throw new InputError(
        `The check "${check.title}" has this input. To rule it out, first take that check out of spec.json.`,
      );
    return [["unfair"], entry];
  });
  return `Ruled out ${typedForm({ subject, input })}${like === undefined ? "" : `, and every input where ${like}`}.`;
}

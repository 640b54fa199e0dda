/** A spec's code with nothing left of a hidden check but its place and its weight. */
import path from "node:path";
import { type BuildFailure, build, type Plugin } from "esbuild";
import type { Assignment, Check, Item } from "../../assignment/assignment.ts";
import type { ResolvedSpec } from "../../assignment/json/format.ts";
import { suitesIn } from "../../assignment/json/suites.ts";
import { checkName } from "../../assignment/keys.ts";
import { BUNDLING, exportsOf, reviveAssignment } from "../../assignment/load.ts";
import { HIDDEN_FOLDER, has, isAnswer, isHidden } from "../../assignment/secrets.ts";
import type { SuiteTest } from "../../probes/suite/suite.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";

const PLACEHOLDER = { id: "hidden", title: "Hidden check", audience: "staff", source: "withheld" } as const;
const EMPTY_TRIAL = { transcript: "", filesGiven: {}, filesExpected: {} };

/** Loading takes a hidden test out of a public file only where its lines are known. */
function requireTestsApart({ items }: ResolvedSpec): void {
  const shown = suitesIn(items, (audience) => audience !== "staff");
  const isShown = ({ file, id }: SuiteTest): boolean => shown.some(({ test }) => test.file === file && test.id === id);
  const isCarried = (file: string): boolean => shown.some(({ suite }) => file in suite);
  const exposed = suitesIn(items, (audience) => audience === "staff").find(({ suite, test }) => {
    const isBlanked =
      test.lines && !shown.some((it) => `${it.test.file} ${it.test.lines}` === `${test.file} ${test.lines}`);
    return (
      !isShown(test) && !isBlanked && (test.file === "" ? Object.keys(suite).every(isCarried) : isCarried(test.file))
    );
  });
  if (exposed === undefined) return;
  throw new InputError(
    `A kit would give away the hidden test ${exposed.test.title}, since public tests are in the same file. ` +
      `Move it to a file in ${HIDDEN_FOLDER}/.`,
  );
}

function publicJson(code: string): string {
  const spec: ResolvedSpec = JSON.parse(code);
  requireTestsApart(spec);
  const items = spec.items.map((item) => ({
    ...item,
    checks: item.checks.map((check) =>
      check.audience === "staff" ? { ...PLACEHOLDER, weight: check.weight, trial: EMPTY_TRIAL } : check,
    ),
  }));
  return JSON.stringify({ ...spec, items });
}

/** What stands in for a check, an item, a list of either, or a table of mistakes. Nothing else has an outline. */
function outlineOf(value: unknown): unknown {
  if (has(value, "run")) return { ...PLACEHOLDER, weight: (value as Check).weight };
  if (has(value, "checks")) {
    const { id, title, marks, deducts, group, checks } = value as Item;
    return { id, title, marks, deducts, group, checks: outlineOf(checks) };
  }
  if (Array.isArray(value)) {
    const outlines = value.map(outlineOf);
    return outlines.includes(undefined) ? undefined : outlines;
  }
  const entries = typeof value === "object" && value !== null ? Object.values(value) : [];
  return entries.length > 0 && entries.every((entry) => has(entry, "cost") && has(entry, "hint")) ? {} : undefined;
}

function withholding(assignment: Assignment): Plugin {
  const { folder } = assignment.bundle;
  return {
    name: "withholding",
    setup({ onLoad }) {
      onLoad({ filter: /./ }, async ({ path: file }) => {
        if (isAnswer(assignment, file)) {
          return { errors: [{ text: `it imports ${path.relative(folder, file)}, which is part of an answer` }] };
        }
        if (!isHidden(assignment, file)) return undefined;
        const outlines = Object.entries(await exportsOf(file, folder)).flatMap(([name, value], index) => {
          const outline = JSON.stringify(outlineOf(value));
          return outline === undefined ? [] : [`const v${index} = ${outline}; export { v${index} as ${name} };`];
        });
        return { contents: [...outlines, "export {};"].join("\n"), loader: "js" };
      });
    },
  };
}

function refusalOf(error: unknown): InputError {
  const { location, text = messageOf(error) } = (error as BuildFailure).errors?.[0] ?? {};
  const name = /^No matching export in .* for import "(.*)"$/.exec(text)?.[1];
  const secret = `it takes \`${name}\` from ${HIDDEN_FOLDER}/, where only whole checks and items can be left out. Make the checks there, and export them`;
  const where = location ? `${location.file}, line ${location.line}` : "The spec";
  return new InputError(`${where} cannot go into a kit: ${name === undefined ? text : secret}.`);
}

async function publicScript(assignment: Assignment, file: string): Promise<string> {
  const plugins = [withholding(assignment)];
  // Minifying also drops the author's comments, and the paths of their machine.
  const { outputFiles } = await build({ ...BUNDLING, entryPoints: [file], plugins, minify: true, keepNames: true });
  return outputFiles[0]?.text ?? "";
}

function requireAllWithheld({ items }: Assignment): void {
  const isExposed = ({ audience, source }: Check): boolean => audience === "staff" && source !== PLACEHOLDER.source;
  const exposed = items.flatMap((item) => item.checks.filter(isExposed).map((check) => checkName(item, check)));
  if (exposed.length === 0) return;
  throw new InputError(
    `A kit would give away the code of ${listed(exposed)}. ` +
      `Move each check with audience "staff" to a file in ${HIDDEN_FOLDER}/, and import it from there.`,
  );
}

/** `file` is the spec.ts that the assignment was loaded from. A spec.json needs none. */
export async function publicCode(assignment: Assignment, file: string): Promise<string> {
  const { bundle } = assignment;
  if (bundle.format === "json") return publicJson(bundle.code);
  const code = await publicScript(assignment, file).catch((error: unknown) => Promise.reject(refusalOf(error)));
  requireAllWithheld(await reviveAssignment({ folder: bundle.folder, code }));
  return code;
}

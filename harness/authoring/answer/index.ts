/** Makes the items and the starter of an assignment from its model answer alone. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { JsonItem } from "../../assignment/json/format.ts";
import { slugOf } from "../../assignment/slug.ts";
import { Concluded } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import type { Language } from "../../languages/language.ts";
import { decodeText } from "../../result/decode-text.ts";
import { InputError } from "../../result/errors.ts";
import type { BinaryFile, SourceFile } from "../../result/source.ts";
import { counted, listed } from "../../result/words.ts";
import { removeFolder, SCRATCH_PREFIX, writeFiles } from "../../sandbox/scratch.ts";
import type { FoundTests } from "../from/material.ts";
import { classDrafts } from "./class-drafts.ts";
import { managesMemory } from "./class-members.ts";
import { bareAssignment, type Declared, type Drafts, withReference } from "./draft.ts";
import { functionDrafts } from "./function-drafts.ts";
import { checksOf, MARKS_EACH, poolOf } from "./items.ts";
import { type Budget, findKillers, type Kills, type Pool } from "./killers.ts";
import { isConstructor, type ModelAnswer, type Routine, readAnswer } from "./model-answer.ts";
import { spaced } from "./names.ts";
import { programDrafts } from "./program-draft.ts";
import { programStarter, starterOf } from "./starter.ts";

export interface Brought {
  readonly language: Language;
  readonly reference: readonly BinaryFile[];
  /** Inputs for a program. With none, it is the answer's functions and classes that are checked. */
  readonly samples: readonly BinaryFile[];
  readonly brief: BinaryFile | undefined;
}

function textOf({ path: name, bytes }: BinaryFile): SourceFile {
  const text = decodeText(Buffer.from(bytes))?.text;
  if (text === undefined) throw new InputError(`${name} is not text. Save it as UTF-8.`);
  return { path: name, text: text.replaceAll(/\r\n?/g, "\n") };
}

function nameOf({ name, owner }: Routine): string {
  return owner === undefined ? name : `${owner}.${name}`;
}

async function codeDrafts(folder: string, answer: ModelAnswer): Promise<Drafts> {
  const all = [await functionDrafts(folder, answer), ...(await classDrafts(folder, answer))];
  const classes = Object.assign({}, ...all.map(({ declared }) => declared.classes));
  const records = Object.assign({}, ...all.map(({ declared }) => declared.records));
  const declared: Declared = {
    ...all[0]?.declared,
    ...(Object.keys(records).length > 0 && { records }),
    ...(Object.keys(classes).length > 0 && { classes }),
  };
  const unchecked = new Map(all.flatMap((it) => [...it.unchecked]));
  const drafts = all.flatMap((it) => it.drafts);
  if (drafts.length > 0) return { drafts, declared, unchecked, assigned: all.flatMap((it) => it.assigned) };
  if (answer.unreadable !== undefined)
    throw new InputError(
      `The model answer has a syntax error near line ${answer.unreadable.line} of ${answer.unreadable.file}.`,
    );
  const reasons = [...unchecked].map(([routine, reason]) => ` ${nameOf(routine)} cannot be checked: ${reason}.`);
  throw new InputError(
    `Found no tests, and no function or class to make them for, in ${listed(answer.sources.map((it) => it.path))}.` +
      `${reasons.join("")} For a program that reads its input, add a sample: --from sample.in`,
  );
}

function aboutMutants({ killed, survived, untried }: Kills): string {
  return [
    `The cases kill ${killed} of ${counted(killed + survived, "mutant")} of the answer.`,
    survived > 0 && "No input that was drawn tells the rest from it; `fairmark verify` shows them.",
    untried > 0 && `Time ran out with ${untried} untried; --seconds gives more.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function aboutOutput({ prompts }: Declared): string {
  const free =
    prompts && `, but for ${listed(prompts.map((it) => JSON.stringify(it)))}, where any prompt or none will do`;
  return `The output must be the answer's, word for word${free ?? ""}. The handout should show an example of it.`;
}

async function testsIn(folder: string, brought: Brought, budget: Budget): Promise<FoundTests> {
  const { language, reference, samples, brief } = brought;
  const answer = await readAnswer(language, reference.map(textOf), brief && textOf(brief).text);
  const isProgram = samples.length > 0;
  const { drafts, declared, unchecked, assigned } = isProgram
    ? await programDrafts(folder, answer, samples.map(textOf))
    : await codeDrafts(folder, answer);
  const assignment = await bareAssignment(folder, language.id, declared);
  const ids: string[] = [];
  const headOf = (title: string): Pick<JsonItem, "id" | "title" | "marks"> => {
    const stem = slugOf(spaced(title.replace(/^\w+\.|^the /, ""))) || "item";
    const copies = ids.filter((id) => id === stem).length;
    ids.push(stem);
    return {
      id: copies === 0 ? stem : `${stem}-${copies + 1}`,
      title: title.replace(/^the /, "The "),
      marks: MARKS_EACH,
    };
  };

  const items: JsonItem[] = [];
  const kills = await withReference(assignment, language.id, async (model) => {
    const pools: Pool[] = [];
    for (const draft of drafts) pools.push(await poolOf(model, draft));
    const found = await findKillers(assignment, language, pools, budget);
    for (const pool of pools) {
      const checks = await checksOf(model, pool, found.killers.get(pool) ?? []);
      const { subject, title = subject.name } = pool.draft;
      items.push({ ...headOf(subject.name), ...(subject.kind === "class" && { title }), checks });
    }
    return found;
  });
  const isAlone = (routine: Routine): boolean => assigned.every((it) => it.owner !== routine.owner || it === routine);
  const manual = [...unchecked].filter(
    ([routine]) => !isConstructor(routine) || managesMemory(routine) || isAlone(routine),
  );
  const why = ([routine, reason]: [Routine, string]): string => `A person marks ${nameOf(routine)}, as ${reason}.`;
  const starter = isProgram ? programStarter(answer) : await starterOf(answer, assigned);
  const count = (checks: JsonItem["checks"] = [], title: string): string =>
    counted(checks.filter((it) => it.title.startsWith(title)).length, title);
  return {
    items: [...items, ...manual.map((it) => ({ ...headOf(nameOf(it[0])), manual: true, $comment: why(it) }))],
    files: starter.map((file) => ({ path: `starter/${file.path}`, bytes: Buffer.from(file.text) })),
    used: samples.map((file) => file.path),
    settings: declared,
    found: [
      ...items.map(
        ({ title, checks }) =>
          `${title}: ${count(checks, "example")}, ${count(checks, "hidden case")} and a random check`,
      ),
      aboutMutants(kills),
    ],
    assumed: [
      ...drafts.flatMap(({ subject, title = subject.name, assumed }) =>
        assumed.length > 0 ? `For ${title}: ${assumed.join(" ")}` : [],
      ),
      ...(isProgram ? [aboutOutput(declared)] : []),
      ...manual.map(why),
      `Each item is worth ${MARKS_EACH} marks. Where the inputs above are not what you meant, change "inputs" in spec.json.`,
    ],
  };
}

export async function testsFromAnswer(brought: Brought, budget: Budget): Promise<FoundTests> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), SCRATCH_PREFIX));
  try {
    writeFiles(path.join(folder, "reference"), { binaries: brought.reference });
    return await testsIn(folder, brought, budget);
  } catch (error) {
    if (error instanceof CallFailed) throw new InputError(`The model answer cannot be run: ${error.message}`);
    if (!(error instanceof Concluded)) throw error;
    const [{ message = "", evidence = [] } = {}] = error.verdict.observations;
    const causes = evidence.flatMap((it) => (it.kind === "diagnostic" ? ` Line ${it.place?.line}: ${it.message}` : []));
    throw new InputError(`The model answer cannot be run. ${message.replace("Your code", "It")}${causes.join("")}`);
  } finally {
    removeFolder(folder);
  }
}

/** Drafts an item for each function of the model answer. */
import { ruledOutFor } from "../../assignment/json/drawn.ts";
import { FunctionSubject } from "../../probes/functions/call-at-random.ts";
import { operandClass } from "./class-members.ts";
import { bareAssignment, type Drafts, type ItemDraft, Uncheckable, withReference } from "./draft.ts";
import { fairInWords } from "./in-words.ts";
import { ruledOut } from "./laws.ts";
import { type ModelAnswer, type Routine, reachedFrom } from "./model-answer.ts";
import { promisedException, promisesOnlyASign, rulesInWords, sparesArguments, statedRules } from "./promises.ts";
import { type GuessedSignature, isKnown, recordsIn, signatureOf } from "./signature.ts";
import { type StudiedFunction, signatureText, studyFunction } from "./study-function.ts";
import { flawIn } from "./vet-draft.ts";

export function assignedFunctions(answer: ModelAnswer): Routine[] {
  const isFunction = ({ owner, head }: Routine): boolean => owner === undefined || /\bstatic\b/.test(head);
  return answer.routines.filter((it) => !it.isHelper && isFunction(it) && operandClass(answer, it) === undefined);
}

export async function draftOf(answer: ModelAnswer, routine: Routine, studied: StudiedFunction): Promise<ItemDraft> {
  const { signature, inputs, examples, anyOrder, reasons } = studied;
  const where = studied.where.length > 0 ? studied.where : undefined;
  const fc = await import("fast-check");
  const signOnly = (signature.returns.kind === "int" && promisesOnlyASign(routine)) || undefined;
  const options = { inputs, where, anyOrder, signOnly };
  const rules = statedRules(answer, routine);
  const keepsArguments = sparesArguments(routine) || undefined;
  const bare = new FunctionSubject(fc, routine.name, signature, options);
  const unfair = ruledOutFor(bare, ruledOut(studied, routine.name));
  return {
    subject: new FunctionSubject(fc, routine.name, signature, { ...options, unfair }, true),
    routines: reachedFrom(answer, routine),
    examples,
    throws: promisedException(answer, routine),
    random: { random: routine.name, ...options, keepsArguments, ...rules },
    assumed: [
      ...fairInWords(signature.params, options),
      ...reasons,
      ...rulesInWords(rules),
      ...(signOnly ? ["Only the sign of the result counts."] : []),
    ],
  };
}

/** `folder` holds the reference. */
export async function functionDrafts(folder: string, answer: ModelAnswer): Promise<Drafts> {
  const assigned = assignedFunctions(answer);
  const { records: found } = recordsIn(answer);
  const records = Object.keys(found).length > 0 ? found : undefined;
  const unchecked = new Map<Routine, string>();
  const written = new Map<Routine, GuessedSignature>();
  for (const routine of assigned) {
    const signature = await signatureOf(answer, routine);
    const odd = signature.params.find(({ name, type }) => !isKnown(type) || !/^\w+$/.test(name));
    if (odd !== undefined) unchecked.set(routine, `no value can be drawn for its parameter ${odd.name}`);
    else if ([...written.keys()].some(({ name }) => name === routine.name))
      unchecked.set(routine, "another function has its name");
    else written.set(routine, signature);
  }

  const guessed = Object.fromEntries([...written].map(([{ name }, signature]) => [name, signatureText(signature)]));
  const assignment = await bareAssignment(folder, answer.language.id, { functions: guessed, records });
  const studies = new Map<Routine, StudiedFunction>();
  for (const [routine, signature] of written) {
    try {
      const study = withReference(assignment, answer.language.id, async (reference) => {
        const studied = await studyFunction(reference, answer, routine, signature);
        const flaw = await flawIn(reference, (await draftOf(answer, routine, studied)).subject);
        if (flaw !== undefined) throw new Uncheckable(flaw);
        return studied;
      });
      studies.set(routine, await study);
    } catch (error) {
      if (!(error instanceof Uncheckable)) throw error;
      unchecked.set(routine, error.message);
    }
  }
  const functions = Object.fromEntries([...studies].map(([{ name }, it]) => [name, signatureText(it.signature)]));
  const unfair = [...studies].flatMap(([{ name }, studied]) => ruledOut(studied, name));
  return {
    drafts: await Promise.all([...studies].map(([routine, studied]) => draftOf(answer, routine, studied))),
    declared: { ...(studies.size > 0 && { functions }), records, ...(unfair.length > 0 && { unfair }) },
    unchecked,
    assigned,
  };
}

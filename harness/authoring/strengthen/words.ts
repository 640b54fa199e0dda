/** Puts what a search found into words. */
import type { InputSubject } from "../../probes/inputs/subject.ts";
import { InputError } from "../../result/errors.ts";
import { counted, listed } from "../../result/words.ts";
import type { Disagreement, Findings } from "./search.ts";

const MOST_ANSWERS_SHOWN = 3;

/** On one line, as it is typed after --accept. A program's input is a JSON string. */
export function typedForm({ subject, input }: Pick<Disagreement, "subject" | "input">): string {
  return subject.kind === "program" ? JSON.stringify(subject.write(input)) : subject.write(input);
}

/** Undoes `typedForm`. A program's input may also be given as it is. */
export function writtenForm({ kind }: InputSubject, typed: string): string {
  if (kind !== "program" || !typed.startsWith('"')) return typed;
  try {
    return JSON.parse(typed);
  } catch {
    throw new InputError(`${typed} is not a JSON string. Give the input as \`fairmark strengthen\` showed it.`);
  }
}

export function linesOn(difference: Disagreement, { withFullMarks }: Findings): string[] {
  const { did, like, answer } = difference;
  const groups = [...new Set(did.values())]
    .map((what) => ({ what, students: [...did.keys()].filter((student) => did.get(student) === what) }))
    .sort((a, b) => b.students.length - a.students.length);
  const [only] = groups.length === 1 ? groups : [];
  const where = `for ${typedForm(difference)}${like === undefined ? "" : `, where ${like}`}`;
  const who = only
    ? [listed(only.students)]
    : groups.slice(0, MOST_ANSWERS_SHOWN).map(({ what, students }) => `${listed(students)} ${what}.`);
  const isMost = did.size > 1 && did.size * 2 > withFullMarks;
  return [
    `${counted(did.size, "student")} ${only?.what ?? "differed"} ${where}. The reference ${answer}.`,
    ...who,
    ...(groups.length > MOST_ANSWERS_SHOWN ? ["The rest did other things."] : []),
    ...(isMost ? ["That is most of those with full marks, so the handout or the reference may be at fault."] : []),
  ];
}

export function summaryOf({ students, withFullMarks, differences }: Findings): string {
  const differing = new Set(differences.flatMap(({ did }) => [...did.keys()])).size;
  const found = differing === 0 ? "No input was found on which they differ" : `${differing} of them differed`;
  const full = `Of ${counted(students, "student")}, ${withFullMarks} had full marks.`;
  return withFullMarks === 0 ? full : `${full} ${found} from the reference.`;
}

/** What a page may send. */
import { z } from "zod";
import { GRADEBOOKS } from "../report/gradebook/formats.ts";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import { VERDICTS } from "../result/similarity.ts";
import { LIMITS, STUDENT_LIMITS } from "./limits.ts";

const key = z.string().max(1000);
const line = z.int().min(1);
const cost = z
  .number("A cost is a number.")
  .min(0, "A cost is the marks that are taken, so it is 0 or more.")
  .transform((marks) => toMarks(toHundredths(marks)));
const words = z
  .string()
  .trim()
  .max(LIMITS.commentCharacters, `A comment has ${LIMITS.commentCharacters} characters at most.`);
const wording = z.object({ text: words.min(1, "A comment needs some words."), cost: cost.optional() });
/** The file goes by its position, since a path is blanked when names are hidden. */
const lines = z.object({ file: z.int().min(0), line, endLine: line });

const action = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("mark"), marks: key }),
  z.object({ kind: z.literal("clear") }),
  z.object({ kind: z.literal("comment"), wording, save: z.boolean().optional(), lines: lines.optional() }),
  z.object({ kind: z.literal("apply"), saved: key, lines: lines.optional() }),
  z.object({ kind: z.literal("remove"), comment: key }),
]);

export const REQUESTS = {
  edit: z.object({
    item: key,
    /** Each with the version of the item that the page showed. */
    students: z
      .array(z.object({ student: key, seen: key }))
      .min(1, "Choose at least one student.")
      .max(LIMITS.cellsAtOnce),
    action,
  }),
  /** With no `wording`, the saved comment is deleted. */
  saved: z.object({ id: key, seen: wording, wording: wording.optional(), mayLowerReleased: z.boolean().optional() }),
  presence: z.object({ student: key, item: key }),
  appeal: z.object({
    item: key,
    text: z
      .string()
      .trim()
      .min(1, "Say what a marker should look at.")
      .max(STUDENT_LIMITS.appealCharacters, `An appeal has ${STUDENT_LIMITS.appealCharacters} characters at most.`),
  }),
  /** `seen` is the version of the item that the page showed. */
  answer: z.object({ student: key, id: key, seen: key, text: words.min(1, "An answer needs some words.") }),
  link: z.object({
    name: z.string().trim().min(1, "Name the marker.").max(LIMITS.nameCharacters),
    hidesNames: z.boolean(),
    items: z.array(key),
  }),
  withdrawal: z.object({ name: key }),
  regrade: z.object({
    prices: z.object({ costs: z.record(key, cost), waive: z.array(key) }),
    isConfirmed: z.boolean(),
  }),
  verdict: z.object({ a: key, b: key, archived: z.boolean(), finding: z.enum(VERDICTS).nullable(), note: words }),
  download: z.object({
    what: z.enum(["gradebook", "feedback"]),
    format: z.enum(["csv", ...GRADEBOOKS]),
    /** The LMS's own export. */
    roster: z.base64().optional(),
    column: key.optional(),
  }),
};

export type Requests = { [Name in keyof typeof REQUESTS]: z.infer<(typeof REQUESTS)[Name]> };
export type Action = z.infer<typeof action>;
export type Lines = z.infer<typeof lines>;

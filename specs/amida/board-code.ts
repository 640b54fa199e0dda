/** What the source of the student's board tells that running it cannot. */
import { type ClassOutline, classesOf, styleOf } from "fairmark";
import { type AmidaSubmission, OPERATIONS, type Operation } from "./api.ts";

/** The class with the most of the board's operations. A LineNode has some of the same names. */
async function boardClass(submission: AmidaSubmission): Promise<ClassOutline | undefined> {
  const count = ({ methods }: ClassOutline): number =>
    OPERATIONS.filter((operation) => methods.some(({ name }) => name === operation)).length;
  return (await classesOf(submission)).toSorted((a, b) => count(b) - count(a))[0];
}

/** The names of operations that an operation's own body calls. */
export async function calleesOf(submission: AmidaSubmission, operation: Operation): Promise<Operation[]> {
  const code = (await boardClass(submission))?.methods.find(({ name }) => name === operation)?.code ?? "";
  return OPERATIONS.filter((other) => new RegExp(`\\b${other}\\s*\\(`).test(code));
}

/** Whether its body does more than throw, or return a constant or a parameter. */
export async function isWritten(submission: AmidaSubmission, operation: Operation): Promise<boolean> {
  const board = await boardClass(submission);
  const { written } = await styleOf(submission, { comments: "doc" });
  return written.some(({ name, owner, trivial }) => name === operation && owner === board?.name && !trivial);
}

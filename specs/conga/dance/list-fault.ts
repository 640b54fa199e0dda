/** Makes a dialogue's calls on the list alone, to tell a fault of the list's from one of the dance's. */
import { type CallStep, type ContractSurvey, unlessFailed } from "fairmark";
import { separatorOf, textOf } from "../format.ts";
import { type Assigned, type Names, readerOf } from "../list.ts";
import { observeRepeating, ownText } from "../output-checks.ts";
import { afterMove, FIRST_DANCERS, type Move } from "./model.ts";

/** The first move at which the list itself goes wrong, and the operation to blame. */
export interface ListFault {
  readonly move: number;
  readonly operation: Assigned;
}

/** A wrong size is no fault here, unless the text counts its way along the list and so shows it. */
export async function findListFault(
  { fixture, condition }: ContractSurvey<Names>,
  moves: readonly Move[],
): Promise<ListFault | undefined> {
  const hasText = condition("output") !== "idle";
  if (hasText && (await observeRepeating(fixture))) return { move: 0, operation: "output" };
  if (condition("insertAfter") === "sound" && condition("insertBefore") === "sound") return undefined;
  const read = await readerOf(fixture);
  const lines = [FIRST_DANCERS];
  for (const move of moves) lines.push(afterMove(lines.at(-1) ?? [], move));
  const texts = await Promise.all(lines.map((line) => (hasText ? ownText(fixture, line) : undefined)));
  return fixture.at(FIRST_DANCERS, async (run) => {
    const agrees = async (step: CallStep, before: Names, after: Names, text: string | undefined): Promise<boolean> => {
      if (await run.ask([step], before)) return false;
      const nodes = read?.(await run.script.snapshot(run.instance), after);
      if (nodes !== undefined && (nodes.defect !== undefined || nodes.items.join() !== after.join())) return false;
      return !text || (await run.call([["output"]]))[0]?.value === text;
    };
    // An append that goes wrong is the doing of the faulty insert before it.
    let suspect: Assigned | undefined;
    for (const [move, { kind, name, target }] of moves.entries()) {
      if (kind === "invalid") continue;
      if (kind !== "append" && condition(kind) !== "sound") suspect = kind;
      const step: CallStep = kind === "append" ? [kind, name] : [kind, target, name];
      if (await unlessFailed(agrees(step, lines[move] ?? [], lines[move + 1] ?? [], texts[move + 1]?.given))) continue;
      return suspect && { move, operation: suspect };
    }
    return undefined;
  });
}

/** Text that only goes to the wrong stream still looks right in the dance. */
export async function wrongText(
  { fixture, condition }: ContractSurvey<Names>,
  dancers: Names,
): Promise<string | undefined> {
  const own = condition("output") === "faulty" ? await ownText(fixture, dancers) : undefined;
  const text = own && own.printed + (own.given ?? "");
  return text === textOf(dancers, separatorOf(fixture.submission)) ? undefined : text;
}

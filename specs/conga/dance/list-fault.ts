import { CallFailed, type Script } from "fairmark";
import { type Assigned, areSame, type CongaApi, type CongaSubmission, namesIn } from "../api.ts";
import { separatorOf, textOf } from "../format.ts";
import { type Access, attempt, buildList, type List, readList } from "../line.ts";
import type { Survey } from "../survey.ts";
import { afterMove, FIRST_DANCERS, type Move } from "./model.ts";

/** The first move at which the list itself goes wrong, and the operation to blame. */
export interface ListFault {
  readonly move: number;
  readonly operation: Assigned;
}

async function agreesOnMove(
  script: Script<CongaApi>,
  list: List,
  access: Access,
  dancers: readonly string[],
  move: Move,
): Promise<boolean> {
  if (move.kind === "invalid") return true;
  if (move.kind === "append") await list.append(move.name);
  else if ((await list[move.kind](move.target, move.name)) !== dancers.includes(move.target)) return false;
  const expected = afterMove(dancers, move);
  const chain = await readList(script, list, access);
  if (chain.end.kind !== "end" || !areSame(chain.items, expected)) return false;
  // A text that counts its way along the list shows a wrong size too.
  return !access.textNamesItems || areSame(namesIn(await list.output()), expected);
}

/** Makes a dialogue's calls on the list alone, to tell a fault of the list's from one of the dance's. */
export async function findListFault(
  submission: CongaSubmission,
  { access, conditions }: Survey,
  moves: readonly Move[],
): Promise<ListFault | undefined> {
  if ("status" in access || (access.layout === undefined && !access.textNamesItems)) return undefined;
  if (conditions.insertAfter === "sound" && conditions.insertBefore === "sound") return undefined;
  return submission.script(async (script) => {
    const list = await buildList(script, access.builder, FIRST_DANCERS);
    let dancers = FIRST_DANCERS;
    // An append that goes wrong is the doing of the faulty insert before it.
    let suspect: Assigned | undefined;
    for (const [index, move] of moves.entries()) {
      if (move.kind !== "append" && move.kind !== "invalid" && conditions[move.kind] !== "sound") suspect = move.kind;
      const agrees = await agreesOnMove(script, list, access, dancers, move).catch((error: unknown) => {
        if (error instanceof CallFailed) return false;
        throw error;
      });
      if (!agrees) return suspect && { move: index, operation: suspect };
      dancers = afterMove(dancers, move);
    }
    return undefined;
  });
}

/** Text that only goes to the wrong stream still looks right in the dance. */
export async function wrongText(
  submission: CongaSubmission,
  { access, conditions }: Survey,
  dancers: readonly string[],
): Promise<string | undefined> {
  if ("status" in access || conditions.output !== "faulty") return undefined;
  const text = await attempt(submission, access.builder, dancers, async (list, script) => {
    const returned = await list.output();
    return (script.calls.at(-1)?.printed ?? "") + (typeof returned === "string" ? returned : "");
  });
  return text === textOf(dancers, separatorOf(submission)) ? undefined : text;
}

/** Works out what the carousel holds after a turn. The ring decides where it is sound, and otherwise the screen. */
import type { Ring } from "fairmark";
import { inView, isSame, type State } from "../model.ts";
import { type Picture, pictureIn } from "../picture.ts";
import { wentIn } from "../trials.ts";
import type { Hearing } from "./remark.ts";

export type Interpretation =
  | { readonly kind: "known"; readonly state: State }
  /** The screen shows none of the states that were thought of. */
  | { readonly kind: "other"; readonly names: State }
  /** Neither a ring nor a drawing was found. */
  | { readonly kind: "unseen" };

/** Whether the links are so crossed that following them gives no one order. */
export function isCrossed(ring: Ring | undefined): boolean {
  return ring !== undefined && (ring.items === undefined || ring.fault === "one-way" || ring.fault === "duplicate");
}

/** The drawing as the user is left with it. An earlier frame may rightly show an emoji that has since gone. */
export function finalPicture({ game, turn }: Hearing): Picture | undefined {
  const last = turn.frames.at(-1);
  const picture = last && pictureIn(game.catalogue, last);
  // Emojis with no pointer, above the menu of an empty carousel, are a title or the last of a transition.
  return picture?.pointedAt === undefined && picture?.names.length && !turn.offered?.includes("del")
    ? undefined
    : picture;
}

/** A wrong number of frames is a fault of the drawing, and must not hide which emojis it is of. */
function fits(state: State, { names, pointedAt }: Picture): boolean {
  if (state.length > 2) return isSame(inView(state), names);
  const centre = names.length % 2 === 1 ? names[Math.floor(names.length / 2)] : pointedAt;
  return centre === state[0] && isSame([...new Set(names)].toSorted(), state.toSorted());
}

/** `likely` lists the states to look for, the right one first. */
export function readState(hearing: Hearing, likely: readonly State[]): Interpretation {
  const { game, turn, ring, before, history } = hearing;
  const known = (state: State): Interpretation => ({ kind: "known", state });
  const hasNoCurrentNode = game.ring?.current !== undefined && turn.heap !== undefined && ring === undefined;
  // A reference to the last node may be left behind harmlessly, where a count says that the list is empty.
  const isBlank = !finalPicture(hearing)?.names.length;
  if (likely[0]?.length === 0 && (isBlank || hasNoCurrentNode)) return known([]);
  if (ring?.items !== undefined && !isCrossed(ring)) return known(ring.items);

  const { picture } = turn;
  const isInRing = likely[0] !== undefined && ring?.items !== undefined && isSame(likely[0], ring.items);
  const state = isInRing ? likely[0] : picture && likely.find((candidate) => fits(candidate, picture));
  if (state !== undefined) return known(state);
  if (picture?.names.length) return { kind: "other", names: picture.names };
  if (likely.some((candidate) => isSame(candidate, before)) && turn.offered === undefined) return known(before);
  // A menu that is too short never had DEL, whatever the carousel held.
  const hadDelete = before.length === 0 ? !wentIn(turn) : history.offered?.includes("del");
  if ((hadDelete && turn.offered?.includes("del") === false) || hasNoCurrentNode) return known([]);
  return likely[0] !== undefined && isSame(likely[0], before) ? known(before) : { kind: "unseen" };
}

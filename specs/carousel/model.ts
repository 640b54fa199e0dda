/** What each command should do to the carousel, and what it does under each well-known mistake. */
import type { MistakeId } from "./mistakes.ts";

/** The emojis' names, from the current one rightwards. */
export type State = readonly string[];
export type Side = "left" | "right";

export const MAX_SIZE = 5;

export interface Possibility {
  readonly state: State;
  readonly mistake?: MistakeId;
}

export function isSame(a: State, b: State): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index]);
}

export function opposite(side: Side): Side {
  return side === "left" ? "right" : "left";
}

export function moved(state: State, side: Side): State {
  const cut = side === "left" ? -1 : 1;
  return [...state.slice(cut), ...state.slice(0, cut)];
}

export function added(state: State, name: string, side: Side): State {
  return [name, ...(side === "left" ? state : moved(state, "right"))];
}

export function deleted(state: State): State {
  return moved(state.slice(1), "left");
}

/** Every choice of current frame for the same ring. */
export function turnings(state: State): State[] {
  return state.map((_, index) => [...state.slice(index), ...state.slice(0, index)]);
}

/** What the frames should show, from left to right. */
export function inView(state: State): State {
  return state.length < 2 ? state : [...state.slice(-1), ...state.slice(0, 2)];
}

/** Each of these lists starts with the right outcome. */
export function afterAdding(state: State, name: string, side: Side): Possibility[] {
  const [right, swapped] = [added(state, name, side), added(state, name, opposite(side))];
  return [
    { state: right },
    { state: swapped, mistake: "wrong-side" },
    { state: moved(right, opposite(side)), mistake: "new-frame-not-current" },
    ...turnings(right).map((turned): Possibility => ({ state: turned, mistake: "new-frame-not-current" })),
    ...state.map(
      (_, gap): Possibility => ({ state: added(turnings(state)[gap] ?? [], name, side), mistake: "wrong-side" }),
    ),
  ];
}

export function afterMoving(state: State, side: Side): Possibility[] {
  return [
    { state: moved(state, side) },
    { state: moved(state, opposite(side)), mistake: "moves-backwards" },
    { state, mistake: "does-not-move" },
  ];
}

export function afterDeleting(state: State): Possibility[] {
  const others = turnings(state.slice(1));
  return [
    { state: deleted(state) },
    ...others.map((turned): Possibility => ({ state: turned, mistake: "wrong-current" })),
  ];
}

/** The ring in a row, with the current frame in brackets and its left neighbour before it. */
export function describeState(state: State): string {
  if (state.length === 0) return "empty";
  const names = state.map((name, index) => (index === 0 ? `[${name}]` : name));
  const onTheLeft = Math.floor((names.length - 1) / 2);
  return [...names.slice(names.length - onTheLeft), ...names.slice(0, names.length - onTheLeft)].join(" ");
}

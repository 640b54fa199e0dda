/** Tells a program's buttons apart by their labels. */
import type { Control } from "fairmark";

export type Role = "load" | "rotate" | "shuffle" | "complete" | "quit" | "save" | "pad" | "suggest" | "other";

/** The starter's labels. */
export const LABELS = { load: "Load library", rotate: "Rotate", shuffle: "Shuffle", complete: "Complete Strip" };
export type GivenRole = keyof typeof LABELS;

/** The first that matches decides: "Save completed image" saves. */
const PATTERNS: readonly (readonly [Role, RegExp])[] = [
  ["save", /save|export|download|\bwrite|png/i],
  ["pad", /\bpad|blank|white/i],
  ["suggest", /suggest|neighb|hint|match|highlight|recommend|similar|candidate/i],
  ["load", /load|\bopen/i],
  ["rotate", /rotate/i],
  ["shuffle", /shuffle/i],
  ["complete", /complete|finish/i],
  ["quit", /quit|exit|close/i],
];

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly role: Role;
}

export function isGivenRole(role: Role): role is GivenRole {
  return role in LABELS;
}

/** Each of the starter's roles goes to one button: the one with the starter's label, or else the first. */
export function buttonsAmong(controls: readonly Control[]): Button[] {
  const buttons = controls
    .filter(({ kind }) => kind === "button")
    .map(({ id, label }): Button => {
      return { id, label, role: PATTERNS.find(([, pattern]) => pattern.test(label))?.[0] ?? "other" };
    });
  const holderOf = (role: GivenRole): Button | undefined =>
    buttons.find(({ label }) => label.trim().toLowerCase() === LABELS[role].toLowerCase()) ??
    buttons.find((button) => button.role === role);
  return buttons.map((button) =>
    isGivenRole(button.role) && holderOf(button.role) !== button ? { ...button, role: "other" } : button,
  );
}

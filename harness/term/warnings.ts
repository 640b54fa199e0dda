/** What staff are told of a term, so that no doubt goes unseen. */
import { groupBy } from "../intake/layouts/layout.ts";
import { everyone, labelOf } from "../report/gradebook/mark.ts";
import { OWN_KEY_COLUMN } from "../report/gradebook/match.ts";
import { listed } from "../result/words.ts";
import type { WeakMatch } from "./enrol.ts";
import { chargesForLateness } from "./late-days.ts";
import type { Assignment, TermSettings } from "./settings.ts";
import type { Student } from "./student.ts";

const MOST_NAMES_TOLD = 20;

export function warningsOnPeople(
  students: readonly Student[],
  assignments: readonly Assignment[],
  hasRoster: boolean,
  weakMatches: readonly WeakMatch[],
): string[] {
  const enrolled = students.filter(({ isStray }) => !isStray);
  const strays = students.filter(({ isStray }) => isStray).map(({ id, name }) => (name ? `${id} (${name})` : id));
  const heldBack = enrolled.flatMap(({ id, cells }) =>
    cells.flatMap(({ state, why = "a person has yet to settle the result" }, place) =>
      state === "unsettled" || state === "in doubt"
        ? [{ id, state, reason: `${assignments[place]?.name}, as ${why}` }]
        : [],
    ),
  );
  const column = `a column "${OWN_KEY_COLUMN}" with their keys, such as "lab1-ada; 5120"`;
  const wayOn = hasRoster
    ? `give its person's row in the roster ${column}`
    : `pass --roster, if need be with ${column}`;
  const hasDoubts = strays.length > 0 || heldBack.some(({ state }) => state === "in doubt");
  const weak = groupBy(weakMatches, ({ weakness, place }) => `In ${assignments[place]?.name}, matched ${weakness}`);
  return [
    ...everyone("Not matched to the roster, so they have no total", strays),
    ...[...groupBy(heldBack, ({ reason }) => reason)].map(
      ([reason, all]) =>
        `No mark for ${listed(
          all.map(({ id }) => id),
          MOST_NAMES_TOLD,
        )} in ${reason}.`,
    ),
    ...(hasDoubts
      ? [`To say whose a result is, ${wayOn}. To leave it out, put its key under "ignore" in the term's settings.`]
      : []),
    ...[...weak].map(
      ([how, all]) =>
        `${how}: ${listed(
          all.map(({ entry }) => labelOf(entry)),
          MOST_NAMES_TOLD,
        )}.`,
    ),
  ];
}

export function warningsOnLateDays(settings: TermSettings, assignments: readonly Assignment[]): string[] {
  const free = assignments.filter((it) => it.takesLateDays && it.weight > 0 && !chargesForLateness(it));
  const names = listed(
    free.map(({ name }) => name),
    MOST_NAMES_TOLD,
  );
  const needs = "graded with `due` and `late.percentPerDay`, and accepts late work";
  return settings.lateDays && free.length > 0
    ? [`No late days are spent on ${names}. They go only to an assignment that was ${needs}.`]
    : [];
}

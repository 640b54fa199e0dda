/** Matches one assignment's results to a course's roster, which may come from another system than the work did. */
import { isDefaultGroup } from "../intake/moodle-worksheet.ts";
import { comparableKey, headingKey } from "../intake/spreadsheet.ts";
import { type Owner, ownerOf } from "../report/gradebook/mark.ts";
import {
  BY_OWN_KEY,
  type Matching,
  matchAll,
  type Rule,
  SURE_RULES,
  WEAK_RULES,
  wordsOf,
} from "../report/gradebook/match.ts";
import type { Result } from "../result/result.ts";
import { type Claim, withBareKeys } from "./bare-keys.ts";
import type { Roster, RosterPerson } from "./roster.ts";

/** A name run together from each of its words on, as Canvas makes `okaforada` of Ada Okafor. */
export function formsOfName(name: string | undefined): string[] {
  const words = wordsOf(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

export function canvasNumber({ origin }: Owner): string | undefined {
  return origin.layout === "canvas" ? origin.ids.userId : undefined;
}

function haveOtherKeys(claim: Claim, { canvas, sid, username, github }: RosterPerson): boolean {
  const { ids } = claim.origin;
  const pairs = [
    [canvasNumber(claim), canvas],
    [ids.sid, sid],
    [ids.username, username],
    [ids.github, github],
  ];
  return pairs.some(([ours, theirs]) => ours && theirs && comparableKey(ours) !== comparableKey(theirs));
}

const RULES: readonly Rule<Claim, RosterPerson>[] = [
  BY_OWN_KEY,
  { ofMark: (claim) => [canvasNumber(claim)], ofPerson: ({ canvas }) => [canvas] },
  ...SURE_RULES,
  { ofMark: ({ origin, bareKey }) => [origin.ids.github ?? bareKey], ofPerson: ({ github }) => [github] },
  {
    ofMark: ({ bareKey }) => [bareKey],
    ofPerson: ({ username, sid, email, canvas }) => [username, sid, email, canvas],
    excludes: haveOtherKeys,
    checksNames: true,
  },
  ...WEAK_RULES.map((rule) => ({ ...rule, excludes: haveOtherKeys })),
  {
    ofMark: ({ bareKey }) => [bareKey],
    ofPerson: ({ username, email }) => [username, email].map((address) => address.split("@")[0]),
    excludes: haveOtherKeys,
    checksNames: true,
    weakness: "by a GitHub login or the start of an address",
  },
  {
    ofMark: (claim) => [canvasNumber(claim)],
    ofPerson: ({ sid }) => [sid],
    excludes: haveOtherKeys,
    checksNames: true,
    weakness: "by the number in the download and a part of the name",
  },
  {
    ofMark: ({ origin, bareKey }) => [wordsOf(origin.name ?? bareKey).join("")],
    ofPerson: ({ name }) => formsOfName(name),
    excludes: haveOtherKeys,
    weakness: "by name, which only one student has",
  },
  {
    ofMark: ({ student, bareKey = "" }) => [student, bareKey].map(headingKey),
    // A group that is only a number would fit the folder of a student who has that number.
    ofPerson: ({ group = "" }) => [isDefaultGroup(group) || /^\d+$/.test(group) ? undefined : headingKey(group)],
    isForGroups: true,
    weakness: "by their group in the roster",
  },
];

export function matchRoster<T extends Claim>(roster: Roster, claims: readonly T[]): Matching<T, RosterPerson> {
  return matchAll<T, RosterPerson>(claims, roster.people, roster.lms, RULES);
}

/** The key of each person's result, by their `id`, given all of one folder's results. Anyone in doubt is left out. */
export function resultKeys(roster: Roster, results: Iterable<Pick<Result, keyof Owner>>): Map<string, string> {
  const { matches } = matchRoster(roster, withBareKeys(Array.from(results, ownerOf)));
  return new Map(matches.flatMap(({ mark, people }) => people.map(({ id }) => [id, mark.student] as const)));
}

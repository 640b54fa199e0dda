/** Missing work counts as 0, so it is called missing only where no result can be that person's. */
import { labelOf } from "../report/gradebook/mark.ts";
import { namesDisagree } from "../report/gradebook/match.ts";
import { listed } from "../result/words.ts";
import { type Enrolled, overlap, sharersOf } from "./enrol.ts";
import type { TermEntry } from "./folder.ts";

const TEAM = /(^|[^a-z])(team|group|pair|gruppe|groupe|grupo|equipo)([^a-z]|$)/i;
const MOST_CANDIDATES_TOLD = 3;

/** A result that was graded for one person, under a name that is a group's. Canvas files a group's work so. */
function isTeams(entry: TermEntry, { person, entries }: Enrolled): boolean {
  if (entry.origin.group !== undefined) return false;
  if (entry.origin.layout !== "canvas") return !person && TEAM.test(entry.origin.name ?? entry.bareKey ?? "");
  if (person) return namesDisagree(entry, person);
  const names = [...entries.values()]
    .filter(({ origin }) => origin.layout === "canvas")
    .map(({ origin }) => origin.name);
  const hasOtherName = new Set(names).size > 1 && names.filter((name) => name === entry.origin.name).length === 1;
  return hasOtherName || /^(team|group)\d/i.test(entry.origin.name ?? "");
}

/** With a roster, a result is somebody's unless a key says not. Without one, two keys of one kind are two people. */
function mayBe(a: Enrolled, b: Enrolled, isLinked: boolean): boolean {
  const [ours, theirs] = [a.identity, b.identity];
  if (overlap(a, b).length > 0 || ours.isSurelyNot(theirs)) return false;
  if (ours.looksLike(theirs)) return true;
  if (ours.hasOtherKeyThan(theirs)) return false;
  return !isLinked || !(ours.bothHave(theirs, "handle") || ours.bothHave(theirs, "name"));
}

/** Two results for one assignment that have one key, as `ada` and `lab2-ada` have. */
function doubtSeconds(people: readonly Enrolled[]): void {
  for (const group of sharersOf(people, "handle")) {
    for (const [a, b] of group.flatMap((a, at) => group.slice(at + 1).map((b) => [a, b] as const))) {
      if ((a.person && b.person) || a.identity.isSurelyNot(b.identity) || a.identity.hasOtherNameThan(b.identity))
        continue;
      for (const place of overlap(a, b)) {
        const both = [a, b].map(({ entries }) => labelOf(entries.get(place) as TermEntry));
        for (const row of [a, b]) row.doubts.set(place, `${listed(both)} may be two results of one person`);
      }
    }
  }
}

/** Fills in each person's `doubts`, for a term of `count` assignments. */
export function addDoubts(people: readonly Enrolled[], count: number, hasRoster: boolean): void {
  doubtSeconds(people);
  for (let place = 0; place < count; place++) {
    const holders = people.filter(({ entries }) => entries.has(place));
    const entryOf = ({ entries }: Enrolled): TermEntry => entries.get(place) as TermEntry;
    const teams = holders.filter((row) => isTeams(entryOf(row), row)).map((row) => labelOf(entryOf(row)));
    // A result that fits certain rows of the roster is nobody else's.
    const loose = holders.filter(({ person, doubts }) => !person && !(hasRoster && doubts.has(place)));
    // Where most of an assignment's keys turn up in no other, they are of another kind, such as GitHub's logins.
    const isLinked = !hasRoster && 2 * holders.filter(({ entries }) => entries.size > 1).length >= holders.length;
    for (const row of people) {
      if (row.entries.has(place) || row.doubts.has(place) || (hasRoster && !row.person)) continue;
      const candidates: string[] = [];
      for (const other of loose) {
        if (mayBe(row, other, isLinked)) candidates.push(labelOf(entryOf(other)));
        if (candidates.length > MOST_CANDIDATES_TOLD) break;
      }
      const which =
        candidates.length > MOST_CANDIDATES_TOLD ? `a result such as ${candidates[0]}` : candidates.join(" or ");
      if (candidates.length > 0) row.doubts.set(place, `${which} may be theirs`);
      else if (teams.length > 0) row.doubts.set(place, `${teams[0]} may be the work of a group that they are in`);
    }
  }
}

/**
 * Sorts a term's results into people. The roster has the first say. What it leaves is joined by the keys that results
 * share, from the surest kind to the least sure, wherever that gives nobody two results for one assignment.
 */
import { groupBy } from "../intake/layouts/layout.ts";
import { labelOf } from "../report/gradebook/mark.ts";
import { listed } from "../result/words.ts";
import type { GradedAssignment, TermEntry } from "./folder.ts";
import { Identity, type Kind } from "./identity.ts";
import { matchRoster } from "./match-roster.ts";
import type { Roster, RosterPerson } from "./roster.ts";

const JOINS: readonly { kind: Kind; checksNames?: true; weakness?: string }[] = [
  { kind: "canvas" },
  { kind: "brightspace" },
  { kind: "username" },
  { kind: "handle", checksNames: true },
  { kind: "stem", checksNames: true, weakness: "by the start of an address" },
  { kind: "name", weakness: "by name, which only one student has" },
];

/** A person, as far as can be told. The maps go by an assignment's place in the term. */
export interface Enrolled {
  readonly person: RosterPerson | undefined;
  readonly identity: Identity;
  readonly entries: Map<number, TermEntry>;
  /** Why it is not known what they handed in. */
  readonly doubts: Map<number, string>;
}

/** A match that the instructor should look over. */
export interface WeakMatch {
  readonly weakness: string;
  readonly place: number;
  readonly entry: TermEntry;
}

export interface Enrolment {
  readonly people: readonly Enrolled[];
  readonly weakMatches: readonly WeakMatch[];
}

function alone(entry: TermEntry, place: number): Enrolled {
  return {
    person: undefined,
    identity: Identity.ofClaim(entry),
    entries: new Map([[place, entry]]),
    doubts: new Map(),
  };
}

export function overlap(a: Enrolled, b: Enrolled): number[] {
  return [...a.entries.keys()].filter((place) => b.entries.has(place));
}

function byRoster(roster: Roster, assignments: readonly GradedAssignment[], weakMatches: WeakMatch[]): Enrolled[] {
  const rows = new Map(
    roster.people.map((person): [RosterPerson, Enrolled] => [
      person,
      { person, identity: Identity.ofPerson(person), entries: new Map(), doubts: new Map() },
    ]),
  );
  const rowsOf = (people: readonly RosterPerson[]): Enrolled[] => people.flatMap((person) => rows.get(person) ?? []);
  const strays = assignments.flatMap(({ entries }, place) => {
    const { matches, doubts, unmatched } = matchRoster(roster, entries);
    for (const { mark: entry, people, weakness } of matches) {
      for (const row of rowsOf(people)) row.entries.set(place, entry);
      // A team's keys are not its members', and a weak match must not vouch for another.
      if (weakness !== undefined) weakMatches.push({ weakness, place, entry });
      else if (people.length === 1) rowsOf(people)[0]?.identity.add(Identity.ofClaim(entry));
    }
    const doubtful = doubts.map(({ mark: entry, people }) => {
      const fits = people.length > 1 ? listed(people.map(({ id }) => id)) : `${people[0]?.id}, and so does another`;
      const stray = alone(entry, place);
      for (const row of [stray, ...rowsOf(people)]) row.doubts.set(place, `the result ${labelOf(entry)} fits ${fits}`);
      return stray;
    });
    return [...doubtful, ...unmatched.map((entry) => alone(entry, place))];
  });
  return [...rows.values(), ...strays];
}

function mayJoin(a: Enrolled, b: Enrolled, checksNames = false): boolean {
  const isTaken = (one: Enrolled, other: Enrolled): boolean =>
    [...one.entries.keys()].some((place) => other.entries.has(place) || other.doubts.has(place));
  if ((a.person && b.person) || isTaken(a, b) || isTaken(b, a)) return false;
  return !a.identity.hasOtherKeyThan(b.identity) && !(checksNames && a.identity.hasOtherNameThan(b.identity));
}

/** The rows that hold each key of a kind, where there are several. */
export function sharersOf(rows: Iterable<Enrolled>, kind: Kind): Enrolled[][] {
  const holdings = [...rows].flatMap((row) => row.identity.keysOf(kind).map((key) => ({ key, row })));
  const groups = [...groupBy(holdings, ({ key }) => key).values()];
  return groups.filter((group) => group.length > 1).map((group) => group.map(({ row }) => row));
}

export function enrol(assignments: readonly GradedAssignment[], roster: Roster | undefined): Enrolment {
  const weakMatches: WeakMatch[] = [];
  const rows = new Set(
    roster
      ? byRoster(roster, assignments, weakMatches)
      : assignments.flatMap(({ entries }, place) => entries.map((entry) => alone(entry, place))),
  );
  const joinedTo = new Map<Enrolled, Enrolled>();
  const current = (row: Enrolled): Enrolled => (joinedTo.has(row) ? current(joinedTo.get(row) as Enrolled) : row);
  for (const { kind, checksNames, weakness } of JOINS) {
    for (const sharers of sharersOf(rows, kind)) {
      const group = [...new Set(sharers.map(current))].sort((a, b) => Number(!a.person) - Number(!b.person));
      if (!group.every((a, at) => group.slice(at + 1).every((b) => mayJoin(a, b, checksNames)))) continue;
      const [first, ...others] = group as [Enrolled, ...Enrolled[]];
      for (const other of others) {
        first.identity.add(other.identity);
        for (const [place, entry] of other.entries) first.entries.set(place, entry);
        for (const [place, doubt] of other.doubts) first.doubts.set(place, doubt);
        if (weakness) weakMatches.push(...[...other.entries].map(([place, entry]) => ({ weakness, place, entry })));
        joinedTo.set(other, first);
        rows.delete(other);
      }
    }
  }
  return { people: [...rows], weakMatches };
}

/** Puts together the students who share one piece of work. */
import { InputError } from "../result/errors.ts";
import type { IdKind, Layout } from "../result/origin.ts";
import { listed } from "../result/words.ts";
import { groupBy, type Ids, keyFrom, memberOf, type Party } from "./layouts/layout.ts";
import type { Member } from "./member.ts";
import { comparableKey, type HeaderRule, hasColumns, headingKey, type Row, type Table } from "./spreadsheet.ts";

const GROUP = ["group", "group name", "team", "team name", "pair"];
const NAME = ["name", "full name"];
/** "student", "member 2", "partner B". */
const PERSON = /^(student|member|partner)s?(\d+|[a-f])?$/;
/** The keys that an LMS's own export of groups has, the likeliest to be the download's first. */
const ID_COLUMNS: readonly (readonly [IdKind, readonly string[]])[] = [
  ["userId", ["canvas user id"]],
  ["username", ["username", "login id", "login"]],
  ["sid", ["sid", "student id", "user id", "id"]],
  ["email", ["email", "email address"]],
];

/** What a bare number means, where a download knows its students by number. */
const OWN_NUMBERS: Partial<Record<Layout, IdKind>> = { canvas: "userId", moodle: "participantId" };

export const GROUPS_HEADER: HeaderRule = {
  wanted: `"group" and "student", or "student" and "partner"`,
  matches(cells) {
    const people = cells.filter((cell) => PERSON.test(headingKey(cell))).length;
    const hasIds = ID_COLUMNS.some(([, column]) => hasColumns(cells, [column]));
    return people > 1 || (hasColumns(cells, [GROUP]) && (people > 0 || hasIds));
  },
};

/** Someone named in the groups file. */
interface Person {
  readonly keys: readonly [string, ...string[]];
  readonly ids: Ids;
  readonly name: string;
  readonly row: Row;
}

interface Group {
  readonly name: string;
  readonly people: readonly Person[];
}

function peopleIn(row: Row, header: readonly string[]): Person[] {
  const cells = row.cells.filter((_, index) => PERSON.test(headingKey(header[index] ?? "")));
  const named = cells.flatMap((cell) => cell.split(";").map((key) => key.trim())).filter((key) => key !== "");
  if (named.length > 1) return named.map((key) => ({ keys: [key], ids: {}, name: "", row }));
  const ids = ID_COLUMNS.map(([kind, column]) => [kind, row.get(column)] as const).filter(([, id]) => id !== "");
  const [key, ...others] = [...ids.map(([, id]) => id), ...named];
  return key === undefined ? [] : [{ keys: [key, ...others], ids: Object.fromEntries(ids), name: row.get(NAME), row }];
}

function groupsIn({ rows, header }: Table): Group[] {
  // Without a group's name, a row is a group by itself.
  const sets = [...groupBy(rows, (row) => comparableKey(row.get(GROUP)) || `\0${row.number}`).values()];
  const groups = sets.map((own) => ({ name: own[0].get(GROUP), people: own.flatMap((row) => peopleIn(row, header)) }));
  const groupOf = new Map<string, { group: Group; row: Row }>();
  for (const group of groups.filter(({ name }) => name !== "")) {
    for (const { keys, row } of group.people) {
      const earlier = groupOf.get(comparableKey(keys[0]));
      if (earlier !== undefined && earlier.group !== group) {
        const where = `${earlier.group.name}, in row ${earlier.row.number}`;
        throw new InputError(`${row.place}: ${keys[0]} is already in ${where}. A student can be in one group only.`);
      }
      groupOf.set(comparableKey(keys[0]), { group, row });
    }
  }
  return groups;
}

export function merged(known: Member, other: Member): Member {
  const { origin } = other;
  return { ...other, ...known, origin: { ...origin, ...known.origin, ids: { ...origin.ids, ...known.origin.ids } } };
}

/** Joins the parties that have a member in common: one student's attempts, or partners who each handed in. */
export function joinParties(parties: readonly Party[]): Party[] {
  const partyOf = new Map<string, Party>();
  for (const party of parties) {
    const earlier = new Set(party.members.flatMap(({ student }) => partyOf.get(student) ?? []));
    const all = [...earlier, party];
    const byKey = groupBy(
      all.flatMap(({ members }) => members),
      ({ student }) => student,
    );
    const [first = party.members[0], ...partners] = [...byKey.values()].map((same) => same.reduce(merged));
    const joined: Party = { members: [first, ...partners], attempts: all.flatMap(({ attempts }) => attempts) };
    for (const student of byKey.keys()) partyOf.set(student, joined);
  }
  return [...new Set(partyOf.values())];
}

/** Finds the people of a groups file among the download's. */
class Directory {
  private readonly byKey = new Map<string, Set<Member>>();

  constructor(
    parties: readonly Party[],
    private readonly layout: Layout,
  ) {
    for (const member of parties.flatMap(({ members }) => members)) {
      for (const key of [member.student, ...Object.values(member.origin.ids)].map(comparableKey)) {
        this.byKey.set(key, (this.byKey.get(key) ?? new Set()).add(member));
      }
    }
  }

  find({ keys, ids, row }: Person): Member | undefined {
    // Canvas's export has two numbers for each student, and one student's may equal another's other.
    const telling = this.layout === "canvas" && ids.userId ? [ids.userId] : keys;
    const [member, second] = telling.map((key) => this.byKey.get(comparableKey(key))).find(Boolean) ?? [];
    if (second === undefined) return member;
    throw new InputError(`${row.place}: ${keys[0]} could be ${member?.student} or ${second.student}.`);
  }

  memberFor(person: Person, group: string): Member {
    const [key] = person.keys;
    const known = this.find(person);
    if (known !== undefined) return memberOf(this.layout, known.student, person.ids, person.name, group);
    const numberKind = OWN_NUMBERS[this.layout];
    const isBareNumber = numberKind !== undefined && /^\d+$/.test(key) && Object.keys(person.ids).length === 0;
    return memberOf(this.layout, keyFrom(key), isBareNumber ? { [numberKind]: key } : person.ids, person.name, group);
  }
}

/** The group whose name a hand-in has, in place of a student's. */
function teamOf(
  { members }: Party,
  byName: ReadonlyMap<string, Group>,
  listedKeys: ReadonlySet<string>,
): Group | undefined {
  const [{ student, origin }] = members;
  if (members.length > 1 || origin.layout === "canvas") return undefined;
  if (origin.name !== undefined) return byName.get(headingKey(origin.name));
  const keys = [student, origin.ids.github ?? student];
  if (keys.some((key) => listedKeys.has(comparableKey(key)))) return undefined;
  return keys.map((key) => byName.get(headingKey(key))).find(Boolean);
}

/** Applies a groups file. Partners who handed in nothing themselves become members under the key that it gives. */
export function withGroups(parties: readonly Party[], table: Table, layout: Layout, remarks: string[]): Party[] {
  const groups = groupsIn(table);
  const byName = new Map(groups.filter(({ name }) => name !== "").map((group) => [headingKey(group.name), group]));
  const listedKeys = new Set(groups.flatMap(({ people }) => people.flatMap(({ keys }) => keys.map(comparableKey))));
  const teams = new Map(parties.map((party) => [party, teamOf(party, byName, listedKeys)]));
  const personal = parties.filter((party) => !teams.get(party)?.people.length);
  const directory = new Directory(personal, layout);

  const declared = groups.flatMap((group): Party[] => {
    const [first, ...partners] = group.people.map((person) => directory.memberFor(person, group.name));
    const named = parties.filter((party) => teams.get(party) === group);
    const attempts = named.flatMap((party) => party.attempts.map((attempt) => ({ ...attempt, by: undefined })));
    return first === undefined ? [] : [{ members: [first, ...partners], attempts }];
  });
  const joined = joinParties([...personal, ...declared]);
  for (const { members } of joined.filter(({ attempts }) => attempts.length === 0)) {
    const who = listed(members.map(({ student }) => student));
    remarks.push(
      `${table.file} lists ${who}, but the download has nothing under ${members.length > 1 ? "those keys" : "that key"}.`,
    );
  }
  return joined.filter(({ attempts }) => attempts.length > 0);
}

/** Finds each result's row in a roster. A mark in the wrong row is worse than none, so any doubt leaves a row blank. */
import { isDefaultGroup } from "../../intake/moodle-worksheet.ts";
import { comparableKey, headingKey } from "../../intake/spreadsheet.ts";
import type { Person } from "./dialect.ts";
import type { Gradebook } from "./formats.ts";
import { type Mark, type Owner, portableKey } from "./mark.ts";

/** A column that the instructor may add to a roster, to say which result is a row's. */
export const OWN_KEY_COLUMN = "fairmark";

type Key = string | undefined;

/** One way to match. They are tried in order, and an earlier one's match beats a later one's. */
export interface Rule<M extends Owner = Owner, P extends Person = Person> {
  /** `format` is the LMS that the roster came from, if any. */
  ofMark(mark: M, format: Gradebook | undefined): readonly Key[];
  ofPerson(person: P): readonly Key[];
  /** Rules out a person whom the key would fit. */
  excludes?(mark: M, person: P): boolean;
  /** Set where the key may belong to someone else, so that the names must not disagree. */
  readonly checksNames?: true;
  /** What the match rests on, where the instructor should look it over. */
  readonly weakness?: string;
  readonly isForGroups?: true;
}

export interface Match<M = Mark, P = Person> {
  readonly mark: M;
  readonly people: readonly P[];
  readonly weakness: string | undefined;
}

export interface Matching<M = Mark, P = Person> {
  readonly matches: readonly Match<M, P>[];
  /** Results that fit several rows, or that share a row with another result. */
  readonly doubts: readonly Match<M, P>[];
  readonly unmatched: readonly M[];
}

export function wordsOf(name: string | undefined): string[] {
  const plain = (name ?? "").normalize("NFKD").replaceAll(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for "Okafor, Ada" and "Ada Okafor". */
export function nameKey(name: string | undefined): string {
  return wordsOf(name).sort().join(" ");
}

export function namesDisagree({ origin }: Pick<Owner, "origin">, person: Pick<Person, "name">): boolean {
  const [ours, theirs] = [wordsOf(origin.name), wordsOf(person.name)];
  // Blind marking calls everyone "Participant".
  const isBlind = /^(participant|teilnehmer)/i.test(origin.name ?? "");
  // Canvas runs the parts of a name together.
  const isOurs = (word: string): boolean => (origin.layout === "canvas" ? ours.join("") : ours).includes(word);
  return !isBlind && ours.length > 0 && theirs.length > 0 && !theirs.some(isOurs);
}

const localPart = (email: Key): Key => email?.split("@")[0];
const nameOnlyIn = ({ origin }: Owner, layout: string): Key => (origin.layout === layout ? origin.name : undefined);
const brightspaceNumber = ({ origin }: Owner): Key => (origin.layout === "brightspace" ? origin.ids.userId : undefined);
const withName = (key: Key, name: Key): Key => key && `${comparableKey(key)} ${nameKey(name)}`;

/** A cell may hold a term's keys, with semicolons between. `assignment/key` is for one assignment alone. */
export const BY_OWN_KEY: Rule = {
  ofMark: ({ student, assignment }) => [student, `${assignment}/${student}`],
  ofPerson: ({ row }) => [row.get(OWN_KEY_COLUMN), ...row.get(OWN_KEY_COLUMN).split(/\s*;\s*/)],
  isForGroups: true,
};

/** The rules that rest on a key which both sides have. */
export const SURE_RULES: readonly Rule[] = [
  {
    ofMark: ({ origin }, format) => [format === "canvas" && origin.layout === format ? origin.ids.userId : undefined],
    ofPerson: ({ number }) => [number],
  },
  // A member of a group is known to be a participant. Their own result beats an earlier one for the whole team.
  {
    ofMark: ({ origin }, format) => [format === "moodle" && origin.group ? origin.ids.participantId : undefined],
    ofPerson: ({ number }) => [number],
    checksNames: true,
  },
  // A team's folder in Moodle has the group's name and number, and the number may also be some participant's.
  {
    ofMark: (mark) => [headingKey(nameOnlyIn(mark, "moodle") ?? "")],
    ofPerson: ({ group = "" }) => [isDefaultGroup(group) ? undefined : headingKey(group)],
    isForGroups: true,
  },
  {
    ofMark: ({ origin }, format) => [format === "moodle" ? origin.ids.participantId : undefined],
    ofPerson: ({ number }) => [number],
    checksNames: true,
  },
  { ofMark: ({ origin: { ids } }) => [ids.username, ids.email], ofPerson: ({ username, email }) => [username, email] },
  { ofMark: ({ origin }) => [origin.ids.sid], ofPerson: ({ sid }) => [sid], checksNames: true },
  {
    ofMark: (mark) => [mark.origin.ids.rosterId ?? portableKey(mark)],
    ofPerson: ({ username, sid, email, number }) => [username, sid, email, number],
    checksNames: true,
  },
];

export const WEAK_RULES: readonly Rule[] = [
  {
    ofMark: (mark) => [withName(brightspaceNumber(mark), mark.origin.name)],
    ofPerson: ({ sid, username, name }) => [withName(sid, name), withName(username, name)],
    weakness: "by the number in the download",
  },
  {
    ofMark: (mark) => [
      mark.origin.ids.username,
      localPart(mark.origin.ids.email),
      mark.origin.ids.github,
      portableKey(mark),
    ],
    ofPerson: ({ username, email }) => [localPart(username), localPart(email)],
    checksNames: true,
    weakness: "by a GitHub login or the start of an address",
  },
  // Brightspace's download has no key that its gradebook has, and Classroom's roster may hold names.
  {
    ofMark: (mark) => [nameKey(nameOnlyIn(mark, "brightspace") ?? mark.origin.ids.rosterId)],
    ofPerson: ({ name }) => [nameKey(name)],
    weakness: "by name, which only one student has",
  },
  // Last, since the number may by chance be the student number of someone with the same surname.
  {
    ofMark: (mark) => [brightspaceNumber(mark)],
    ofPerson: ({ sid, username }) => [sid, username],
    checksNames: true,
    weakness: "by the number in the download and a part of the name",
  },
];

function comparable(keys: readonly Key[]): string[] {
  return keys.flatMap((key) => (key ? [comparableKey(key)] : []));
}

function indexFor<P extends Person>(keysOf: (person: P) => readonly Key[], people: readonly P[]): Map<string, Set<P>> {
  const index = new Map<string, Set<P>>();
  for (const person of people) {
    for (const key of comparable(keysOf(person))) index.set(key, (index.get(key) ?? new Set()).add(person));
  }
  return index;
}

export function matchAll<M extends Owner, P extends Person>(
  marks: readonly M[],
  people: readonly P[],
  format: Gradebook | undefined,
  rules: readonly Rule<M, P>[] = [BY_OWN_KEY, ...SURE_RULES, ...WEAK_RULES],
): Matching<M, P> {
  const matches: Match<M, P>[] = [];
  const doubts: Match<M, P>[] = [];
  const unmatched = new Set(marks);
  const taken = new Set<P>();
  for (const rule of rules) {
    const index = indexFor(rule.ofPerson, people);
    const claims = [...unmatched].flatMap((mark): Match<M, P>[] => {
      const found = new Set(comparable(rule.ofMark(mark, format)).flatMap((key) => [...(index.get(key) ?? [])]));
      const isOther = (person: P): boolean =>
        (rule.checksNames && namesDisagree(mark, person)) || rule.excludes?.(mark, person) === true;
      const free = [...found].filter((person) => !taken.has(person) && !isOther(person));
      return free.length === 0 ? [] : [{ mark, people: free, weakness: rule.weakness }];
    });
    const claimants = new Map<P, number>();
    for (const person of claims.flatMap((claim) => claim.people))
      claimants.set(person, (claimants.get(person) ?? 0) + 1);
    for (const claim of claims) {
      const isAlone = claim.people.every((person) => claimants.get(person) === 1);
      const isSure = isAlone && (claim.people.length === 1 || rule.isForGroups);
      (isSure ? matches : doubts).push(claim);
      unmatched.delete(claim.mark);
    }
    for (const person of claimants.keys()) taken.add(person);
  }
  return { matches, doubts, unmatched: [...unmatched] };
}

/** What is known of who someone is, gathered from a roster's row and from results. */
import { comparableKey } from "../intake/spreadsheet.ts";
import { nameKey, wordsOf } from "../report/gradebook/match.ts";
import type { Claim } from "./bare-keys.ts";
import { canvasNumber, formsOfName } from "./match-roster.ts";
import type { RosterPerson } from "./roster.ts";

/** Nobody has two of one of these, and nobody types them. */
const FIXED_KINDS = ["canvas", "brightspace", "username"] as const;
/** Nobody has two of these either, but one may be mistyped or changed. */
const TYPED_KINDS = ["sid", "github"] as const;
const SHORTEST_WITH_TYPO = 5;

/** A `handle` is any key that may be a folder's name, and a `stem` is that or the start of an address. */
export type Kind = (typeof FIXED_KINDS)[number] | (typeof TYPED_KINDS)[number] | "handle" | "stem" | "name";
type Keys = Partial<Record<Kind, readonly (string | undefined)[]>>;

function isLetterMore(longer: string, shorter: string): boolean {
  if (longer.length !== shorter.length + 1 || longer.length < SHORTEST_WITH_TYPO) return false;
  return [...longer].some((letter, at) => /\D/.test(letter) && longer.slice(0, at) + longer.slice(at + 1) === shorter);
}

export class Identity {
  private readonly keys = new Map<Kind, Set<string>>();
  /** The words of each name. */
  private readonly names: string[][] = [];
  /** The words and numbers of each name and stem. */
  private readonly parts: string[][] = [];

  static ofClaim(claim: Claim): Identity {
    const { student, bareKey, origin } = claim;
    const { username, sid, email, github, rosterId, userId } = origin.ids;
    const brightspace = origin.layout === "brightspace" ? userId : undefined;
    const handle = [username, sid, email, github, rosterId, bareKey, bareKey && student];
    const keys = { canvas: [canvasNumber(claim)], brightspace: [brightspace], username: [username], sid: [sid] };
    return new Identity({ ...keys, github: [github], handle }, origin.name);
  }

  static ofPerson({ canvas, username, sid, email, github, name }: RosterPerson): Identity {
    const handle = [username, sid, email, github];
    return new Identity({ canvas: [canvas], username: [username], sid: [sid], github: [github], handle }, name);
  }

  constructor(keys: Keys, name?: string) {
    const stem = keys.handle?.flatMap((key) => key?.split("@")[0] || []) ?? [];
    const all: Keys = { ...keys, stem, name: formsOfName(name) };
    for (const [kind, values] of Object.entries(all)) {
      this.keys.set(kind as Kind, new Set(values.flatMap((value) => (value ? comparableKey(value) : []))));
    }
    if (nameKey(name) !== "") this.names.push(wordsOf(name));
    const partsOf = (text: string | undefined): string[] =>
      wordsOf(text).flatMap((word) => word.match(/\d+|\D+/g) ?? []);
    this.parts.push(...[name, ...stem].map(partsOf).filter((parts) => parts.length > 0));
  }

  keysOf(kind: Kind): string[] {
    return [...(this.keys.get(kind) ?? [])];
  }

  add(other: Identity): void {
    for (const [kind, keys] of other.keys) this.keys.set(kind, new Set([...this.keysOf(kind), ...keys]));
    const isNewTo = (known: readonly string[][]) => (words: string[]) => !known.map(String).includes(String(words));
    this.names.push(...other.names.filter(isNewTo(this.names)));
    this.parts.push(...other.parts.filter(isNewTo(this.parts)));
  }

  bothHave(other: Identity, kind: Kind): boolean {
    return Boolean(this.keys.get(kind)?.size && other.keys.get(kind)?.size);
  }

  shares(other: Identity, kind: Kind): boolean {
    return this.keysOf(kind).some((key) => other.keys.get(kind)?.has(key));
  }

  isSurelyNot(other: Identity): boolean {
    return this.differsIn(other, FIXED_KINDS);
  }

  hasOtherKeyThan(other: Identity): boolean {
    return this.differsIn(other, [...FIXED_KINDS, ...TYPED_KINDS]);
  }

  /** Whether both have names, with no word in common. Canvas runs a name's words together. */
  hasOtherNameThan(other: Identity): boolean {
    const isIn = (a: Identity, b: Identity): boolean =>
      a.names
        .flat()
        .some((word) => b.names.some((words) => (words.length > 1 ? words : words.join("")).includes(word)));
    return this.bothHave(other, "name") && !isIn(this, other) && !isIn(other, this);
  }

  /** As `ada` looks like `ada-final` and Ada Okafor, and `aokafr` like `aokafor`. */
  looksLike(other: Identity): boolean {
    const isWithin = (a: string[], b: string[]): boolean =>
      a.every((part) => b.includes(part)) || isLetterMore(b.join(""), a.join(""));
    const isAlike = (a: string[]): boolean => other.parts.some((b) => isWithin(a, b) || isWithin(b, a));
    return this.shares(other, "name") || this.parts.some(isAlike);
  }

  private differsIn(other: Identity, kinds: readonly Kind[]): boolean {
    return kinds.some((kind) => this.bothHave(other, kind) && !this.shares(other, kind));
  }
}

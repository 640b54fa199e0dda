// Weighs what two works share. Honest solutions to a small task often agree in half or more of their shapes, but
// seldom in nearly all, and almost never in their sentences. So shapes count for more the closer the match is to
// exact, and the further the code is from the obvious way. Phrases count as far as one side's code is contained in the
// other's, so adding work of one's own does not hide them. Both count for less when others in the class have them too.

import type { Families } from "./families.ts";
import { containment, type HashSet, intersection, likeness, union } from "./hash-set.ts";
import type { Role } from "./own-work.ts";
import type { ComparedWork, Part } from "./parts.ts";

export interface Comparison {
  /** The work of the lower rank. */
  readonly a: ComparedWork;
  readonly b: ComparedWork;
  /** The weight of what they share, where 1 is just enough to flag them. */
  readonly evidence: number;
  readonly score: number;
  readonly matches: readonly Match[];
}

/** The parts of one role that resemble the other work. */
export interface Match {
  readonly role: Role;
  readonly a: Side;
  readonly b: Side;
}

interface Side {
  readonly parts: readonly Part[];
  readonly shapes: HashSet;
  readonly phrases: HashSet;
}

const WEIGHT_TO_FLAG = 30;
/** Parts match when one has this share of its shapes in the other. */
const MATCHING_CONTAINMENT = 0.5;
/** Agreement in up to this share of shapes counts for nothing. */
const HONEST_AGREEMENT = 0.5;
/** The weight of a shape made of known idioms. A task dictates its solution more than it does the choice of tests. */
const OBVIOUS_SHAPE_WEIGHT: Record<Role, number> = { solution: 0.03, support: 0.17 };
/** Novelty adds to a shape's weight by its square, up to the weight of a phrase, which is 1. */
const NOVELTY_GAIN = 2;
const CROWD_DISCOUNT = { perMember: 0.05, most: 0.4 };

export function compare(a: ComparedWork, b: ComparedWork, families: Families): Comparison {
  const matches = (["solution", "support"] as const).flatMap((role) => matchOf(a, b, role) ?? []);
  const weight = sum(matches, (match) => weightOfShapes(match, families) + weightOfPhrases(match, families));
  const shared = sum(matches, (match) => intersection(match.a.shapes, match.b.shapes).length);
  const possible = sum(matches, (match) => Math.min(match.a.shapes.length, match.b.shapes.length));
  return { a, b, evidence: weight / WEIGHT_TO_FLAG, score: shared / Math.max(1, possible), matches };
}

export function isFlagged({ evidence }: Comparison): boolean {
  return evidence >= 1;
}

function matchOf(a: ComparedWork, b: ComparedWork, role: Role): Match | undefined {
  const partsOfA = a.parts.filter((part) => part.role === role);
  const partsOfB = b.parts.filter((part) => part.role === role);
  const resembling = partsOfA.flatMap((inA) =>
    partsOfB.filter((inB) => containment(inA.shapes, inB.shapes) >= MATCHING_CONTAINMENT).map((inB) => ({ inA, inB })),
  );
  if (resembling.length === 0) return undefined;
  return { role, a: sideOf(resembling.map(({ inA }) => inA)), b: sideOf(resembling.map(({ inB }) => inB)) };
}

function sideOf(repeated: readonly Part[]): Side {
  const parts = [...new Set(repeated)];
  return {
    parts,
    shapes: union(parts.map(({ shapes }) => shapes)),
    phrases: union(parts.map(({ phrases }) => phrases)),
  };
}

function weightOfShapes(match: Match, families: Families): number {
  const { role, a, b } = match;
  const novelty = Math.min(noveltyOf(a), noveltyOf(b));
  const perShape = Math.min(1, OBVIOUS_SHAPE_WEIGHT[role] + NOVELTY_GAIN * novelty ** 2);
  const outsiders = outsidersHolding(intersection(a.shapes, b.shapes), match, families);
  const rarity = sum(outsiders, (count) => 1 / (1 + Math.log2(1 + count) / 2));
  const weight = withDiminishingReturns(rarity * perShape) * closeness(likeness(a.shapes, b.shapes));
  return weight * (1 - crowdDiscountOf(match, families));
}

/** A crowd with one solution may have found the obvious way. A crowd with one set of tests has no such excuse. */
function crowdDiscountOf({ role, a, b }: Match, families: Families): number {
  if (role !== "solution") return 0;
  const beyondThePair = Math.max(2, ...[...a.parts, ...b.parts].map(families.sizeOf)) - 2;
  return Math.min(CROWD_DISCOUNT.most, beyondThePair * CROWD_DISCOUNT.perMember);
}

/** Two long files in the same style share many shapes, so length alone must not make up for a loose match. */
function withDiminishingReturns(weight: number): number {
  return Math.min(weight, Math.sqrt(weight * WEIGHT_TO_FLAG));
}

function weightOfPhrases(match: Match, families: Families): number {
  const outsiders = outsidersHolding(intersection(match.a.phrases, match.b.phrases), match, families);
  return sum(outsiders, (count) => 1 / (1 + count)) * closeness(containment(match.a.shapes, match.b.shapes));
}

/** Rises from 0 at honest agreement to 1 at an exact match, slowly at first. */
function closeness(agreement: number): number {
  return (Math.max(0, agreement - HONEST_AGREEMENT) / (1 - HONEST_AGREEMENT)) ** 2;
}

/** For each shared hash, the number of other families that have it. */
function outsidersHolding(shared: readonly number[], { a, b }: Match, families: Families): number[] {
  const foundersOfA = new Set(a.parts.map(families.founderOf));
  const ownFamilies = b.parts.some((part) => foundersOfA.has(families.founderOf(part))) ? 1 : 2;
  return shared.map((hash) => Math.max(0, families.countHolding(hash) - ownFamilies));
}

function noveltyOf({ parts }: Side): number {
  const passages = parts.flatMap((part) => part.passages);
  return sum(passages, ({ novelty, shapes }) => novelty * shapes.length) / sum(passages, ({ shapes }) => shapes.length);
}

function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

// A course's starter is not byte for byte ours, and a small class cannot show what is common. So rather than subtract
// what we know to be given, start from what the student was asked to write, and follow the calls from there.

import { plainName } from "../../languages/types.ts";
import type { Passage } from "./passages.ts";

/** `solution` is an assigned function or a helper of one. `support` is the rest, which a course might have given. */
export type Role = "solution" | "support";

export function identityOf({ owner, name }: Passage): string {
  return `${plainName(owner ?? "")}.${plainName(name)}`;
}

export function isAssigned(passage: Passage, assigned: ReadonlySet<string>): boolean {
  return !passage.isTest && assigned.has(plainName(passage.name));
}

/** The passages that the student wrote for this assignment. `assigned` holds plain names. */
export function ownWork(
  passages: readonly Passage[],
  starter: readonly Passage[],
  assigned: ReadonlySet<string>,
): Map<Passage, Role> {
  const callsAssigned = (passage: Passage) => callsAny(passage, assigned);

  // A starter's test that does not yet call an assigned function may be a blank for the student to fill in.
  const isComplete = (passage: Passage) => (passage.isTest ? callsAssigned(passage) : !isAssigned(passage, assigned));
  const given = new Set(starter.filter((passage) => passage.name !== "" && isComplete(passage)).map(identityOf));
  const unknown = passages.filter((passage) => !given.has(identityOf(passage)));
  if (assigned.size === 0) return new Map(unknown.map((passage) => [passage, "support"]));

  const functions = unknown.filter((passage) => passage.name !== "" && !passage.isTest);
  const answers = functions.filter((passage) => isAssigned(passage, assigned));
  const helpers = functions.filter((passage) => !isAssigned(passage, assigned));
  const waysIn = new Set([...assigned, ...helpers.filter(callsAssigned).map(({ name }) => plainName(name))]);
  const tests = unknown.filter((passage) => passage.isTest);
  const newTests = tests.filter((test) => callsAny(test, waysIn));

  // What the older tests exercise came with them, even if our starter lacks it.
  const testedEarlier = new Set(tests.filter((test) => !callsAny(test, waysIn)).flatMap(callsOf));
  const newHelpers = helpers.filter(({ name }) => !testedEarlier.has(plainName(name)));

  const roles = new Map<Passage, Role>();
  for (const passage of withCallees(newTests, newHelpers)) roles.set(passage, "support");
  for (const passage of withCallees(answers, newHelpers)) roles.set(passage, "solution");
  return roles;
}

function callsOf({ isTest, signature, tokens }: Passage): string[] {
  // A test that names a fixture in its signature calls the fixture's constructor.
  const fixtures = isTest ? signature.filter((token) => token.kind === "name") : [];
  return [...fixtures, ...tokens.filter((token) => token.called)].map((token) => plainName(token.text));
}

function callsAny(passage: Passage, names: ReadonlySet<string>): boolean {
  return callsOf(passage).some((name) => names.has(name));
}

/** Calls are matched by name alone. Across files, a library's `join` would pass for a given function of that name. */
function withCallees(roots: readonly Passage[], helpers: readonly Passage[]): Set<Passage> {
  const reached = new Set(roots);
  // A set's iterator also visits what is added on the way.
  for (const caller of reached) {
    const calls = new Set(callsOf(caller));
    for (const helper of helpers) {
      if (helper.place.file === caller.place.file && calls.has(plainName(helper.name))) reached.add(helper);
    }
  }
  return reached;
}

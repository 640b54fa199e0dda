/** What the source of the student's class tells that running it cannot. */
import { codeOnly } from "../../languages/braces.ts";
import type { FunctionOutline } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";
import { functionsWritten } from "../style/of-submission.ts";
import type { Fixture } from "./description.ts";

/** An operation's definitions in the class that has the most of them. A class of nodes may have some of the same names. */
async function definitionsOf<State>(
  { submission, rules }: Fixture<State>,
  operation: string,
): Promise<FunctionOutline[]> {
  const functions = await submission.outline();
  const named = (id: string): FunctionOutline[] =>
    functions.filter(({ kind, name }) => kind === "function" && plainName(name) === plainName(submission.nameOf(id)));
  const count = ({ owner }: FunctionOutline): number =>
    Object.keys(rules.operations).filter((id) => named(id).some((found) => found.owner === owner)).length;
  const [best] = Object.keys(rules.operations)
    .flatMap(named)
    .toSorted((a, b) => count(b) - count(a));
  return named(operation).filter(({ owner }) => owner === best?.owner || owner === undefined);
}

/** The other operations that an operation's own body calls. */
export async function calleesOf<State>(fixture: Fixture<State>, operation: string): Promise<string[]> {
  const { submission, rules } = fixture;
  const called = (await definitionsOf(fixture, operation)).flatMap(({ file, bodyStart, bodyEnd, mentions }) => {
    const body = codeOnly(submission.code.find(({ path }) => path === file)?.text ?? "").slice(bodyStart, bodyEnd);
    return (body.match(/\w+(?=\s*\()/g) ?? []).filter((name) => mentions.has(name)).map(plainName);
  });
  return Object.keys(rules.operations).filter(
    (id) => id !== operation && called.includes(plainName(submission.nameOf(id))),
  );
}

/** False if its body only throws, or returns a constant or a parameter, or is still the starter's. */
export async function isWritten<State>(fixture: Fixture<State>, operation: string): Promise<boolean> {
  const definitions = await definitionsOf(fixture, operation);
  const written = await functionsWritten(fixture.submission);
  const isDefined = ({ name, owner }: { name: string; owner?: string | undefined }): boolean =>
    definitions.some((found) => found.name === name && found.owner === owner);
  // One that answers calls and cannot be found is inherited, or made in some way that an outline does not show.
  return definitions.length === 0 || written.some(isDefined);
}

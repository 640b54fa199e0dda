/** The edits to try on a failing submission, likeliest first. */

import { hasExtension } from "../../languages/files.ts";
import type { Language } from "../../languages/language.ts";
import { type Mutant, mutantsOf, spreadOut } from "../../languages/mutation/mutants.ts";
import { FORMAT_RULES, LINE_END_RULES, rulesFor } from "../../languages/mutation/output-rules.ts";
import { outsideStarter } from "../../languages/mutation/own-code.ts";
import { USUAL_RULES } from "../../languages/mutation/rules.ts";
import { LIKELY_RULES, VARIABLE_RULES, WIDER_RULES } from "../../languages/mutation/wider-rules.ts";
import { outline } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { SourceFile } from "../../result/source.ts";

const MOST_LINES_FOLLOWED = 2;

/** The functions that the failing calls can reach. Empty where a whole program was run. */
async function suspectsIn(
  language: Language,
  code: readonly SourceFile[],
  evidence: readonly Evidence[],
): Promise<Set<string>> {
  const functions = await outline(language.syntax, code);
  const calls = evidence.flatMap((piece) => (piece.kind === "calls" ? piece.calls : []));
  const suspects = new Set(calls.map(({ name }) => plainName(name)));
  for (const name of suspects) {
    const mentioned = functions.flatMap((found) => (plainName(found.name) === name ? [...found.mentions] : []));
    for (const other of mentioned) suspects.add(plainName(other));
  }
  return suspects;
}

/** `evidence` is that of the failing checks. */
export async function candidateEdits(
  language: Language,
  sources: readonly SourceFile[],
  starter: readonly SourceFile[],
  evidence: readonly Evidence[],
): Promise<Mutant[]> {
  const code = sources.filter((file) => hasExtension(file, language.extensions));
  const outputs = evidence.filter((piece) => piece.kind === "transcript");
  const wrongLines = outputs.map(({ expected: [expected = ""], actual: [actual = ""] }) => ({ expected, actual }));
  const usual = await mutantsOf(language, code, USUAL_RULES);
  const ofKinds = (...kinds: readonly Mutant["kind"][]): Mutant[] => usual.filter(({ kind }) => kinds.includes(kind));
  const ofOutput = (rules: typeof USUAL_RULES): Promise<Mutant[]> =>
    mutantsOf(language, outputs.length > 0 ? code : [], rules);
  const tiers = [
    await ofOutput(wrongLines.slice(0, MOST_LINES_FOLLOWED).flatMap(rulesFor)),
    await ofOutput(LINE_END_RULES),
    [...ofKinds("boundary"), ...(await mutantsOf(language, code, LIKELY_RULES))],
    [...ofKinds("constant", "statement"), ...(await ofOutput(FORMAT_RULES))],
    ofKinds("operator", "argument"),
    await mutantsOf(language, code, WIDER_RULES),
    await mutantsOf(language, code, VARIABLE_RULES),
  ];
  const all = tiers.flatMap(spreadOut);
  const keys = all.map(({ file, line, before, after }) => JSON.stringify([file, line, before, after]));
  const firstPlaces = new Map([...keys.entries()].reverse().map(([at, key]) => [key, at]));
  const distinct = all.filter((_, at) => firstPlaces.get(keys[at] ?? "") === at);
  const suspects = await suspectsIn(language, code, evidence);
  const isUnlikely = (edit: Mutant): number => Number(!suspects.has(plainName(edit.function ?? "")));
  return (await outsideStarter(distinct, language, code, starter)).toSorted((a, b) => isUnlikely(a) - isUnlikely(b));
}

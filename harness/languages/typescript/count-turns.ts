import { treeReader } from "../syntax.ts";
import { typescriptSyntax } from "./syntax.ts";

const LOOPS = ["for_statement", "for_in_statement", "while_statement", "do_statement"];

/**
 * Makes each loop of a bundle report its turns, so that an endless one is stopped at the same turn on any machine, and
 * the process lives on. Every line keeps its number.
 */
export async function countingTurns(bundle: string): Promise<string> {
  const read = await treeReader(typescriptSyntax);
  const insertions = read(bundle, (root) =>
    root
      .descendantsOfType(LOOPS)
      .flatMap((loop) => loop?.childForFieldName("body") ?? [])
      .flatMap(({ startIndex, endIndex }) => [
        { at: startIndex, text: "{fairmarkWindow.turn();" },
        { at: endIndex, text: "}" },
      ]),
  );
  return insertions
    .toSorted((a, b) => b.at - a.at)
    .reduce((text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at), bundle);
}

import { type SyntaxNode, treeReader } from "../syntax.ts";
import { typescriptSyntax } from "./syntax.ts";

const LOOPS = ["for_statement", "for_in_statement", "while_statement", "do_statement"];
const FUNCTIONS = ["function_declaration", "function_expression", "arrow_function", "method_definition"];

/** Makes the body of each node of these types start with `call`. Every line keeps its number. */
async function calling(bundle: string, types: string[], call: string): Promise<string> {
  const read = await treeReader(typescriptSyntax);
  const around = ({ type, startIndex, endIndex, parent }: SyntaxNode) => {
    if (type === "statement_block" && FUNCTIONS.includes(parent?.type ?? ""))
      return [{ at: startIndex + 1, text: `${call};` }];
    const isExpression = parent?.type === "arrow_function";
    return [
      { at: startIndex, text: isExpression ? `(${call},` : `{${call};` },
      { at: endIndex, text: isExpression ? ")" : "}" },
    ];
  };
  const insertions = read(bundle, (root) =>
    root
      .descendantsOfType(types)
      .flatMap((node) => node?.childForFieldName("body") ?? [])
      .flatMap(around),
  );
  return insertions
    .toSorted((a, b) => b.at - a.at)
    .reduce((text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at), bundle);
}

/** Makes each loop report its turns, so that an endless one is stopped at the same turn on any machine, and the process lives on. */
export function countingTurns(bundle: string): Promise<string> {
  return calling(bundle, LOOPS, "fairmarkWindow.turn()");
}

/** Makes each turn of a loop and each call report a step. */
export function countingSteps(bundle: string): Promise<string> {
  return calling(bundle, [...LOOPS, ...FUNCTIONS], "fairmarkStep()");
}

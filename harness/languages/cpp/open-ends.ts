/** An operation that runs off its end returns whatever a register held, which differs from one compiler to the next. */
import type { SourceFile } from "../../result/source.ts";
import { type Api, namedOperations } from "../api.ts";
import { type Edit, edited } from "../files.ts";
import { type FunctionOutline, outline } from "../syntax.ts";
import { cppNaming } from "./naming.ts";
import { cppSyntax } from "./syntax.ts";

/** `reported`: the driver says that nothing was returned. `harmless`: the caller gets false, or its own stream back. */
type Result = "reported" | "harmless";

function lastResort(file: SourceFile, found: FunctionOutline, result: Result): string | undefined {
  const [beforeName = ""] = file.text.slice(found.start, found.bodyStart).split(/\boperator\b|\(/);
  const stream = /ostream\s*&/.test(beforeName) ? /&\s*(\w+)/.exec(found.parameters[0] ?? "")?.[1] : undefined;
  const harmless = /\bbool\b/.test(beforeName) ? "false" : stream;
  return harmless && (result === "reported" ? "::fairmark::NoValue()" : harmless);
}

/** Ends each declared operation with a return, so that a forgotten one is charged to the operation and nowhere else. */
export async function withClosedEnds(sources: readonly SourceFile[], api: Api, result: Result): Promise<SourceFile[]> {
  const names = namedOperations(cppNaming, api)
    .filter(({ role, returns }) => role || returns === "boolean" || returns === "bool")
    .map(({ name }) => name);
  const operations = (await outline(cppSyntax, sources)).filter(
    ({ name, kind }) => kind === "function" && names.includes(name),
  );
  return sources.map((file) => {
    const edits = operations.flatMap((found): Edit[] => {
      const closingBrace = found.bodyEnd - 1;
      const value = found.file === file.path && file.text[closingBrace] === "}" && lastResort(file, found, result);
      return value ? [{ start: closingBrace, end: closingBrace, text: ` return ${value}; ` }] : [];
    });
    return edited(file, edits);
  });
}

import type { Diagnostic } from "../result/calls.ts";
import type { Place, SourceFile } from "../result/source.ts";
import { codeOnly, unbalancedBody } from "./braces.ts";
import { type Edit, edited, withFiles } from "./files.ts";
import type { Repair } from "./language.ts";
import { type FunctionOutline, outline, type Syntax, type SyntaxNode, treeReader } from "./syntax.ts";

/** Each round mends at least one error. Code with more separate errors than this is reported as not compiling. */
export const MOST_REPAIR_ROUNDS = 12;

export interface RepairRules {
  readonly syntax: Syntax;
  /** Types of node whose children are declarations, any one of which can be removed by itself. */
  readonly containers: readonly string[];
  /** What to put in place of `body`: one line that stops the run and says that `name` did not compile. */
  stub(name: string, body?: string): string;
}

/** A scratch copy of the sources, from which the parts that do not compile are taken out one by one. */
export class RepairableSources {
  readonly repairs: Repair[] = [];

  constructor(
    public sources: readonly SourceFile[],
    private readonly rules: RepairRules,
  ) {}

  /** Takes out the code that each error is about. Returns false if none of them could be placed. */
  async repair(errors: readonly Diagnostic[]): Promise<boolean> {
    const before = this.repairs.length;
    const stubbedNow: Place[] = [];
    for (const diagnostic of errors) {
      const { place } = diagnostic;
      const file = this.sources.find(({ path }) => path === place?.file);
      if (place === undefined || file === undefined || stubbedNow.some((span) => covers(span, place))) continue;
      const isUnbalanced = this.stubUnbalancedBody(file, diagnostic);
      // The errors that follow an unmatched brace are only its echoes.
      if (isUnbalanced) break;
      const span = (await this.repairFunction(file, place, diagnostic)) ?? (await this.remove(file, place, diagnostic));
      if (span !== undefined) stubbedNow.push(span);
    }
    return this.repairs.length > before;
  }

  /** Adds the semicolon that is missing from the end of a declaration's line. Removing the line would break its users. */
  endStatement(diagnostic: Diagnostic): boolean {
    const file = this.sources.find(({ path }) => path === diagnostic.place?.file);
    if (file === undefined) return false;
    const upToLine = codeOnly(file.text).split("\n").slice(0, diagnostic.place?.line).join("\n").trimEnd();
    if (upToLine.endsWith(";")) return false;
    this.apply(file, { start: upToLine.length, end: upToLine.length, text: ";" }, { kind: "corrected", diagnostic });
    return true;
  }

  private apply(file: SourceFile, edit: Edit, repair: Repair): void {
    this.sources = withFiles(this.sources, [edited(file, [edit])]);
    this.repairs.push(repair);
  }

  /** Stubs out the function whose braces do not match, if `file` has one. */
  stubUnbalancedBody(file: SourceFile, diagnostic: Diagnostic): boolean {
    const body = unbalancedBody(file.text);
    if (body === undefined) return false;
    const { name } = body;
    const place = { file: file.path, line: file.text.slice(0, body.start).split("\n").length };
    const message = `the braces of ${name} do not match; the compiler says: ${diagnostic.message}`;
    this.apply(
      file,
      { ...body, text: this.rules.stub(name) },
      { kind: "function", name, diagnostic: { message, place } },
    );
    return true;
  }

  private async repairFunction(file: SourceFile, place: Place, diagnostic: Diagnostic): Promise<Place | undefined> {
    const broken = (await outline(this.rules.syntax, [file])).find((found) => covers(found, place));
    if (broken === undefined) return undefined;
    this.apply(file, this.editFor(file, broken), { kind: "function", name: broken.name, diagnostic });
    return broken;
  }

  /** An error that outlives the body is in the signature, and then the whole definition has to go. */
  private editFor(file: SourceFile, { name, start, bodyStart, bodyEnd }: FunctionOutline): Edit {
    const body = file.text.slice(bodyStart, bodyEnd);
    const stub = this.rules.stub(name, body);
    const isStubbed = body === stub;
    return isStubbed ? { start, end: bodyEnd, text: "" } : { start: bodyStart, end: bodyEnd, text: stub };
  }

  private async remove(file: SourceFile, place: Place, diagnostic: Diagnostic): Promise<Place | undefined> {
    const readTree = await treeReader(this.rules.syntax);
    const row = place.line - 1;
    const column = Math.max(0, file.text.split("\n")[row]?.search(/\S/) ?? 0);
    const found = readTree(file.text, (root) => {
      let node = root.descendantForPosition({ row, column });
      while (node?.parent && !this.rules.containers.includes(node.parent.type)) node = node.parent;
      if (!node?.parent || !node.isNamed || !isOneDeclaration(node)) return undefined;
      const span = { file: file.path, line: node.startPosition.row + 1, endLine: node.endPosition.row + 1 };
      return { span, edit: { start: node.startIndex, end: node.endIndex, text: "" } };
    });
    if (found === undefined || found.edit.start === found.edit.end) return undefined;
    this.apply(file, found.edit, { kind: "declaration", diagnostic });
    // A directive's node ends at the start of the next line.
    return file.text[found.edit.end - 1] === "\n" ? place : found.span;
  }
}

/** Several lines with a body, or that do not parse, may be a whole class. Its loss would hide the error behind "not found". */
function isOneDeclaration({ text, hasError }: SyntaxNode): boolean {
  return !text.trim().includes("\n") || !(hasError || codeOnly(text).includes("{"));
}

function covers(span: Place, place: Place): boolean {
  return span.file === place.file && span.line <= place.line && place.line <= (span.endLine ?? span.line);
}

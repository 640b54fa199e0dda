/** Takes what does not compile out of a scratch copy, as little as will do. */
import type { Diagnostic } from "../../result/calls.ts";
import type { SourceFile } from "../../result/source.ts";
import { type Edit, edited, withFiles } from "../files.ts";
import type { Repair } from "../language.ts";
import { RepairableSources, type RepairRules } from "../repair.ts";
import type { CompileError, CompileErrors, LackingMethod } from "./compiler.ts";
import { type Member, memberAt, membersIn, surplusOfBraces } from "./members.ts";
import { BODY_TYPES, javaSyntax } from "./syntax.ts";
import { readUnit } from "./units.ts";

const RULES: RepairRules = {
  syntax: javaSyntax,
  containers: ["program", ...BODY_TYPES],
  stub: (name) => `{ throw fairmark.Guard.notCompiled(${JSON.stringify(name)}); }`,
};
const LACKS_METHOD = "compiler.err.does.not.override.abstract";
const ENDS_TOO_SOON = "compiler.err.premature.eof";

/** An error, with the member that it is in. */
interface MemberError {
  readonly file: SourceFile;
  readonly member: Member;
  readonly diagnostic: Diagnostic;
}

export function diagnosticOf({ message, place }: CompileError): Diagnostic {
  return { message, ...(place && { place }) };
}

/** After a syntax error the compiler loses its way, and blames code that is sound. */
function firstOfEachFile(errors: readonly CompileError[]): CompileError[] {
  return errors.filter((error) => errors.find(({ place }) => place?.file === error.place?.file) === error);
}

/** The class that a file is there for. To remove it would hide its error behind "not found". */
function isMainClass({ file, member }: MemberError): boolean {
  const size = ({ start, end }: Member): number => end - start;
  return member.kind === "type" && membersIn(readUnit(file).code).every((other) => size(other) <= size(member));
}

export class Mender {
  private readonly copy: RepairableSources;
  private readonly addedMethods = new Set<string>();

  constructor(
    sources: readonly SourceFile[],
    private readonly essential: readonly SourceFile[],
  ) {
    this.copy = new RepairableSources(sources, RULES);
  }

  get sources(): readonly SourceFile[] {
    return this.copy.sources;
  }

  get repairs(): readonly Repair[] {
    return this.copy.repairs;
  }

  /** Tries each remedy in turn, the mildest first. Returns false if none applies. */
  async mend({ errors: all, areSyntax, lacking }: CompileErrors): Promise<boolean> {
    // A method may seem to be lacking only because of another error, so those go first.
    const errors = areSyntax ? firstOfEachFile(all) : all.filter(({ code }) => code !== LACKS_METHOD);
    return (
      this.stubBodies(errors) ||
      this.closeClass(errors) ||
      (await this.copy.repair(errors.map(diagnosticOf))) ||
      this.removeMembers(errors) ||
      this.addStubs(lacking) ||
      this.leaveOut(all)
    );
  }

  /** Leaves out each file with an error, unless it is essential. What uses it is stubbed in the next round. */
  leaveOut(errors: readonly CompileError[]): boolean {
    const dispensable = firstOfEachFile(errors).filter(
      ({ place }) => place !== undefined && !this.essential.some(({ path }) => path === place.file),
    );
    for (const error of dispensable) {
      this.copy.sources = this.sources.filter(({ path }) => path !== error.place?.file);
      this.copy.repairs.push({ kind: "declaration", diagnostic: diagnosticOf(error) });
    }
    return dispensable.length > 0;
  }

  /** One for each member that has an error, in the files whose braces match. */
  private memberErrorsOf(
    errors: readonly CompileError[],
    isWanted: (member: Member, offset: number) => boolean,
  ): MemberError[] {
    return this.sources.flatMap((file) => {
      const own = errors.filter(({ place }) => place?.file === file.path);
      const code = own.length > 0 ? readUnit(file).code : "";
      const found = new Map<number, MemberError>();
      for (const error of surplusOfBraces(code) === 0 ? own : []) {
        const member = memberAt(code, error.offset);
        if (member === undefined || found.has(member.start) || !isWanted(member, error.offset)) continue;
        found.set(member.start, { file, member, diagnostic: diagnosticOf(error) });
      }
      return [...found.values()];
    });
  }

  private edit(edits: readonly (Edit & { readonly path: string })[]): boolean {
    this.copy.sources = this.sources.map((file) =>
      edited(
        file,
        edits.filter(({ path }) => path === file.path),
      ),
    );
    return edits.length > 0;
  }

  private stubBodies(errors: readonly CompileError[]): boolean {
    const inBodies = this.memberErrorsOf(
      errors,
      ({ kind, bodyStart }, offset) => kind === "method" && offset >= bodyStart,
    );
    const edits = inBodies.flatMap(({ file, member: { name = "", bodyStart, end }, diagnostic }) => {
      const text = RULES.stub(name);
      if (file.text.slice(bodyStart, end) === text) return [];
      this.copy.repairs.push({ kind: "function", name, diagnostic });
      return [{ path: file.path, start: bodyStart, end, text }];
    });
    return this.edit(edits);
  }

  /** A file that has only lost the brace which ends its class is given one. */
  private closeClass(errors: readonly CompileError[]): boolean {
    const error = errors.find(({ code }) => code === ENDS_TOO_SOON);
    const file = this.sources.find(({ path }) => path === error?.place?.file);
    if (error === undefined || file === undefined || surplusOfBraces(readUnit(file).code) !== 1) return false;
    if (this.copy.stubUnbalancedBody(file, diagnosticOf(error))) return true;
    this.copy.sources = withFiles(this.sources, [{ path: file.path, text: `${file.text}\n}` }]);
    this.copy.repairs.push({ kind: "corrected", diagnostic: diagnosticOf(error) });
    return true;
  }

  private removeMembers(errors: readonly CompileError[]): boolean {
    const found = this.memberErrorsOf(errors, () => true).filter((broken) => !isMainClass(broken));
    const holds = (outer: MemberError, inner: MemberError): boolean =>
      outer.file === inner.file && outer.member.start < inner.member.start && inner.member.end <= outer.member.end;
    const outermost = found.filter((broken) => !found.some((other) => holds(other, broken)));
    for (const { diagnostic } of outermost) this.copy.repairs.push({ kind: "declaration", diagnostic });
    return this.edit(outermost.map(({ file, member: { start, end } }) => ({ path: file.path, start, end, text: "" })));
  }

  private addStubs(lacking: readonly LackingMethod[]): boolean {
    const key = ({ file, signature }: LackingMethod): string => `${file} ${signature}`;
    const fresh = lacking.filter((method) => !this.addedMethods.has(key(method)));
    for (const method of fresh) this.addedMethods.add(key(method));
    return this.edit(
      fresh.map(({ file, offset, name, signature }) => ({
        path: file,
        start: offset,
        end: offset,
        text: `${signature} { throw fairmark.Guard.missing("${name}"); } `,
      })),
    );
  }
}

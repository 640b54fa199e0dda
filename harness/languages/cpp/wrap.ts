/**
 * Puts a spec's faults round a class, whether it is the reference's or the student's. For each declared operation:
 *
 *   own_push    the class's own code, renamed
 *   real_push   what correct code does: own_push, or faults::mended::push where the student's is wrong
 *   push        what tests call: faults::push(object, arguments…), which may call real_push and get it wrong
 *
 * The object also gains a member `fault_state`, of the spec's type faults::State<Item>.
 */
import type { SourceFile } from "../../result/source.ts";
import type { NamedOperation } from "../api.ts";
import { type Edit, edited } from "../files.ts";
import { closestAncestor, type SyntaxNode, treeReader, withoutComments } from "../syntax.ts";
import { showsClass } from "./class-files.ts";
import { cppType } from "./naming.ts";
import { CLASS_TYPES, cppSyntax, declaredName } from "./syntax.ts";

interface Wrapping {
  readonly className: string;
  readonly operations: readonly NamedOperation[];
  readonly mended: readonly string[];
}

/** The grammar cannot read a friend declaration of this form. Tests are built without access control, so it can go. */
const TEMPLATE_FRIEND = /\bfriend\b[^;{}]*operator\s*<<\s*<[^;{}]*;/g;

function operationDeclaredBy(
  declarator: SyntaxNode,
  { className, operations }: Wrapping,
): [NamedOperation, SyntaxNode] | undefined {
  const declared = declaredName(declarator);
  if (declared === undefined) return undefined;
  const name = declared.name.text.replaceAll(/\s/g, "");
  const parameters = withoutComments(declarator.childForFieldName("parameters")?.namedChildren ?? [])
    .map(({ text }) => text)
    .filter((text) => text !== "void");
  const operation = operations.find((candidate) => {
    if (candidate.name !== name) return false;
    if (candidate.role === "text") return showsClass(parameters, className);
    return declared.owner === className && candidate.params.length === parameters.length;
  });
  return operation && [operation, declared.name];
}

/** `Item getSize()` builds for strings as long as nothing calls it, and fault code does. */
function asNumber(declarator: SyntaxNode): Edit[] {
  const type = declarator.parent?.childForFieldName("type");
  const parameters = closestAncestor(declarator, ["template_declaration"])?.childForFieldName("parameters");
  if (!type || !parameters?.descendantsOfType("type_identifier").some(({ text }) => text === type.text)) return [];
  return [{ start: type.startIndex, end: type.endIndex, text: "unsigned" }];
}

function methodWrapper({ id, name, params, returns }: NamedOperation, item: string, isMended: boolean): string {
  const type = cppType(returns, item);
  const parameters = params.map((param, index) => `${cppType(param, item)} a${index}`).join(", ");
  const args = params.map((_, index) => `a${index}`);
  // Reading operations are called on const objects, and students' own are not always marked const.
  const self = "const_cast<FairmarkSelf&>(*this)";
  const real = isMended
    ? `::faults::mended::${id}(${[self, ...args].join(", ")})`
    : `${self}.own_${id}(${args.join(", ")})`;
  const result = returns === "int" ? "unsigned" : type;
  const call = `::faults::${id}(${[self, ...args].join(", ")})`;
  return (
    `${result} real_${id}(${parameters}) const { return static_cast<${result}>(${real}); } ` +
    `${result} ${name}(${parameters}) const { ::fairmark::note_call("${id}"); return ${call}; }`
  );
}

function textWrapper({ id }: NamedOperation, isMended: boolean): string {
  const self = "const_cast<FairmarkSelf&>(object)";
  const own = `std::ostringstream text; text.copyfmt(format); std::ostream& out = text; own_${id}(out, ${self}); return text.str();`;
  const real = isMended ? `return ::faults::mended::${id}(${self});` : own;
  return (
    `static std::string real_${id}(const FairmarkSelf& object, const std::ostream& format) { ${real} } ` +
    `friend std::ostream& operator<<(std::ostream& out, const FairmarkSelf& object) { ::fairmark::note_call("${id}"); ` +
    `return out << ::faults::${id}(${self}, [&] { return real_${id}(object, out); }); }`
  );
}

function wrappers(definition: SyntaxNode, wrapping: Wrapping, present: ReadonlySet<string>): string {
  const templateParameter = definition.parent?.childForFieldName("parameters")?.descendantsOfType("type_identifier")[0];
  const item = templateParameter?.text ?? "std::string";
  const members = wrapping.operations.flatMap((operation) => {
    const isMended = wrapping.mended.includes(operation.id);
    if (!isMended && !present.has(operation.id)) return [];
    return operation.role === "text" ? textWrapper(operation, isMended) : methodWrapper(operation, item, isMended);
  });
  const state = `mutable ::faults::State<${item}> fault_state;`;
  return `public: typedef ${wrapping.className} FairmarkSelf; ${state} ${members.join(" ")} `;
}

export async function wrapClass(
  sources: readonly SourceFile[],
  header: SourceFile,
  wrapping: Wrapping,
): Promise<SourceFile[]> {
  const readTree = await treeReader(cppSyntax);
  const present = new Set<string>();
  const renamed = sources.map((original) => {
    const friends = [...original.text.matchAll(TEMPLATE_FRIEND)];
    const file = edited(
      original,
      friends.map(({ index, 0: found }) => ({ start: index, end: index + found.length, text: "" })),
    );
    const renames = readTree(file.text, (root) =>
      root.descendantsOfType("function_declarator").flatMap((declarator): Edit[] => {
        const [operation, name] = operationDeclaredBy(declarator, wrapping) ?? [];
        if (operation === undefined || name === undefined) return [];
        present.add(operation.id);
        const rename = { start: name.startIndex, end: name.endIndex, text: `own_${operation.id}` };
        return [rename, ...(operation.returns === "int" ? asNumber(declarator) : [])];
      }),
    );
    return edited(file, renames);
  });

  return renamed.map((file) => {
    if (file.path !== header.path) return file;
    const insertions = readTree(file.text, (root): Edit[] => {
      const definition = root
        .descendantsOfType(CLASS_TYPES)
        .find((node) => node.childForFieldName("name")?.text === wrapping.className && node.childForFieldName("body"));
      if (definition === undefined) return [];
      const closingBrace = definition.endIndex - 1;
      return [{ start: closingBrace, end: closingBrace, text: wrappers(definition, wrapping, present) }];
    });
    return edited(file, insertions);
  });
}

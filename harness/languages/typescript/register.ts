import type { SourceFile } from "../../result/source.ts";
import { type Edit, edited } from "../files.ts";
import { type SyntaxNode, treeReader } from "../syntax.ts";
import { formsOf } from "./functions.ts";
import type { Forms } from "./runtime/values.ts";
import type { FoundClass } from "./sources.ts";
import { CLASS_TYPES, typescriptSyntax } from "./syntax.ts";

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** A method that is written as an arrow function is not on the prototype, so each is shown to the runtime as it is made. */
function fieldEdits(id: string, declaration: SyntaxNode): Edit[] {
  return (declaration.childForFieldName("body")?.namedChildren ?? []).flatMap((member) => {
    const [name, value] = [member.childForFieldName("name"), member.childForFieldName("value")];
    if (name === null || value?.type !== "arrow_function") return [];
    const opening = `globalThis.fairmark.field("${id}", this, ${JSON.stringify(name.text)}, `;
    return [insertion(value.startIndex, opening), insertion(value.endIndex, ")")];
  });
}

function methodForms(declaration: SyntaxNode, file: SourceFile): [method: string, forms: Forms[]][] {
  const methods = typescriptSyntax.functions(declaration);
  const owner = declaration.childForFieldName("name")?.text;
  return methods
    .filter((method) => method.owner === owner)
    .map(({ name, parameters }) => [name, parameters.map(({ text }) => formsOf(text, file))]);
}

/** Hands each declared class to the runtime as soon as it exists, so it need not be exported. */
export async function registering(file: SourceFile, classes: readonly FoundClass[]): Promise<SourceFile> {
  if (classes.length === 0) return file;
  const readTree = await treeReader(typescriptSyntax);
  const edits = readTree(file.text, (root) =>
    classes.flatMap(({ id, name }) => {
      const declaration = root
        .descendantsOfType(CLASS_TYPES)
        .find((node) => node.childForFieldName("name")?.text === name);
      const forms = JSON.stringify(declaration ? methodForms(declaration, file) : []);
      const registration = `;globalThis.fairmark.register("${id}", ${name}, ${forms});`;
      if (declaration === undefined || declaration.hasError) return [insertion(file.text.length, `\n${registration}`)];
      return [...fieldEdits(id, declaration), insertion(declaration.endIndex, registration)];
    }),
  );
  return edited(file, edits);
}

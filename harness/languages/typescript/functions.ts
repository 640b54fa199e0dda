/** Changes a scratch copy so that the driver can call its functions, exported or not. */
import type { SourceFile } from "../../result/source.ts";
import type { FunctionOutline } from "../syntax.ts";
import { withGuardedTop } from "./guard-top.ts";
import type { Forms } from "./runtime/values.ts";

/** A parameter's annotation says which form it takes. With none, the way that it is used does. */
export function formsOf(parameter: string, file: SourceFile): Forms {
  const [name] = /\w*/.exec(parameter) ?? [];
  const aliases = [...file.text.matchAll(/\b(?:type|interface)\s+(\w+)\s*(?:=[^;\n]*|\{[^}]*)/g)];
  const used = aliases.filter(([, alias = ""]) => parameter.split(/\W+/).includes(alias));
  const type = [parameter, ...used.map(([text]) => text)].join(" ");
  const isUsedAsMap =
    !parameter.includes(":") && new RegExp(`\\b${name}\\.(get|has|keys|values|entries)\\(`).test(file.text);
  return {
    bigint: /\bbigint\b/i.test(type),
    map: /Map\s*</.test(type) || isUsedAsMap,
    setAsArray: /\[\]|Array\s*</.test(type) && !/Set\s*</.test(type),
    undefined: /\?|\bundefined\b/.test(type) && !/\bnull\b/.test(type),
  };
}

/** `offered` are the definitions in this file, by the spec's name for each. */
export async function offering(file: SourceFile, offered: readonly [string, FunctionOutline][]): Promise<SourceFile> {
  const offers = offered.map(([id, { name, owner, parameters }]) => {
    const holder = `(${owner}.${name} ? ${owner} : new ${owner}())`;
    const found = owner === undefined ? name : `(...args) => ${holder}.${name}(...args)`;
    const forms = JSON.stringify(parameters.map((parameter) => formsOf(parameter, file)));
    return `globalThis.fairmark.offer(${JSON.stringify(id)}, () => ${found}, ${forms});`;
  });
  const { text } = await withGuardedTop(file, { mayAsk: true, prints: false });
  return { path: file.path, text: offers.join("") + text.replace(/^#!/, "//") };
}

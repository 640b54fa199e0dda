/** A spec.ts is run without a type check, so a misspelt option would otherwise turn a rule off in silence. */
import { inspect } from "node:util";
import { suggestion } from "./schema-errors.ts";

export function requireOptions(
  owner: string,
  options: object,
  required: readonly string[],
  optional: readonly string[] = [],
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const keys = required.length > 0 ? required : optional.slice(0, 3);
    throw new Error(`${owner} must be an object such as { ${keys.join(", ")} }, and not ${inspect(options)}`);
  }
  const known = [...required, ...optional];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new Error(`${owner} has no option \`${unknown}\`${suggestion(unknown, known)}`);
  const missing = required.find((key) => Reflect.get(options, key) === undefined);
  if (missing !== undefined) throw new Error(`${owner} needs \`${missing}\``);
}

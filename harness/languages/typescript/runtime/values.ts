/** Values on their way to and from the grader, in the fields that harness/languages/driver.ts describes. */
import { types } from "node:util";
import { classNamesOf } from "./thrown.ts";

const MOST_WRITTEN = 4_000_000;
const DEEPEST = 100;

/** Where the language has two forms for a type, the one that a parameter asks for. */
export interface Forms {
  readonly bigint?: boolean;
  readonly map?: boolean;
  readonly setAsArray?: boolean;
  readonly undefined?: boolean;
}

/** The student's context has classes of its own, and `instanceof` knows no others. */
export type Realm = Pick<typeof globalThis, "Array" | "Map" | "Set" | "Object">;

type Opened = readonly [head: string, parts?: Iterable<unknown>];

function opened(value: unknown): Opened {
  if (value === null) return ["n"];
  if (value === undefined) return ["xundefined"];
  if (typeof value === "string") return [`s${value}`];
  if (typeof value === "boolean") return [`b${Number(value)}`];
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return [`i${value}`];
  if (typeof value === "number") return [`f${value}`];
  if (typeof value !== "object") return [`xa ${typeof value}`];
  if (Array.isArray(value) || types.isTypedArray(value)) return [`l${value.length}`, value];
  if (types.isSet(value)) return [`e${value.size}`, value];
  if (types.isMap(value)) return [`d${value.size}`, [...value].flat()];
  if (types.isPromise(value) || types.isGeneratorObject(value) || Symbol.iterator in value) {
    return [`xa ${Reflect.get(value, Symbol.toStringTag) ?? "collection"}`];
  }
  const entries = Object.entries(value);
  return [`r${entries.length}`, entries.flat()];
}

export class Values {
  private readonly objects: object[] = [];
  realm: Realm = globalThis;

  objectAt(number: string): object | undefined {
    return this.objects[Number(number)];
  }

  /** What a constructor made goes by its handle, even if its class extends Array. */
  hold(made: object): object {
    this.objects.push(made);
    return made;
  }

  decode(fields: readonly string[], forms: readonly Forms[] = []): unknown[] {
    const rest = fields.values();
    const values: unknown[] = [];
    for (const field of rest) values.push(this.read(field, rest, forms[values.length] ?? {}));
    return values;
  }

  /** Unless it is wanted `whole`, only an outermost array is opened, and any other object goes by its handle. */
  encode(value: unknown, whole: boolean): string[] {
    const written: string[] = [];
    let size = 0;
    const fits = (part: unknown, depth: number): boolean => {
      const [head, parts = []] = whole ? opened(part) : this.held(part, depth);
      written.push(head);
      size += head.length;
      if (size > MOST_WRITTEN || depth > DEEPEST) return false;
      for (const inner of parts) if (!fits(inner, depth + 1)) return false;
      return true;
    };
    return fits(value, 0) ? written : ["xa value that is too large to compare"];
  }

  private held(value: unknown, depth: number): Opened {
    if (typeof value !== "object" || value === null) return opened(value);
    if (Array.isArray(value) && depth === 0 && !this.objects.includes(value))
      return [`l${value.length}:an object`, value];
    if (!this.objects.includes(value)) this.objects.push(value);
    return [`o${this.objects.indexOf(value)}:${classNamesOf(value)[0] ?? ""}:an object`];
  }

  private read(field: string, rest: Iterator<string>, forms: Forms): unknown {
    const [letter, text] = [field[0], field.slice(1)];
    if (letter === "n") return forms.undefined ? undefined : null;
    if (letter === "s") return text;
    if (letter === "b") return text === "1";
    if (letter === "o") return this.objectAt(text);
    if (letter === "i" || letter === "f") return letter === "i" && forms.bigint ? BigInt(text) : Number(text);

    const { realm } = this;
    const next = (): unknown => this.read(rest.next().value, rest, forms);
    const length = Number.parseInt(text, 10);
    if (letter === "d" || letter === "r") {
      const entries = Array.from({ length }, () => [next(), next()] as [PropertyKey, unknown]);
      return letter === "d" && forms.map ? new realm.Map(entries) : realm.Object.fromEntries(entries);
    }
    const items = realm.Array.from({ length }, next);
    return letter === "e" && !forms.setAsArray ? new realm.Set(items) : items;
  }
}

/**
 * Writes the statements that call one function, in C or C++. The declared type says what each argument is, and the
 * student's parameter which form it takes. A type of C++'s own is left to runtime/forms.h.
 */
import { InputError } from "../../result/errors.ts";
import { type Signature, type Type, typesIn } from "../types.ts";
import type { Declarator, Head } from "./declarators.ts";
import { usualType } from "./naming.ts";

/** The function's parameters cannot take the arguments. */
export class Unfit extends Error {}

export interface CallConventions {
  readonly isC: boolean;
  /** How the student spells a record's field. */
  fieldName(declared: string): string;
}

/** What a function is told that a buffer for its result holds. It is kResultItems in runtime/values.cpp. */
const BUFFER_ITEMS = 1_000_000;

export const WHOLE = /^(?:(?:unsigned|signed|long|short|int|(?:std::)?(?:s?size_t|u?int\d+_t))\b ?)+$/;

function isSequence(type: Type): type is Extract<Type, { of: Type }> {
  return type.kind === "list" || type.kind === "set";
}

function innermost(type: Type): Type {
  return isSequence(type) ? innermost(type.of) : type;
}

/** A place that holds a value. */
interface Slot {
  readonly code: string;
  readonly base: string;
  readonly depth: number;
  /** The variables that hold its length, and that of its rows. */
  readonly lengths: readonly string[];
  /** Its rows are arrays, and need no memory of their own. */
  readonly hasRows?: boolean;
}

export class FunctionCall {
  private readonly before: string[] = [];
  private readonly after: string[] = [];
  private readonly args: string[] = [];
  private readonly unused: Declarator[];
  /** Those of the first list. A result whose length is not told has the same. */
  private firstLengths: readonly string[] = [];
  /** The first list, if it is passed as a pointer. A result may be left in it. */
  private firstList: Slot | undefined;
  private variables = 0;

  constructor(
    private readonly dialect: CallConventions,
    private readonly head: Head,
  ) {
    this.unused = [...head.params];
  }

  /** Throws `Unfit` if the function cannot be called so. */
  statements(callee: string, { params, returns }: Signature): string {
    const kinds = [...params.map(({ type }) => type), returns].flatMap(typesIn).map(({ kind }) => kind);
    const hasPointers = this.dialect.isC || this.head.params.some(({ depth }) => depth > 0);
    if (hasPointers && kinds.includes("any"))
      throw new InputError(`To call ${callee}, the spec must state all its types.`);
    if (this.dialect.isC && kinds.includes("dict"))
      throw new InputError(`The spec gives ${callee} a dict, and C has none.`);
    for (const { type } of params) this.pass(type);
    const result = this.result(callee, returns);
    if (this.unused.some(({ hasDefault }) => !hasDefault)) throw new Unfit();
    return [...this.before, result, "fairmark_end_result();", ...this.after].join(" ");
  }

  private fresh(): string {
    return `fairmark_${this.variables++}`;
  }

  private take(): Declarator {
    const param = this.unused.shift();
    if (param === undefined) throw new Unfit();
    return param;
  }

  private takesLength(): boolean {
    return this.unused[0]?.depth === 0 && WHOLE.test(this.unused[0].base);
  }

  private declare({ base, depth, rowSizes }: Declarator, type: Type, lengths: readonly string[] = []): Slot {
    const code = this.fresh();
    const isGeneric = base.split(/\W+/).some((word) => this.head.generics.includes(word));
    const own = isGeneric ? usualType(depth > 0 ? innermost(type) : type) : base;
    if (own === undefined) throw new Unfit();
    const stars = "*".repeat(depth - rowSizes.split("[").length + 1);
    const declared = rowSizes === "" ? `${stars}${code}` : `(${stars}${code})${rowSizes}`;
    this.before.push(`${own} ${declared}${this.dialect.isC ? " = {0}" : "{}"};`);
    return { code, base, depth, lengths, hasRows: rowSizes !== "" };
  }

  private argument({ code, depth }: Slot): string {
    if (depth === 0) return code;
    return this.dialect.isC ? `(void*) ${code}` : `fairmark::Pointer{(void*) ${code}}`;
  }

  /** A list is a pointer and then its length, or the other way round. A grid has the length of its rows too. */
  private pass(type: Type): void {
    const lengths = isSequence(type) ? [this.fresh(), ...(isSequence(type.of) ? [this.fresh()] : [])] : [];
    if (this.firstLengths.length === 0) this.firstLengths = lengths;
    const owed = [...lengths];
    const passLengths = (): void => {
      while (owed.length > 0 && this.takesLength()) {
        this.take();
        this.args.push(owed.shift() ?? "");
      }
    };
    this.before.push(...lengths.map((length) => `long ${length} = 0;`));
    passLengths();
    const param = this.take();
    const isPointer = param.depth > 0;
    if (!isPointer && owed.length < lengths.length) throw new Unfit();
    const slot = this.declare(param, type, lengths);
    this.args.push(this.argument(slot));
    if (isPointer && lengths === this.firstLengths && lengths.length > 0) this.firstList = slot;
    // A row of a fixed size needs no length.
    if (slot.hasRows && lengths.length > 1 && this.unused.filter(({ depth }) => depth === 0).length < 2) owed.pop();
    if (isPointer) passLengths();
    if (isPointer && owed.length > 0) throw new Unfit();
    this.before.push(this.read(slot, type));
    this.after.push(this.write(slot, type));
  }

  /** A result that C cannot return comes through more parameters: a length, a buffer, or one for each part of a tuple. */
  private result(callee: string, type: Type): string {
    const { returns } = this.head;
    const isVoid = returns.base === "void" && returns.depth === 0;
    const outs = this.unused.filter(({ depth, isReference }) => depth > 0 || isReference);
    const call = (): string => `${callee}(${this.args.join(", ")})`;
    const out = (part: Type): Slot => {
      const slot = this.declare(this.take(), part);
      if (slot.depth > 0) this.before.push(this.allocate(slot, "-1"));
      this.args.push(this.argument(slot));
      return slot;
    };
    const code = this.fresh();
    const keep = (): string => `${this.dialect.isC ? "__auto_type" : "auto&&"} ${code} = ${call()};`;

    if (outs.length > 0 && type.kind === "tuple") {
      const parts = type.parts.map((part) => this.write(out(part), part));
      return `${call()}; fairmark_write_head("t", ${parts.length}); ${parts.join(" ")}`;
    }
    const lengthOut = (): string[] => {
      const length = out({ kind: "int" });
      return [length.depth > 0 ? `*${length.code}` : length.code];
    };
    if (outs.length > 0 && isSequence(type) && returns.depth > 0) {
      const lengths = lengthOut();
      return `${keep()} ${this.write({ ...returns, code, lengths }, type)}`;
    }
    if (outs.length > 0 && type.kind !== "none") {
      const buffer = out(type);
      if (this.takesLength()) {
        this.take();
        this.args.push(String(BUFFER_ITEMS));
      }
      const lengths = outs.length > 1 ? lengthOut() : isVoid ? this.firstLengths : [code];
      return `${isVoid ? `${call()};` : keep()} ${this.write({ ...buffer, lengths }, type)}`;
    }
    if (isSequence(type) && this.firstList !== undefined && returns.depth === 0 && WHOLE.test(returns.base)) {
      return `${keep()} ${this.write({ ...this.firstList, lengths: [code] }, type)}`;
    }
    if (isVoid || type.kind === "none") return `${call()};`;
    return `${keep()} ${this.write({ ...returns, code, lengths: this.firstLengths }, type)}`;
  }

  private allocate({ code }: Slot, count: string): string {
    return `${code} = (__typeof__(${code})) fairmark_room(${count}, sizeof *${code});`;
  }

  private forEach(slot: Slot, body: (item: Slot) => string): string {
    const [length, ...lengths] = slot.lengths;
    const at = this.fresh();
    const item = { ...slot, code: `${slot.code}[${at}]`, depth: slot.depth - 1, lengths };
    return `for (long ${at} = 0; ${at} < (long) ${length}; ${at}++) { ${body(item)} }`;
  }

  private fieldsOf(slot: Slot, type: Extract<Type, { kind: "record" }>): [string, Slot, Type][] {
    return type.fields.map(({ name, type: own }) => {
      const code = `${slot.code}.${this.dialect.fieldName(name)}`;
      return [name, { code, base: "", depth: Number(own.kind === "str"), lengths: [] }, own];
    });
  }

  /** `isArray`: the slot may be an array, which cannot be assigned to. */
  private read(slot: Slot, type: Type, isArray = false): string {
    const { code, depth, lengths } = slot;
    const assign = (value: string): string => `${code} = (__typeof__(${code})) ${value};`;
    if (depth === 0 && WHOLE.test(slot.base) && !["int", "bool", "any"].includes(type.kind)) throw new Unfit();
    if (depth === 0 && !this.dialect.isC) return `fairmark::read(${code});`;
    if (type.kind === "optional" && depth > 0) return `if (!fairmark_read_none()) { ${this.read(slot, type.of)} }`;
    if (type.kind === "str" && depth === 0) return assign("fairmark_read_text(0)[0]");
    if (type.kind === "str" && isArray) return this.readInto(code);
    if (type.kind === "str" && depth === 1 && !/string/.test(slot.base)) return assign("fairmark_read_text(0)");
    if (isSequence(type) && depth > 0 && lengths.length > 0) {
      const items = this.forEach(slot, (item) => this.read({ ...item, hasRows: false }, type.of, slot.hasRows));
      return `${lengths[0]} = fairmark_read_count(); ${isArray ? "" : this.allocate(slot, lengths[0] ?? "")} ${items}`;
    }
    if (depth > 0) return `${this.allocate(slot, "1")} ${this.read(pointedTo(slot), type)}`;
    if (type.kind === "record") {
      const fields = this.fieldsOf(slot, type).map(([, field, own]) => this.read(field, own, true));
      return ["fairmark_read_count();", ...fields].join(" fairmark_read_text(0); ");
    }
    if (type.kind === "int" || type.kind === "float" || type.kind === "bool") return assign("fairmark_read_number()");
    throw new Unfit();
  }

  /** Into an array of characters, or a pointer that has no memory yet. */
  private readInto(code: string): string {
    const isPointer = this.dialect.isC
      ? `__builtin_types_compatible_p(__typeof__(${code}), __typeof__(&*${code}))`
      : "0";
    const copy = `__builtin_snprintf((char*) ${code}, sizeof ${code}, "%s", fairmark_read_text(0));`;
    return `if (${isPointer}) *(char**) &${code} = fairmark_read_text(0); else ${copy}`;
  }

  private write(slot: Slot, type: Type): string {
    const { code, depth, lengths, base } = slot;
    const isText = base === "char" || (type.kind === "str" && this.dialect.isC && depth > 0);
    if (depth === 0 && type.kind === "bool" && (this.dialect.isC || WHOLE.test(base))) {
      return `fairmark_write_head("b", !!${code});`;
    }
    if (depth === 0 && !this.dialect.isC) return `fairmark::write(${code});`;
    if (type.kind === "optional") return this.write(slot, type.of);
    if (isSequence(type) && depth > 0) {
      if (lengths.length === 0) throw new Unfit();
      const items = this.forEach(slot, (item) => this.write(item, type.of));
      return `fairmark_write_head("l", (long) ${lengths[0]} < 0 ? 0 : ${lengths[0]}); ${items}`;
    }
    if (isText && depth === 1) return `fairmark_write_text((const char*) ${code}, -1);`;
    if (depth > 0) return `if (${code}) { ${this.write(pointedTo(slot), type)} } else fairmark_write_head("n", -1);`;
    if (isText && type.kind === "str") return `fairmark_write_text(&${code}, 1);`;
    if (type.kind === "record") {
      const fields = this.fieldsOf(slot, type).map(
        ([name, field, own]) => `fairmark_write_text("${name}", -1); ${this.write(field, own)}`,
      );
      return `fairmark_write_head("r", ${fields.length}); ${fields.join(" ")}`;
    }
    const writer = (types: string[], name: string): string[] => types.map((it) => `${it}: fairmark_write_${name}`);
    const writers = [
      ...writer(["float", "double", "long double"], "float"),
      ...writer(["unsigned long", "unsigned long long"], "unsigned"),
      ...writer(["default"], "whole"),
    ];
    return `_Generic(${code}, ${writers.join(", ")})(${code});`;
  }
}

function pointedTo(slot: Slot): Slot {
  return { ...slot, code: `(*${slot.code})`, depth: slot.depth - 1 };
}

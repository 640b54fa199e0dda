/**
 * Works out the types of untyped Python parameters, from what is done with them. Values that meet, in a comparison or as
 * an argument, share one slot. Where the code does not decide, the name does.
 */
import { pythonSyntax } from "../../languages/python/syntax.ts";
import { type FunctionSyntax, type SyntaxNode, treeReader } from "../../languages/syntax.ts";
import type { Type } from "../../languages/types.ts";
import type { SourceFile } from "../../result/source.ts";
import { typeNamed } from "./names.ts";

type Kind = "int" | "float" | "bool" | "char" | "str" | "list" | "set" | "dict";
type Scope = Map<string, Slot>;

const METHODS: readonly [Kind, RegExp][] = [
  [
    "str",
    /^(lower|upper|casefold|[lr]?strip|r?split(lines)?|(starts|ends)with|replace|r?find|title|capitalize|swapcase|join|zfill|partition|translate)$/,
  ],
  ["char", /^is(digit|alpha|alnum|upper|lower|space|numeric)$/],
  ["list", /^(append|extend|sort|reverse|insert|remove)$/],
  ["dict", /^(items|keys|values|get|setdefault|most_common)$/],
  ["set", /^(add|discard|union|intersection|difference|issubset)$/],
];
const LITERALS: Readonly<Record<string, Kind>> = { integer: "int", float: "float", true: "bool", false: "bool" };
/** Each of these tells more than the one before it. */
const WEAKER: Partial<Record<Kind, Kind>> = { float: "int", str: "char" };
const DEEPEST = 4;

class Slot {
  item?: Slot;
  key?: Slot;
  /** What is read at fixed places, as from a tuple. */
  readonly parts = new Map<number, Slot>();
  private parent?: Slot;

  constructor(public kind?: Kind) {}

  get root(): Slot {
    return this.parent?.root ?? this;
  }

  inner(which: "item" | "key" = "item"): Slot {
    this.root[which] ??= new Slot();
    return this.root[which];
  }

  part(at: number): Slot {
    const { parts } = this.root;
    return parts.set(at, parts.get(at) ?? new Slot()).get(at) as Slot;
  }

  is(kind: Kind | undefined): Slot {
    const { root } = this;
    if (root.kind === undefined || (kind && WEAKER[kind] === root.kind)) root.kind = kind;
    return this;
  }

  meets(other: Slot): Slot {
    const [kept, lost] = [this.root, other.root];
    if (kept === lost) return this;
    lost.parent = kept;
    kept.is(lost.kind);
    // What is lacking is taken over, and not made afresh, or a list that holds its like would grow for ever.
    for (const which of ["item", "key"] as const) {
      kept.root[which] ??= lost[which];
      if (lost[which]) kept.inner(which).meets(lost[which]);
    }
    for (const [at, part] of lost.parts)
      kept.root.parts
        .set(at, kept.root.parts.get(at) ?? part)
        .get(at)
        ?.meets(part);
    return this;
  }
}

function listOf(item: Slot): Slot {
  const list = new Slot("list");
  list.inner().meets(item);
  return list;
}

function tupleOf(parts: readonly Slot[]): Slot {
  const tuple = new Slot();
  for (const [at, part] of parts.entries()) tuple.part(at).meets(part);
  return tuple;
}

/** What a loop over it gives. */
function each(slot: Slot): Slot {
  return slot.inner(slot.root.kind === "dict" ? "key" : "item");
}

function typeOf(slot: Slot, name: string, depth = 0): Type {
  const { root } = slot;
  const named = typeNamed(name);
  const within = (inner: Slot | undefined, usual: Type): Type => {
    const isKnown = inner && (inner.root.kind ?? inner.root.item ?? [...inner.root.parts][0]) && depth < DEEPEST;
    const type = isKnown ? typeOf(inner, "", depth + 1) : usual;
    return type.kind === "int" && usual.kind === "float" ? usual : type;
  };
  const { kind, parts } = root;
  if (kind === "str" || kind === "char") return { kind: "str" };
  if (kind === "int" || kind === "float" || kind === "bool")
    return kind === "int" && named?.kind === "float" ? named : { kind };
  if (kind === "dict" || (kind === undefined && root.key?.root.kind === "str"))
    return { kind: "dict", key: within(root.key, { kind: "str" }), value: within(root.item, { kind: "int" }) };
  if (kind === undefined && root.item === undefined && parts.size > 0 && (depth > 0 || parts.size > 1)) {
    const length = Math.max(2, ...[...parts.keys()].map((at) => at + 1));
    const usual = (at: number): Type => ({ kind: at === 0 && !parts.has(0) ? "str" : "int" });
    return { kind: "tuple", parts: Array.from({ length }, (_, at) => within(parts.get(at), usual(at))) };
  }
  if (kind === undefined && root.item === undefined && parts.size === 0) return named ?? { kind: "int" };
  for (const part of [...parts.values()]) root.inner().meets(part);
  const itemKind = root.item?.root.kind;
  const mayBeText = kind === undefined && (itemKind === undefined || itemKind === "char" || itemKind === "str");
  if (mayBeText && (named === undefined ? itemKind === "char" : named.kind === "str")) return { kind: "str" };
  return {
    kind: kind === "set" ? kind : "list",
    of: within(root.item, named && "of" in named ? named.of : { kind: "int" }),
  };
}

class Inference {
  readonly scopes = new Map<FunctionSyntax, { scope: Scope; params: [string, Slot][]; result: Slot }>();
  /** Globals, and the fields of `self`. */
  private readonly shared: Scope = new Map();
  private scope = this.shared;
  private result = new Slot();

  constructor(root: SyntaxNode) {
    const functions = pythonSyntax.functions(root);
    for (const found of functions) {
      const params = found.parameters.map((node): [string, Slot] => {
        const usual = node.childForFieldName("value");
        return [/\w+/.exec(node.text)?.[0] ?? "", usual ? this.slotOf(usual) : new Slot()];
      });
      const outer = [...this.scopes].findLast(([it]) => it.body.endIndex >= found.body.endIndex)?.[1].scope ?? [];
      const own = params.filter(([name]) => name !== "self");
      this.scopes.set(found, { scope: new Map([...outer, ...own]), params: own, result: new Slot() });
    }
    for (const node of root.namedChildren) if (node.firstNamedChild?.type === "assignment") this.slotOf(node);
    for (const [{ body }, { scope, result }] of this.scopes) {
      [this.scope, this.result] = [scope, result];
      this.slotOf(body);
    }
  }

  private bind(target: SyntaxNode | null, slot: Slot): void {
    if (target?.type === "identifier") this.scope.set(target.text, slot);
    else if (target?.type.includes("pattern") || target?.type === "tuple")
      for (const [at, part] of target.namedChildren.entries()) this.bind(part, slot.part(at));
    else if (target) this.slotOf(target).meets(slot);
  }

  private slotOf(node: SyntaxNode | null): Slot {
    if (node === null || node.type.endsWith("_definition")) return new Slot();
    const field = (name: string): Slot => this.slotOf(node.childForFieldName(name));
    const children = (): Slot[] => node.namedChildren.map((child) => this.slotOf(child));
    switch (node.type) {
      case "identifier":
      case "attribute":
        return (
          this.scope.get(node.text) ??
          (this.shared.set(node.text, this.shared.get(node.text) ?? new Slot()).get(node.text) as Slot)
        );
      case "string":
        children();
        return new Slot(node.text.length === 3 ? "char" : "str");
      case "assignment":
        this.bind(node.childForFieldName("left"), field("right"));
        return new Slot();
      case "for_statement":
      case "for_in_clause":
        this.bind(node.childForFieldName("left"), each(field("right")));
        return field("body");
      case "return_statement":
        return this.result.meets(children()[0] ?? new Slot());
      case "augmented_assignment":
      case "binary_operator":
        return this.arithmetic(
          field("left"),
          node.childForFieldName("operator")?.text.replace("=", "") ?? "",
          field("right"),
        );
      case "comparison_operator":
        return this.comparison(node, children());
      case "unary_operator":
        return field("argument").is("int");
      case "subscript":
        return this.subscript(field("value"), node.childForFieldName("subscript"));
      case "call":
        return this.call(node);
      case "list":
      case "set":
        return listOf(children().reduce((one, other) => one.meets(other), new Slot()));
      case "tuple":
      case "expression_list":
        return tupleOf(children());
      case "dictionary": {
        const table = new Slot("dict");
        for (const pair of node.namedChildren) table.inner("key").meets(this.slotOf(pair.childForFieldName("key")));
        return table;
      }
      case "parenthesized_expression":
      case "conditional_expression":
        return children()[0] ?? new Slot();
      default:
        if (!/_comprehension|generator_expression/.test(node.type)) return new Slot(children() && LITERALS[node.type]);
        for (const clause of node.namedChildren.slice(1)) this.slotOf(clause);
        return listOf(field("body"));
    }
  }

  private arithmetic(left: Slot, sign: string, right: Slot): Slot {
    const kinds = [left, right].map(({ root }) => root.kind);
    const isText = kinds.some((kind) => kind === "str" || kind === "char");
    if (sign === "+" && !kinds.includes("float")) return left.meets(right);
    if (sign === "%" && isText) return left;
    if (sign === "*" && (isText || kinds.includes("list"))) return left.is("int") && right.is("int") && left;
    const isWhole = ["//", "%", "&", "|", "^", "<<", ">>"].includes(sign);
    for (const slot of [left, right]) slot.is("int");
    return new Slot(!isWhole && (sign === "/" || kinds.includes("float")) ? "float" : "int");
  }

  private comparison(node: SyntaxNode, [left = new Slot(), ...others]: Slot[]): Slot {
    const [right = new Slot()] = others;
    const isAmong = node.childrenForFieldName("operators").some(({ text }) => text.endsWith("in"));
    if (!isAmong) for (const other of others) left.meets(other.root.kind === "float" ? new Slot("int") : other);
    else if (right.root.kind === "str") left.is("char");
    else left.meets(node.lastNamedChild?.type === "tuple" ? right.part(0) : each(right));
    return new Slot("bool");
  }

  private subscript(value: Slot, index: SyntaxNode | null): Slot {
    if (index?.type === "slice") {
      for (const bound of index.namedChildren) this.slotOf(bound).is("int");
      value.inner();
      return value;
    }
    if (index?.type === "integer" && value.root.kind !== "dict") return value.part(Number(index.text));
    const key = this.slotOf(index);
    if (value.root.kind === "dict" || key.root.kind === "str") value.inner("key").meets(key);
    return value.inner();
  }

  private call(node: SyntaxNode): Slot {
    const callee = node.childForFieldName("function");
    const given = node.childForFieldName("arguments");
    const written = given?.type === "argument_list" ? given.namedChildren : given ? [given] : [];
    const args = written.filter(({ type }) => type !== "keyword_argument").map((arg) => this.slotOf(arg));
    const name = (callee?.childForFieldName("attribute") ?? callee)?.text ?? "";
    const holder = callee?.childForFieldName("object") ?? null;
    const own = [...this.scopes].findLast(([found]) => found.name === name)?.[1];
    if (own !== undefined && (holder === null || holder.text === "self")) {
      for (const [at, arg] of args.entries()) own.params[at]?.[1].meets(arg);
      return own.result;
    }
    const [first = new Slot()] = args;
    const sortKey = written.find((arg) => /^key\s*=/.test(arg.text))?.childForFieldName("value");
    const item = (): Slot => each(name === "sort" ? this.slotOf(holder) : first);
    if (sortKey?.text === "len") item().is("str");
    if (sortKey?.type === "lambda") {
      this.bind(sortKey.childForFieldName("parameters")?.firstNamedChild ?? null, item());
      this.slotOf(sortKey.childForFieldName("body"));
    }
    const isMethod = holder !== null && !/^(math|heapq|collections|statistics)$/.test(holder.text);
    return isMethod ? this.method(this.slotOf(holder), name, first) : this.builtIn(name, args);
  }

  private method(holder: Slot, name: string, first: Slot): Slot {
    holder.is(METHODS.find(([, names]) => names.test(name))?.[0]);
    if (name === "join") each(first).is("char");
    if (/split/.test(name)) return listOf(new Slot("str"));
    if (/^(append|add|remove|count|index)$/.test(name)) holder.inner().meets(first);
    if (/^(count|index|r?find)$/.test(name)) return new Slot("int");
    if (/^(get|setdefault)$/.test(name)) holder.inner("key").meets(first);
    if (/^(get|setdefault|pop)$/.test(name)) return holder.inner();
    if (/^(items|most_common)$/.test(name)) return listOf(tupleOf([holder.inner("key"), holder.inner()]));
    if (/^(keys|values)$/.test(name)) return listOf(holder.inner(name === "keys" ? "key" : "item"));
    if (/^((starts|ends)with|replace)$/.test(name)) first.is("str");
    return name === "copy" ? holder : new Slot(holder.root.kind === "str" ? "str" : undefined);
  }

  private builtIn(name: string, args: readonly Slot[]): Slot {
    const [first = new Slot()] = args;
    if (name === "len") return first.inner() && new Slot("int");
    if (name === "ord") return first.is("char") && new Slot("int");
    if (/^(abs|round|sqrt|floor|ceil|chr|divmod|gcd|pow|range|bin)$/.test(name)) {
      for (const arg of args) arg.is("int");
      return name === "range"
        ? listOf(new Slot("int"))
        : new Slot(name === "chr" ? "char" : name === "bin" ? "str" : "int");
    }
    if (name === "sum") return each(first).is("int");
    if (name === "min" || name === "max")
      return args.length > 1 ? args.reduce((one, other) => one.meets(other)) : each(first);
    if (/^(sorted|reversed|list|set|tuple)$/.test(name)) return listOf(each(first));
    if (name === "enumerate") return listOf(tupleOf([new Slot("int"), each(first)]));
    if (name === "zip") return listOf(tupleOf(args.map(each)));
    if (!/^(dict|Counter|defaultdict)$/.test(name))
      return new Slot((["int", "float", "str"] as const).find((it) => it === name));
    const table = new Slot("dict");
    if (name === "Counter") table.inner("key").meets(each(first));
    return table;
  }
}

/** By the offset at which each function starts, and then by the parameter's name. */
export async function usedTypesIn({ text }: SourceFile): Promise<Map<number, Map<string, Type>>> {
  const readTree = await treeReader(pythonSyntax);
  return readTree(text, (root) => {
    const typesOf = (params: readonly [string, Slot][]): Map<string, Type> =>
      new Map(params.map(([name, slot]) => [name, typeOf(slot, name)]));
    return new Map([...new Inference(root).scopes].map(([{ head }, { params }]) => [head.startIndex, typesOf(params)]));
  });
}

/** Sequences of calls on one new object, written as "Stack(3).push(1).pop()": their form, and which of them are fair. */
import { type Data, isCompound } from "../../languages/data.ts";
import { writeCall } from "../../languages/show.ts";
import {
  describeType,
  parseFunctions,
  parseSignature,
  type Signature,
  type Type,
  typesIn,
  type WrittenRecords,
} from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { bound, parseCalls } from "../functions/literals.ts";
import { Domain, inputKey, isRuledOut, type RuledOut } from "../inputs/domain.ts";
import { type FairInput, type FairInputs, partsIn } from "../inputs/fair-input.ts";
import { bySize, withParts } from "../inputs/shrink.ts";
import type { Input } from "../inputs/subject.ts";
import type { FastCheck } from "../model.ts";

/** A class, as a spec.json describes it. */
export interface WrittenClass {
  readonly $comment?: string;
  /** The constructor's parameters. */
  readonly new?: string;
  readonly methods: Readonly<Record<string, string>>;
  /** The methods that fill an object before another is tried. By default, all but the observers. */
  readonly builders?: readonly string[];
  /** The methods that change nothing, and so show what another has done. */
  readonly observers?: readonly string[];
  /** Where the constructor takes nothing: the method that puts each item into an argument of the class itself. */
  readonly fill?: string;
  /** The methods whose list may be in any order. */
  readonly anyOrder?: readonly string[];
  /** The methods of whose number only the sign counts. */
  readonly signOnly?: readonly string[];
  /** By method, the class of exception that it must refuse with. */
  readonly throws?: Readonly<Record<string, string>>;
  /** By method, or `new`. */
  readonly inputs?: Readonly<Record<string, FairInputs>>;
}

export interface MethodCall {
  readonly method: string;
  readonly args: readonly Data[];
}

export const CONSTRUCTOR = "new";
const ARGUMENTS_DRAWN = 40;
const MOST_STEPS = 8;
const MOST_FILLED = 4;

/** In a signature, the class's own name stands for an object. It is written with its constructor's arguments, or its items. */
export function withOwnClass(className: string, written: WrittenClass, records?: WrittenRecords): WrittenRecords {
  const { fill, methods } = written;
  if (fill === undefined) return { ...records, [className]: written.new ?? "()" };
  const [item, other] = parseSignature(methods[fill] ?? "()", { ...records, [className]: "()" }).params;
  if (item === undefined || other !== undefined || isOwnClass(item.type, className) || written.new !== undefined)
    throw new InputError(
      "`fill` must name a method that takes one plain value, in a class whose constructor takes none",
    );
  return { ...records, [className]: `(items: list[${describeType(item.type)}])` };
}

export function isOwnClass(type: Type | undefined, className: string): boolean {
  return type?.kind === "record" && type.name === className;
}

/** The constructor's call is the first. */
export function stepsIn(input: Input): MethodCall[] {
  return partsIn(input[0] ?? null).map((step) => {
    const [method, ...args] = partsIn(step);
    return { method: String(method), args };
  });
}

export function inputOf(steps: readonly MethodCall[]): Input {
  return [{ kind: "list", items: steps.map(({ method, args }) => ({ kind: "tuple", items: [method, ...args] })) }];
}

/** A book that was added may be asked for by its title. */
function withFields(arg: Data): Data[] {
  return isCompound(arg) && arg.kind === "record" ? [arg, ...partsIn(arg)] : [arg];
}

export class Sequences {
  readonly signatures: Readonly<Record<string, Signature>>;
  /** Those that are called after each call of the method on trial. */
  readonly observers: readonly string[];
  readonly builders: readonly string[];
  /** The observers that take nothing. */
  readonly lookers: readonly string[];
  private readonly domains: ReadonlyMap<string, Domain>;

  /** With no `method`, every one is on trial. Throws if the description does not hold together. */
  constructor(
    private readonly fc: FastCheck,
    readonly className: string,
    readonly written: WrittenClass,
    private readonly records: WrittenRecords | undefined,
    readonly method?: string,
    private readonly unfair: readonly RuledOut[] = [],
  ) {
    const { methods, observers = [], anyOrder = [], signOnly = [], throws = {}, inputs = {} } = written;
    const names = Object.keys(methods);
    const { builders = names.filter((name) => !observers.includes(name)) } = written;
    const named = [method ?? [], builders, observers, anyOrder, signOnly, Object.keys({ ...throws, ...inputs })].flat();
    const unknown = named.find((name) => name !== CONSTRUCTOR && !names.includes(name));
    if (unknown !== undefined) throw new InputError(`${className} has no method \`${unknown}\`, only ${listed(names)}`);
    this.signatures = {
      ...parseFunctions({ [CONSTRUCTOR]: written.new ?? "()" }, records),
      ...parseFunctions(methods, withOwnClass(className, written, records)),
    };
    this.builders = method === undefined ? names : builders;
    this.observers = method === undefined || observers.includes(method) ? [] : observers;
    this.lookers = observers.filter((name) => this.signatures[name]?.params.length === 0);
    const { fill } = written;
    const fairIn = (id: string): FairInput[] =>
      this.signatures[id]?.params.map(({ name }) => inputs[id]?.[name] ?? {}) ?? [];
    const each = fill === undefined ? fairIn(CONSTRUCTOR) : [{ each: fairIn(fill)[0], maxLength: MOST_FILLED }];
    this.domains = new Map(
      Object.entries(this.signatures).map(([id, { params }]) => {
        const objects = params.filter(({ type }) => this.isObject(type)).map(({ name }) => [name, { each }]);
        return [id, new Domain(fc, params, { inputs: { ...Object.fromEntries(objects), ...inputs[id] } })];
      }),
    );
    for (const name of names) this.requireUsableObjects(name);
  }

  isObject(type: Type | undefined): boolean {
    return isOwnClass(type, this.className);
  }

  /** Whether a method takes or gives an object of its own class. */
  hasObjects(method: string): boolean {
    return this.typesOf(method).some((type) => this.isObject(type));
  }

  private typesOf(method: string): Type[] {
    const signature = this.signatures[method];
    return signature ? [...signature.params.map(({ type }) => type), signature.returns] : [];
  }

  private requireUsableObjects(method: string): void {
    const { className, written } = this;
    if (this.typesOf(method).some((type) => typesIn(type).some((part) => part !== type && this.isObject(part))))
      throw new InputError(`${method} may take or give a ${className}, but not within another value`);
    if (written.observers?.includes(method) && this.hasObjects(method))
      throw new InputError(`${method} takes or gives a ${className}, so it cannot be one of the \`observers\``);
    if (this.isObject(this.signatures[method]?.returns) && !written.observers?.length)
      throw new InputError(
        `the ${className} that ${method} gives can only be seen by \`observers\`, and there are none`,
      );
  }

  write(input: Input): string {
    return stepsIn(input)
      .map(({ method, args }, at) => writeCall(at === 0 ? this.className : method, args))
      .join(".");
  }

  read(written: string): Input | undefined {
    if (/^\s*(\w+)/.exec(written)?.[1] !== this.className) return undefined;
    const steps = parseCalls(written).map(({ name, args }, at): MethodCall => {
      const method = at === 0 ? CONSTRUCTOR : name;
      if (!this.domains.has(method)) throw new InputError(`${this.className} has no method \`${name}\``);
      return { method, args: bound(name, args, this.signatures[method]?.params ?? []) };
    });
    return inputOf(steps);
  }

  isOnTrial({ method }: MethodCall): boolean {
    return method === (this.method ?? method);
  }

  allows(input: Input): boolean {
    const [made, ...steps] = stepsIn(input);
    const isFair = ({ method, args }: MethodCall): boolean => {
      const domain = this.domains.get(method);
      return domain?.params.length === args.length && domain.allows(args);
    };
    const isUsed = (step: MethodCall): boolean =>
      this.isOnTrial(step) || [...this.builders, ...this.observers].includes(step.method);
    return (
      isCompound(input[0] ?? null) &&
      made?.method === CONSTRUCTOR &&
      steps.some((step) => this.isOnTrial(step)) &&
      steps.every(isUsed) &&
      [made, ...steps].every(isFair) &&
      !isRuledOut(this, input, this.unfair)
    );
  }

  traitsOf(input: Input): string[] {
    const steps = stepsIn(input);
    const first = steps.slice(1).find(({ method }) => !this.observers.includes(method));
    const own = steps.flatMap(({ method, args }) =>
      (this.domains.get(method)?.traitsOf(args) ?? []).map((trait) => `in ${method}, ${trait}`),
    );
    return [...new Set([...(first ? [`${first.method} is the first call`] : []), ...own])];
  }

  /** Of `runs` draws, the distinct ones, with the shortest first. */
  draw(seed: number, runs: number): Data[][] {
    const { fc } = this;
    const pools = new Map([...this.domains].map(([id, domain]) => [id, domain.draw(seed, ARGUMENTS_DRAWN)]));
    const drawn = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: runs }).map((numbers) => {
      const below = (limit: number): number => numbers.next().value % limit;
      const pick = <T>(among: readonly T[]): T => among[below(among.length)] as T;
      const steps: MethodCall[] = [];
      const add = (method: string): void => {
        const fresh = pick(pools.get(method) ?? []);
        const earlier = this.isObject(this.signatures[method]?.params[0]?.type)
          ? this.alike(steps, fresh[0] ?? null)
          : steps
              .slice(1)
              .flatMap(({ args }) => args.flatMap(withFields).filter((arg) => typeof arg === typeof fresh[0]));
        // By chance alone, a call would seldom meet what an earlier one put in.
        const reused = fresh.map((arg, at) => (at === 0 && earlier.length > 0 && below(2) ? pick(earlier) : arg));
        steps.push({ method, args: this.domains.get(method)?.allows(reused) ? reused : fresh });
      };
      const tried = this.method === undefined ? [] : [this.method];
      add(CONSTRUCTOR);
      // With no builders, a second call shows only whether the first changed anything.
      const most = this.builders.length === 0 ? 2 : MOST_STEPS;
      for (let left = below(most); left > 0; left--) add(pick([...this.builders, ...this.builders, ...tried]));
      for (const method of [tried[0] ?? pick(this.builders), ...this.observers]) add(method);
      return [...inputOf(steps)];
    });
    const fair = [...drawn, ...this.witnessed(seed, runs)].filter((input) => this.allows(input));
    return [...new Map(fair.map((input) => [inputKey(input), input])).values()].sort(bySize);
  }

  /** An object that is made as the one in `steps` was, and those that take a part of `other` instead. */
  private alike(steps: readonly MethodCall[], other: Data): Data[] {
    const { fill } = this.written;
    if (fill !== undefined) {
      const items = steps.flatMap(({ method, args }) => (method === fill ? args : []));
      const mixed = [...items.slice(1), ...partsIn(partsIn(other)[0] ?? null).slice(0, 1)];
      return [items.toReversed(), items.slice(1), mixed].map((it) =>
        withParts(other, () => ({ kind: "list", items: it.slice(0, MOST_FILLED) })),
      );
    }
    const args = steps[0]?.args ?? [];
    const keeping = (at: number): Data =>
      withParts(other, (own, place) => (place === at ? own : (args[place] ?? null)));
    const shorter = (it: Data): Data =>
      isCompound(it) && it.kind === "list" ? { ...it, items: it.items.slice(0, -1) } : it;
    return [keeping(-1), withParts(keeping(-1), shorter), ...args.map((_, at) => keeping(at))];
  }

  /** An observer is also tried wherever it serves a builder's check, so that its own mistakes are not charged there. */
  private witnessed(seed: number, runs: number): Data[][] {
    const { fc, className, written, records, method = "", builders } = this;
    const { observers = [] } = written;
    if (!observers.includes(method)) return [];
    const isKept = (step: MethodCall): boolean => step.method === method || !observers.includes(step.method);
    return builders
      .filter((builder) => !observers.includes(builder))
      .flatMap((builder) => new Sequences(fc, className, written, records, builder).draw(seed, runs))
      .map((input) => [...inputOf(stepsIn(input).filter(isKept))]);
  }
}

/** A container of strings, described once: each operation's signature, and what it does to a plain array. */
import type { Api, Operation, ValueType } from "../../languages/api.ts";
import type { Scalar } from "../../result/calls.ts";

export type Signatures = Readonly<Record<string, readonly ValueType[]>>;

export type ArgumentsOf<Params extends readonly ValueType[]> = {
  -readonly [At in keyof Params]: Params[At] extends "int" ? number : Params[At] extends "boolean" ? boolean : string;
};

export interface ModelledOperation<Params extends readonly ValueType[]>
  extends Pick<Operation, "names" | "aliases" | "role"> {
  readonly params: Params;
  readonly returns: ValueType | "void";
  /** Does to `items` what the operation should do, and gives what it should return. */
  model(items: string[], ...args: ArgumentsOf<NoInfer<Params>>): unknown;
  /** Whether the handout says what this call does. Random runs make no other. */
  when?(items: readonly string[], ...args: ArgumentsOf<NoInfer<Params>>): boolean;
}

export interface StructureDescription<Operations extends Signatures> {
  readonly operations: { readonly [Id in keyof Operations]: ModelledOperation<Operations[Id]> };
  /** The operation that takes one item and adds it. Checks fill the structure with it. */
  readonly add: NoInfer<keyof Operations & string>;
}

/** An operation's id, and then its arguments. */
export type Step = readonly [operation: string, ...args: Scalar[]];

export type StepOf<Operations extends Signatures> = {
  [Id in keyof Operations & string]: readonly [Id, ...ArgumentsOf<Operations[Id]>];
}[keyof Operations & string];

/** An operation without its author's types. */
interface AnyOperation extends Omit<ModelledOperation<readonly ValueType[]>, "model" | "when"> {
  model(items: string[], ...args: Scalar[]): unknown;
  when?(items: readonly string[], ...args: Scalar[]): boolean;
}

export interface Structure {
  readonly className: string;
  readonly operations: Readonly<Record<string, AnyOperation>>;
  readonly add: string;
}

export function operationOf({ className, operations }: Structure, id: string): AnyOperation {
  const operation = Object.hasOwn(operations, id) ? operations[id] : undefined;
  if (operation === undefined) throw new Error(`${className} has no operation \`${id}\``);
  return operation;
}

export function apiOf({ className, operations }: Structure): Api {
  const declared = Object.entries(operations).map(([id, { model, when, ...signature }]) => [
    id,
    id === "toString" ? { ...signature, names: { python: "__str__", ...signature.names } } : signature,
  ]);
  return { [className]: { operations: Object.fromEntries(declared) } };
}

/** What a check holds for the values and objects of a student's classes. */
import type { Scalar, Value } from "../result/calls.ts";
import type { ItemType, Naming } from "./api.ts";
import { type Data, isCompound } from "./data.ts";
import { dataOf } from "./plain-values.ts";
import { showValue } from "./show.ts";
import type { Type } from "./types.ts";

/** In evidence. Values are compared whole. */
export const LONGEST_TEXT = 2_000;
const FOREIGN = "that object was not made by this script";

/** What can be passed to student code: a plain value such as an array or a Map, or an object that the same script made or was given back. */
export type Argument = Scalar | bigint | object;

export interface Handle {
  readonly number: number;
  /** What checks hold for the object. There is one for each, so `===` compares the objects themselves. */
  readonly standIn: { opaque: string };
  /** The simple name of its class at run time, where the driver tells it. */
  readonly type?: string;
  /** The declared class that it is used as. */
  className?: string;
  itemType?: ItemType;
}

/** The elements of a result that was an array, or undefined if it was not one. */
export function itemsOf(value: Value): readonly Value[] | undefined {
  return typeof value === "object" && value !== null && "items" in value ? (value.items as Value[]) : undefined;
}

/** Whether a result is the language's "nothing": null, or TypeScript's undefined. */
export function isNothing(value: Value): boolean {
  return value === null || (typeof value === "object" && value.opaque === "undefined");
}

/** The objects of one script. */
export class Handles {
  private readonly byNumber = new Map<number, Handle>();
  private readonly byStandIn = new Map<unknown, Handle>();

  constructor(private readonly naming: Naming) {}

  find(value: Argument): Handle | undefined {
    return this.byStandIn.get(value);
  }

  of(value: Argument): Handle {
    const handle = this.find(value);
    if (handle === undefined) throw new Error(FOREIGN);
    return handle;
  }

  /** The handle that an answer names. A driver that names none numbers its objects as they are made. */
  named(data: Data): Handle {
    const told = isCompound(data) && data.kind === "object" ? data : undefined;
    const number = told?.handle ?? this.byNumber.size;
    const standIn = { opaque: (told?.words ?? "an object").slice(0, LONGEST_TEXT) };
    const found = this.byNumber.get(number) ?? { number, standIn, ...(told && { type: told.type }) };
    this.byNumber.set(number, found);
    this.byStandIn.set(found.standIn, found);
    return found;
  }

  dataOf(value: Argument, type: Type): Data {
    const handle = this.find(value);
    if (handle !== undefined) return { kind: "object", handle: handle.number, type: handle.type ?? "", words: "" };
    if (typeof value === "object" && value !== null && "opaque" in value) throw new Error(FOREIGN);
    return dataOf(value, type);
  }

  /** A value as evidence shows it. An object has its label of the moment. */
  shown(data: Data): Value {
    const value = this.valueOf(data);
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    return typeof value === "object" && value !== null ? { opaque: value.opaque } : value;
  }

  valueOf(data: Data): Value {
    if (typeof data === "bigint") return Number.isSafeInteger(Number(data)) ? Number(data) : { opaque: String(data) };
    if (typeof data === "number" && !Number.isFinite(data)) return { opaque: String(data) };
    if (!isCompound(data)) return data;
    if (data.kind === "object") return this.named(data).standIn;
    const elements = "items" in data && { items: data.items.map((item) => this.valueOf(item)) };
    return {
      opaque: (("words" in data && data.words) || showValue(data, this.naming)).slice(0, LONGEST_TEXT),
      ...elements,
    };
  }
}

/** What a check holds for the values and objects of a student's classes. */
import type { Scalar, Value } from "../result/calls.ts";
import type { ItemType } from "./api.ts";
import { type Data, encode, isCompound } from "./data.ts";

/** In evidence. Values are compared whole. */
export const LONGEST_TEXT = 2_000;

/** What can be passed to student code: a plain value, or an object that the same script made or was given back. */
export type Argument = Scalar | object;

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

/** A value as evidence shows it: plain data, with its label of the moment. */
export function shown(value: Argument): Value {
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  return typeof value === "object" && value !== null ? { opaque: String(Reflect.get(value, "opaque")) } : value;
}

/** The objects of one script. */
export class Handles {
  private readonly byNumber = new Map<number, Handle>();
  private readonly byStandIn = new Map<unknown, Handle>();

  find(value: Argument): Handle | undefined {
    return this.byStandIn.get(value);
  }

  of(value: Argument): Handle {
    const handle = this.find(value);
    if (handle === undefined) throw new Error("that object was not made by this script");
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

  encode(value: Argument): string[] {
    if (typeof value === "object" && value !== null) return [`o${this.of(value).number}`];
    return encode(Number.isInteger(value) ? BigInt(value as number) : value);
  }

  valueOf(data: Data): Value {
    if (typeof data === "bigint") return Number(data);
    if (typeof data === "number" && !Number.isFinite(data)) return { opaque: String(data) };
    if (!isCompound(data)) return data;
    if (data.kind === "object") return this.named(data).standIn;
    const elements = "items" in data && { items: data.items.map((item) => this.valueOf(item)) };
    return { opaque: (("words" in data && data.words) || `a ${data.kind}`).slice(0, LONGEST_TEXT), ...elements };
  }
}

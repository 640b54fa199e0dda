/** Carries values to and from a driver, in the forms that driver.ts describes. */
import type { Scalar, Value } from "../result/calls.ts";
import type { ItemType } from "./api.ts";
import type { Message } from "./channel.ts";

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
  named(value: unknown): Handle {
    const { handle, type, opaque = "an object" } = (value ?? {}) as Message;
    const number = typeof handle === "number" ? handle : this.byNumber.size;
    const standIn = { opaque: String(opaque).slice(0, LONGEST_TEXT) };
    const found = this.byNumber.get(number) ?? { number, standIn, ...(typeof type === "string" && { type }) };
    this.byNumber.set(number, found);
    this.byStandIn.set(found.standIn, found);
    return found;
  }

  encode(value: Argument): string {
    if (value === null) return "n";
    if (typeof value === "object") return `o${this.of(value).number}`;
    if (typeof value === "number") return `i${value}`;
    return typeof value === "boolean" ? `b${Number(value)}` : `s${value}`;
  }

  decode(value: unknown): Value {
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (value === null || typeof value === "number" || typeof value === "boolean") return value;
    const { handle, items, opaque = "nothing" } = (value ?? {}) as Message;
    if (typeof handle === "number") return this.named(value).standIn;
    const elements = Array.isArray(items) && { items: items.map((item) => this.decode(item)) };
    return { opaque: String(opaque).slice(0, LONGEST_TEXT), ...elements };
  }
}

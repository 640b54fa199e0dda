/** Turns a request's fields into values, and values into answers. Objects go by number. */
import { classNamesOf } from "./thrown.ts";

const MOST_ITEMS = 1000;

export class Handles {
  private readonly objects: object[] = [];

  objectAt(number: string): object | undefined {
    return this.objects[Number(number)];
  }

  decode(field: string): unknown {
    const text = field.slice(1);
    if (field === "n") return null;
    if (field.startsWith("o")) return this.objectAt(text);
    if (field.startsWith("i")) return Number(text);
    return field.startsWith("b") ? text === "1" : text;
  }

  encode(value: unknown): unknown {
    if (!Array.isArray(value)) return this.encodeOne(value);
    return { opaque: "an object", items: Array.from(value.slice(0, MOST_ITEMS), (item) => this.encodeOne(item)) };
  }

  private encodeOne(value: unknown): unknown {
    if (value === undefined) return { opaque: "undefined" };
    if (typeof value === "number" && !Number.isFinite(value)) return { opaque: String(value) };
    if (value === null || ["string", "number", "boolean"].includes(typeof value)) return value;
    if (typeof value !== "object") return { opaque: `a ${typeof value}` };
    if (!this.objects.includes(value)) this.objects.push(value);
    return { opaque: "an object", handle: this.objects.indexOf(value), type: classNamesOf(value)[0] };
  }
}

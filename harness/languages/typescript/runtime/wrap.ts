/** Puts a spec's faults round a class, whether it is the reference's or the student's. */
import type { NamedOperation } from "../../api.ts";
import type { FaultCode, FaultContext } from "./fault-code.ts";
import type { StudentClass } from "./hooks.ts";
import type { PrivateFields } from "./private-fields.ts";

export interface Wrapping {
  readonly code: FaultCode;
  readonly operations: readonly NamedOperation[];
  readonly mended: readonly string[];
  readonly fault: string;
  readonly privateFields: PrivateFields;
  construct(className: string, ...args: unknown[]): object;
  noteCall(operation: string): void;
  noteThrown(error: unknown): void;
  cannotJudge(): void;
}

export type Method = (this: object, ...args: unknown[]) => unknown;

/** Takes a method that is a field of one object, and gives what to store in the field in its place. */
export type WrapField = (object: object, name: string, method: Method) => Method;

export function wrapClass(Class: StudentClass, wrapping: Wrapping): WrapField {
  const { code, operations, mended, privateFields, construct, cannotJudge } = wrapping;
  const [fault, reading = ""] = wrapping.fault.split(/@(.*)/s);
  const prototype: Record<string, Method | undefined> = Class.prototype;
  const own = new Map(operations.map(({ id, name }) => [id, prototype[name]]));
  const ownFields = new Map<object, Map<string, Method>>();
  const ownMethod = (object: object, id: string): Method | undefined => ownFields.get(object)?.get(id) ?? own.get(id);

  const contextFor = (object: object): FaultContext => {
    const real: Record<string, (...args: unknown[]) => unknown> = {};
    const reset = (): void => {
      const fresh = new Class();
      // A function in a field is bound to the object that it was made for.
      const data = Object.entries(fresh).filter(([, value]) => typeof value !== "function");
      Object.assign(object, Object.fromEntries(data));
      privateFields.copy(fresh, object);
    };
    const context: FaultContext = {
      ...{ object, real, construct, reset, cannotJudge, reading },
      faultIs: (id) => id === fault,
      fields: () => [...Object.entries(object), ...privateFields.of(object)],
      setField(name, value) {
        if (!privateFields.write(object, name, value)) Reflect.set(object, name, value);
      },
    };
    for (const { id } of operations) {
      const standIn = mended.includes(id) ? code.mended[id] : undefined;
      real[id] = (...args) => (standIn ? standIn(context, ...args) : ownMethod(object, id)?.apply(object, args));
    }
    return context;
  };

  const wrapperOf = (id: string): Method =>
    function (...args) {
      wrapping.noteCall(id);
      const context = contextFor(this);
      try {
        return code.wrappers[id] ? code.wrappers[id](context, ...args) : context.real[id]?.(...args);
      } catch (error) {
        wrapping.noteThrown(error);
        throw error;
      }
    };

  for (const { id, name } of operations) {
    if (own.get(id) === undefined && !mended.includes(id)) continue;
    Object.defineProperty(prototype, name, { value: wrapperOf(id), writable: true, configurable: true });
  }
  return (object, name, method) => {
    const id = operations.find((operation) => operation.name === name)?.id;
    if (id === undefined) return method;
    ownFields.set(object, (ownFields.get(object) ?? new Map()).set(id, method));
    return wrapperOf(id).bind(object);
  };
}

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

type Method = (this: object, ...args: unknown[]) => unknown;

export function wrapClass(Class: StudentClass, wrapping: Wrapping): void {
  const { code, operations, mended, privateFields, construct, cannotJudge } = wrapping;
  const [fault, reading = ""] = wrapping.fault.split(/@(.*)/s);
  const prototype: Record<string, Method | undefined> = Class.prototype;
  const own = new Map(operations.map(({ id, name }) => [id, prototype[name]]));

  const contextFor = (object: object): FaultContext => {
    const real: Record<string, (...args: unknown[]) => unknown> = {};
    const reset = (): void => {
      const fresh = new Class();
      Object.assign(object, fresh);
      privateFields.copy(fresh, object);
    };
    const context = { object, real, construct, reset, cannotJudge, reading, faultIs: (id: string) => id === fault };
    for (const { id } of operations) {
      const standIn = mended.includes(id) ? code.mended[id] : undefined;
      real[id] = (...args) => (standIn ? standIn(context, ...args) : own.get(id)?.apply(object, args));
    }
    return context;
  };

  for (const { id, name } of operations) {
    if (own.get(id) === undefined && !mended.includes(id)) continue;
    const wrapper: Method = function (...args) {
      wrapping.noteCall(id);
      const context = contextFor(this);
      try {
        return code.wrappers[id] ? code.wrappers[id](context, ...args) : context.real[id]?.(...args);
      } catch (error) {
        wrapping.noteThrown(error);
        throw error;
      }
    };
    Object.defineProperty(prototype, name, { value: wrapper, writable: true, configurable: true });
  }
}

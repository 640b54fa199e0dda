import { seededRandom } from "../runtime/chance.ts";
import type { FaultCode } from "../runtime/fault-code.ts";
import { installHooks, type StudentClass } from "../runtime/hooks.ts";
import { Interruption } from "../runtime/load.ts";
import { PrivateFields } from "../runtime/private-fields.ts";
import { answer } from "../runtime/wire.ts";
import { type Method, type WrapField, type Wrapping, wrapClass } from "../runtime/wrap.ts";
import type { SuiteRequest } from "./settings.ts";

const RealWeakMap = WeakMap;

/** Puts the faults round each declared class that is loaded from now on. Gives the function that ends this. */
export function installFaults(
  { operations, mended, fault }: SuiteRequest,
  { noteCall, noteThrown }: Pick<Wrapping, "noteCall" | "noteThrown">,
  require: (name: string) => object,
): () => void {
  const privateFields = new PrivateFields();
  let code: FaultCode = { wrappers: {}, mended: {} };
  const classes = new Map<string, StudentClass>();
  const fieldWrappers = new Map<string, WrapField>();
  const register = (name: string, Class: StudentClass): void => {
    classes.set(name, Class);
    const wrapField = wrapClass(Class, {
      ...{ code, mended, fault, privateFields, noteCall, noteThrown },
      operations: operations.filter(({ className }) => className === name),
      construct: (className, ...args) => Reflect.construct(classes.get(className) as StudentClass, args),
      cannotJudge: () => answer({ unsure: true }),
    });
    fieldWrappers.set(name, wrapField);
  };
  const field = <Given>(className: string, object: object, name: string, method: Given): Given =>
    (fieldWrappers.get(className)?.(object, name, method as Method) ?? method) as Given;
  const useFaults = (given: unknown): void => {
    code = given as FaultCode;
  };
  const notCompiled = (name: string): never => {
    throw new Interruption({ notCompiled: name });
  };
  const missing = (name: string): never => {
    throw new Interruption({ missing: name });
  };
  installHooks(globalThis, { notCompiled, missing, register, field, useFaults }, require);
  // Tests that draw random numbers must meet the same ones on correct code and on each fault.
  Math.random = seededRandom(1);
  globalThis.WeakMap = privateFields.WeakMap;
  return () => {
    globalThis.WeakMap = RealWeakMap;
  };
}

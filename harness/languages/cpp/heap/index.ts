/** Reads a C++ driver's snapshots. The types are looked up when the first is taken, so other work does not pay for them. */
import { describeEnding } from "../../../result/ending.ts";
import { BUILD_LIMITS } from "../../../sandbox/limits.ts";
import { type Sandbox, succeeded } from "../../../sandbox/sandbox.ts";
import type { FieldBytes, MemoryParts } from "../../language.ts";
import { type ClassType, type CppType, DebugTypes } from "./debug-types.ts";
import type { MemoryDump } from "./memory.ts";
import { TypedHeap } from "./typed-heap.ts";

const MOST_DUMPED_BYTES = 256 * 1024 * 1024;

async function readTypes(sandbox: Sandbox, folder: string, object: string): Promise<DebugTypes> {
  const dumped = await sandbox.run({
    argv: ["readelf", "--debug-dump=info", object],
    workplace: { folder },
    readable: [],
    env: { LC_ALL: "C" },
    limits: { ...BUILD_LIMITS, outputBytes: MOST_DUMPED_BYTES },
  });
  if (!succeeded(dumped)) throw new Error(`readelf, which is part of binutils, ${describeEnding(dumped.ending)}`);
  return new DebugTypes(dumped.output);
}

/** A template is built for each type of item. */
function rootType(types: DebugTypes, made: string): ClassType {
  const [className = "", itemType] = made.split(/[<>]/);
  const found = types.named(className);
  const fits = ({ typeArguments: [item] }: ClassType): boolean => (item?.kind === "class") === (itemType === "string");
  const type = found.find(fits) ?? found[0];
  if (type === undefined) throw new Error(`the compiler gave no layout for ${className}`);
  return type;
}

/** Only a whole number that lies in the object itself. */
function bytesOf(type: CppType | undefined, [name, ...rest]: readonly string[]): FieldBytes | undefined {
  if (name === undefined) return type?.kind.endsWith("signed") ? { offset: 0, size: type.size } : undefined;
  const member = type?.kind === "class" ? type.members.find((it) => it.name === name && !it.bits) : undefined;
  const inner = member && bytesOf(member.type, rest);
  return inner && { ...inner, offset: member.offset + inner.offset };
}

/** `object` is the file in `folder` that was compiled with the compiler's `layoutFlags`. */
export function memoryParts(sandbox: Sandbox, folder: string, object: string): MemoryParts {
  let types: DebugTypes | undefined;
  const roots = new Map<string, ClassType>();
  const readMemory: MemoryParts["readMemory"] = async (answer) => {
    const dump = answer as MemoryDump;
    types ??= await readTypes(sandbox, folder, object);
    const root = roots.get(dump.type) ?? rootType(types, dump.type);
    roots.set(dump.type, root);
    return new TypedHeap(dump, types, root);
  };
  // A field's name is known only from a snapshot, so its class has been looked up by then.
  return { readMemory, bytesOfField: (made, fields) => bytesOf(roots.get(made), fields) };
}

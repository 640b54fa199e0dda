/**
 * Calls student code, in any language. One long-lived driver per submission runs scripts, each with fresh state.
 * Every request gets one answer. The driver only reports what happened; verdicts are reached on this side.
 *
 *   begin    [path  text]…                   {}, or how loading the student's code failed. Where the language's
 *                                            `driverTakesEdits`, each text is loaded in place of that file.
 *   new      class  itemType  arg…           {value}, or a failure. The constructor is the one that the arguments fit.
 *   call     object  id  name  role  arg…    {value, printed}, or a failure
 *   count    the same                        the same, with {touched}: the graph ids of the objects read, in order
 *   apply    function  arg…                  {value, after, printed}, or a failure. `after`: the arguments, read back.
 *   snapshot object…                         {graph, ids}
 *   steps                                    {steps}: the work of the last call. Counting starts with the first such request.
 *   set      object  arg  field…             {}. Follows the fields, named as in a snapshot, and stores `arg` in the last.
 *   about    class                           {found, name, methods, interfaces, noArgConstructor}
 *   end                                      anything
 *
 * `class` is the name that the spec declares it under. The language finds the real one (see ClassDeclaration).
 * `role` is method, text, chained-text or static. With static, `object` is a `class`; otherwise it is a handle.
 * It may be followed by the words `whole`, for a whole result, and `after`, for the arguments to be read back.
 * With `getter`, a getter of TypeScript's serves as a method.
 * The method is the one called `name` that the arguments fit, whatever its access. Aliases are tried from this side.
 *
 * `function` is the name that the spec declares it under. For a function, a method or a constructor, the driver gives
 * each argument the form that the student's parameter asks for, such as an array or a List, and answers {missing} if
 * there is none.
 *
 * A value travels in the same way in both directions: as a field that starts with a letter, and then the fields of its
 * parts. In an answer the fields are a JSON array. data.ts reads and writes them.
 *   n   b0 b1   i<digits>   f<float, NaN or Infinity>   s<text>
 *   l<count>  t<count>  e<count>    a list, a tuple or a set, and then its items
 *   d<count>                        a map, and then each key and its value
 *   r<count>:<class>                a record, and then each field's name and its value
 *   o<handle>:<class>:<words>       an object that stays in the driver. Handles count from 0 in each script, and one
 *                                   object always has the same one. `o<handle>` passes that very object back.
 *   x<words>                        anything else, and any value of more than 4,000,000 characters or 100 levels
 * `apply` and `whole` give values whole. Otherwise only an outermost list is opened, as `l<count>:<words>`, and any
 * other object goes by its handle.
 *
 * A failure is one of
 *   {threw, deliberate, stack, types}   `types`: the simple names of the thrown class and its ancestors, nearest first
 *   {missing}                           "" for the method or constructor asked for, or else the name of what is absent
 *   {notCompiled: name}, {runaway: the budget of reads}, {looping: the budget of loop turns}, {exited: code}
 *
 * `graph` holds all that can be reached from any of the objects, with the first as its root; `ids` gives the graph id of
 * each, in order. Library arrays and collections have `collection` set and their elements as fields "0", "1" and so on.
 * Other library objects have an id and no fields.
 *
 * `about` runs no student code. `name` is the class's real simple name, and `methods` the names of its instance methods,
 * inherited ones too. `interfaces` lists all that it implements, however indirectly, by simple names with their type
 * arguments: "Comparable<Item>", or "Comparable" if raw. What a language cannot tell, it leaves out.
 *
 * A language without reflection may do without handles: `new` is answered by {} and numbered in turn;
 * `snapshot` of one object, as {memory} for the build's `readMemory`, and each of `touched` as "block+offset"; `set` with
 * a plain number, an offset and a size; no `types` or static.
 */
import type { CallOutcome, Diagnostic } from "../result/calls.ts";
import type { SourceFile } from "../result/source.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../sandbox/scratch.ts";
import type { Api, Naming } from "./api.ts";
import { Channel, type Received } from "./channel.ts";
import type { Built, DriverParts, MemoryParts } from "./language.ts";
import { Script } from "./script.ts";
import { plainName, type WrittenRecords } from "./types.ts";
import { LONGEST_TEXT } from "./values.ts";

export class Driver<Classes extends Api = Api> {
  private readonly channel: Channel;
  private queue: Promise<unknown> = Promise.resolve();
  private owesEnd = false;

  constructor(
    sandbox: Sandbox,
    private readonly build: Built & DriverParts,
    readonly api: Classes,
    readonly naming: Naming,
    readonly records: WrittenRecords = {},
  ) {
    this.channel = new Channel(sandbox, build.command, build.locateCrash);
  }

  /** Runs `steps` on freshly loaded student code. Scripts take turns, so one must not start another. */
  script<T>(steps: (script: Script<Classes>) => Promise<T>, edited?: readonly SourceFile[]): Promise<T> {
    const run = this.queue.then(async () => {
      const script = new Script(this.channel, this);
      try {
        await script.begin(this.owesEnd, edited);
        return await steps(script);
      } finally {
        this.owesEnd = this.build.isOneProcess === true && script.isOpen;
        if (!this.owesEnd) await script.end();
      }
    });
    this.queue = run.catch(() => undefined);
    return run;
  }

  /** Ends the process, once the scripts that are waiting have run. Another script starts it again. */
  async rest(): Promise<void> {
    this.queue = this.queue.then(() => {
      this.owesEnd = false;
      return this.channel.close();
    });
    await this.queue;
  }

  get memoryParts(): Partial<MemoryParts> {
    return this.build;
  }

  /** What went wrong in a step that called `name`, or undefined if it returned. */
  failureIn(received: Received, name: string, key: string): CallOutcome | undefined {
    if (received.ending !== undefined) return { kind: "ended", ending: received.ending };
    const { threw, deliberate, stack, missing, notCompiled, runaway, looping, exited } = received.message;
    if (typeof runaway === "number") {
      return { kind: "ended", ending: { kind: "limit", limit: "visits", amount: runaway } };
    }
    if (typeof looping === "number") {
      return { kind: "ended", ending: { kind: "limit", limit: "turns", amount: looping } };
    }
    if (typeof exited === "number") return { kind: "ended", ending: { kind: "exit", code: exited } };
    if (typeof notCompiled === "string") return this.notCompiled(notCompiled);
    if (typeof missing === "string") {
      const absent = missing || name;
      if (this.errorIn(absent) !== undefined) return this.notCompiled(absent);
      const diagnostic = this.build.refused?.get(key);
      return { kind: "missing", name: absent, ...(diagnostic && { diagnostic }) };
    }
    if (typeof threw !== "string") return undefined;
    const place = this.build.locate?.(String(stack));
    return {
      kind: "threw",
      message: withoutOwnPaths(threw).slice(0, LONGEST_TEXT),
      deliberate: deliberate === true,
      ...(place && { place }),
    };
  }

  private errorIn(name: string): Diagnostic | undefined {
    return this.build.repairs.find((repair) => plainName(repair.name ?? "") === plainName(name))?.diagnostic;
  }

  private notCompiled(name: string): CallOutcome {
    const diagnostic = this.errorIn(name);
    return { kind: "not-compiled", name, ...(diagnostic && { diagnostic }) };
  }
}

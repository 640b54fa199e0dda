// The faults that test-checks.ts lists, and correct operations for a class whose own are wrong.
// They use the declared API alone, so they fit round any student's class.
import type { FaultCode, FaultContext } from "fairmark";

type Insert = "insertAfter" | "insertBefore";

interface State {
  /** What the list should hold. It is followed from the outside, since the nodes' names are not known. */
  items: unknown[];
  /** The items that the size fault has left uncounted, and how many of those the list's own counter has lost. */
  uncounted: number;
  takenFromCounter: number;
  /** The class's own code calls its operations too. Only the outermost call is the test's. */
  depth: number;
}

const REFERENCE_SEPARATOR = "=";
const FIELD_END = "\x1f";

const states = new Map<object, State>();

function stateOf({ object }: FaultContext): State {
  const state = states.get(object) ?? { items: [], uncounted: 0, takenFromCounter: 0, depth: 0 };
  states.set(object, state);
  return state;
}

function call(context: FaultContext, operation: string, ...args: unknown[]): unknown {
  return context.real[operation]?.(...args);
}

function trueSize(context: FaultContext): number {
  return Number(call(context, "getSize")) + stateOf(context).takenFromCounter;
}

/** A helper such as clear() empties the list without our hearing of it. */
function followedItems(context: FaultContext): unknown[] {
  if (trueSize(context) === 0) stateOf(context).items = [];
  return stateOf(context).items;
}

/** Runs `wrapper` for a test's own call, and the real operation for a call that the class makes of itself. */
function outermost<Args extends unknown[]>(
  operation: string,
  wrapper: (context: FaultContext, ...args: Args) => unknown,
) {
  return (context: FaultContext, ...args: Args): unknown => {
    const state = stateOf(context);
    try {
      return state.depth++ === 0 ? wrapper(context, ...args) : call(context, operation, ...args);
    } finally {
      state.depth--;
    }
  };
}

function insertInto(items: unknown[], operation: Insert, target: unknown, item: unknown): boolean {
  const at = items.indexOf(target);
  if (at !== -1) items.splice(operation === "insertAfter" ? at + 1 : at, 0, item);
  return at !== -1;
}

/** A test may have changed the list through a helper that is not in the API. */
function knownItems(context: FaultContext): unknown[] {
  if (followedItems(context).length !== trueSize(context)) context.cannotJudge();
  return [...followedItems(context)];
}

function mendedInsert(operation: Insert): FaultCode["mended"][string] {
  return (context, target: unknown, item: unknown) => {
    const items = knownItems(context);
    if (!insertInto(items, operation, target, item)) return false;
    context.reset();
    stateOf(context).takenFromCounter = 0;
    for (const kept of items) call(context, "append", kept);
    return true;
  };
}

/** A test may read the counter itself, so the counter is found, as the field whose change getSize follows. */
function forgetOne(context: FaultContext): void {
  const state = stateOf(context);
  const size = Number(call(context, "getSize"));
  state.uncounted++;
  for (const [name, value] of context.fields()) {
    if (value !== size) continue;
    context.setField(name, size - 1);
    if (call(context, "getSize") === size - 1) {
      state.takenFromCounter++;
      return;
    }
    context.setField(name, size);
  }
}

function realInsert(context: FaultContext, operation: Insert, target: unknown, item: unknown): boolean {
  const found = Boolean(call(context, operation, target, item));
  if (found) insertInto(stateOf(context).items, operation, target, item);
  return found;
}

function misplacingInsert(context: FaultContext, operation: Insert, target: unknown, item: unknown): boolean {
  const [atFront, atEnd, inMiddle, atOthers] = ["front", "end", "middle", "other-targets"].map((place) =>
    context.faultIs(`${operation}/${place}`),
  );
  const size = trueSize(context);
  // Where the items are not all known, the real insert is left to find that the target is absent.
  const isPresent = followedItems(context).length !== size || followedItems(context).includes(target);
  if (!(atFront || atEnd || inMiddle || atOthers) || !isPresent) return realInsert(context, operation, target, item);

  const [first, last] = [call(context, "getFirst"), call(context, "getLast")];
  // At `outer` the new item becomes an end of the list. At `inner`, the other end, it lands between two items.
  const [outer, inner] = operation === "insertAfter" ? [last, first] : [first, last];
  const misplaces = (atFront && target === first) || (atEnd && target === last) || (inMiddle && target !== outer);
  if (!(misplaces || (atOthers && target !== inner))) return realInsert(context, operation, target, item);
  // The fault in the middle keeps both ends right where it can, so that only a look at the order finds it.
  const keepsEnds = inMiddle && target === inner && size > 2;
  return realInsert(
    context,
    operation === "insertAfter" ? "insertBefore" : "insertAfter",
    keepsEnds ? outer : target,
    item,
  );
}

function append(context: FaultContext, item: unknown): unknown {
  const items = followedItems(context);
  const result = call(context, "append", item);
  items.push(item);
  return result;
}

function prepend(context: FaultContext, item: unknown): unknown {
  const items = followedItems(context);
  const result = call(context, "prepend", item);
  items.unshift(item);
  return result;
}

function faultyInsert(operation: Insert): FaultCode["wrappers"][string] {
  return outermost(operation, (context, target: unknown, item: unknown) => {
    const faultIs = (id: string): boolean => context.faultIs(`${operation}/${id}`);
    if (misplacingInsert(context, operation, target, item)) {
      if (faultIs("size")) forgetOne(context);
      return !faultIs("present-false");
    }
    if (!faultIs("absent-succeeds")) return faultIs("absent-true");
    append(context, item);
    return true;
  });
}

/** The reading is the course's separator, and then the format of the text. format.ts describes both. */
function mendedText(context: FaultContext): string {
  const [separator] = context.reading.split(FIELD_END);
  return knownItems(context)
    .map((item) => `${separator}${item}`)
    .join("");
}

function faultyText(context: FaultContext): string {
  let [separator = "", before = "", between = "", after = "", empty = ""] = context.reading.split(FIELD_END);
  const text = String(call(context, "output"));
  // The reference writes its own separator, whichever the course has chosen.
  const items = text.split(text.startsWith(separator) ? separator : REFERENCE_SEPARATOR).slice(1);
  if (items.length === 0) return empty;
  if (context.faultIs("output/no-first-separator")) before = before === "" ? separator : "";
  if (context.faultIs("output/other-separator")) between = between === "-" ? "+" : "-";
  if (context.faultIs("output/drops-last") && items.length > 1) items.pop();
  if (context.faultIs("output/reversed")) items.reverse();
  return before + items.join(between) + after;
}

const code: FaultCode = {
  wrappers: {
    append: outermost("append", append),
    prepend: outermost("prepend", prepend),
    getSize: (context) => trueSize(context) - (stateOf(context).depth > 0 ? 0 : stateOf(context).uncounted),
    insertAfter: faultyInsert("insertAfter"),
    insertBefore: faultyInsert("insertBefore"),
    output: outermost("output", faultyText),
  },
  mended: {
    insertAfter: mendedInsert("insertAfter"),
    insertBefore: mendedInsert("insertBefore"),
    output: mendedText,
  },
};

export default code;

import type { Call, Diagnostic, Scalar, Value } from "./calls.ts";
import type { CanvasEvidence } from "./canvas.ts";
import type { Ending } from "./ending.ts";
import type { Chain } from "./heap.ts";
import type { Playback } from "./playback.ts";
import type { Place } from "./source.ts";

/** The start of a text that a program was given. */
export interface GivenText {
  readonly lines: readonly string[];
  /** How many more lines it has. */
  readonly omitted: number;
  readonly isBinary?: boolean;
}

/** What a run was started with, so that a student can start it again. */
export interface RunEvidence {
  readonly args?: readonly string[];
  /** By path. */
  readonly files?: Readonly<Record<string, GivenText>>;
  /** Where the check chose one. */
  readonly seed?: number;
}

/** Where a program's output first left the expected text. Lines are ANSI-stripped. */
export interface TranscriptEvidence extends RunEvidence {
  readonly kind: "transcript";
  /** Everything typed up to this point. */
  readonly inputs: readonly string[];
  /** The input, where it came through a pipe. Nothing is typed then. */
  readonly piped?: GivenText;
  /** The line of a piped run's output, or of a file, at which the difference starts. */
  readonly line?: number;
  /** The last lines of a piped run's standard error. */
  readonly errors?: readonly string[];
  /** The matching lines just before the difference. */
  readonly before: readonly string[];
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** Set when the program had ended by this point. */
  readonly ending?: Ending;
  /** The turns that led here, to step through. */
  readonly playback?: Playback;
}

export interface CallsEvidence {
  readonly kind: "calls";
  readonly calls: readonly Call[];
  /** What the last call should have returned, where that is the fault. */
  readonly expected?: Value;
}

export interface ChainEvidence {
  readonly kind: "chain";
  readonly expected: readonly Scalar[];
  readonly actual: Chain;
}

/** A spec's own drawing, in rows of fixed-width text. Reports set the two side by side. */
export interface DiagramEvidence {
  readonly kind: "diagram";
  readonly expected: readonly string[];
  /** Left out where the student's could not be seen. */
  readonly actual?: readonly string[];
  /** What stands to the left of each row. */
  readonly labels?: readonly string[];
  /** Lines to show below, such as a key. */
  readonly notes?: readonly string[];
}

/** How many nodes one call read, and how many a good answer does. */
export interface VisitCount {
  /** Where the target was, from 1. */
  readonly position: number;
  readonly distinct: number;
  readonly visits: number;
  readonly enough: number;
  /** What the reference in the student's language visits, where the spec says. */
  readonly reference?: number;
}

export interface VisitsEvidence {
  readonly kind: "visits";
  readonly operation: string;
  readonly length: number;
  readonly counts: readonly VisitCount[];
}

export interface SourceEvidence {
  readonly kind: "source";
  readonly place: Place;
  /** The text from `place.line` on. */
  readonly lines: readonly string[];
}

export interface DiagnosticEvidence extends Diagnostic {
  readonly kind: "diagnostic";
  /** The line that the message is about. */
  readonly code?: string;
}

export interface FaultsEvidence {
  readonly kind: "faults";
  readonly faults: readonly { readonly id: string; readonly sentence: string; readonly caughtBy?: string }[];
}

export interface TestsEvidence {
  readonly kind: "tests";
  /** The student's tests that do not pass on correct code, and so catch nothing. */
  readonly failing: readonly { readonly name: string; readonly reason: string }[];
}

/** What a framework says of an instructor's test that failed. */
export interface AssertionEvidence {
  readonly kind: "assertion";
  readonly lines: readonly string[];
}

/** What a person would have seen. */
export interface ScreenEvidence {
  readonly kind: "screen";
  /** Everything typed up to this point. */
  readonly inputs: readonly string[];
  readonly rows: readonly string[];
  /** Set when the program had ended by this point. */
  readonly ending?: Ending;
  /** The turns that led here, to step through. */
  readonly playback?: Playback;
}

/** The nodes of a ring, and where their links lead. */
export interface RingEvidence {
  readonly kind: "ring";
  /** A link is a place in this list, or null if it leads nowhere. A sentinel's item is null. */
  readonly nodes: readonly {
    readonly item: string | null;
    readonly left: number | null;
    readonly right: number | null;
  }[];
  /** How many of the nodes are in the ring, in order from the current one. The rest are strays that it links to. */
  readonly length: number;
}

/** A node of a binary tree, with all that is drawn below it. */
export interface DrawnNode {
  readonly key: Scalar;
  readonly left?: DrawnNode;
  readonly right?: DrawnNode;
  /** How many nodes below it are left out. */
  readonly omitted?: number;
  /** What is wrong here. */
  readonly mark?: string;
}

export interface TreeEvidence {
  readonly kind: "tree";
  readonly root?: DrawnNode;
}

/** Some of a hash table's slots, in order. */
export interface TableEvidence {
  readonly kind: "table";
  readonly slots: number;
  readonly rows: readonly {
    readonly slot: number;
    readonly keys: readonly Scalar[];
    /** How many more keys the slot holds. */
    readonly omitted?: number;
    /** What is wrong here. */
    readonly mark?: string;
  }[];
}

/** Counted work at each size of input. */
export interface GrowthEvidence {
  readonly kind: "growth";
  /** What was counted: "visits" or "steps". */
  readonly unit: string;
  /** Such as "O(log n)". */
  readonly bound: string;
  /** `expected` is what the count would be if it grew by the bound from the smaller sizes. */
  readonly counts: readonly { readonly size: number; readonly count: number; readonly expected?: number }[];
}

/** Data that shows a finding. Reports word and draw it. */
export type Evidence =
  | TranscriptEvidence
  | CallsEvidence
  | ChainEvidence
  | ScreenEvidence
  | RingEvidence
  | TreeEvidence
  | TableEvidence
  | GrowthEvidence
  | DiagramEvidence
  | CanvasEvidence
  | VisitsEvidence
  | SourceEvidence
  | DiagnosticEvidence
  | AssertionEvidence
  | FaultsEvidence
  | TestsEvidence;

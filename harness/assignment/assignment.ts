import type { Api } from "../languages/api.ts";
import type { Audience } from "../result/result.ts";
import type { OptionValue, Submission } from "./submission.ts";
import type { Verdict } from "./verdict.ts";

/** One question about a submission. It gives a verdict, and holds no marks. */
export interface Check<Classes extends Api = Api, Survey = unknown> {
  readonly id: string;
  readonly title: string;
  /** Its share of the item, against the other checks' weights. The default is 1, and 0 makes it advice. */
  readonly weight?: number;
  readonly audience?: Audience;
  /** Advice for a failure that names no known mistake. */
  readonly hint?: string;
  /** @internal A check from a spec.json has this in place of code: all that decides its verdict, and nothing else. */
  readonly source?: string;
  /** @internal The function or method that it tries, or "" for none, where that is known before it runs. */
  readonly tries?: string;
  /** It judges the student's tests and not their code, so a mutant of the code is never put to it. */
  readonly judgesTests?: boolean;
  /** @internal Set by `studentTests`. It gives `verify` some lines on each wrong version that the tests must catch. */
  listTargets?(submission: Submission): Promise<string[][]>;
  /** @internal The operation whose misspelling it charges. That is put right before any check runs. See `spellingCheck`. */
  readonly spellingOf?: string;
  run(submission: Submission<Classes>, survey: Survey): Promise<Verdict> | Verdict;
}

/** A row of the rubric. Its checks share its marks. */
export interface Item<Classes extends Api = Api, Survey = unknown> {
  readonly id: string;
  readonly title: string;
  readonly marks: number;
  /** Makes it a deduction: worth 0, and able to take up to this many marks from the total. */
  readonly deducts?: number;
  /** Only a person can mark it, so a self-check does not count it as something that could not be checked. */
  readonly manual?: boolean;
  /** The part of the assignment that it belongs to. Reports show a subtotal for each. */
  readonly group?: string;
  readonly checks: readonly Check<Classes, Survey>[];
}

/** A mistake that students are known to make. */
export interface Mistake {
  /** Marks, the share of the check that meets it, or the whole item. A cost of 0 makes it advice. */
  readonly cost: number | "share" | "item";
  /** The most that it takes from one item, however many subjects it is found in. */
  readonly most?: number;
  /** It is only the effect of a mistake elsewhere, so "What to reteach" lists it after its causes. */
  readonly knockOn?: boolean;
  readonly hint: string;
}

/** A way of getting one operation wrong, which a student's tests should notice. */
export interface Fault {
  /** The id that the code in faults/<language>/ knows it by. */
  readonly id: string;
  readonly operation: string;
  /** The mistake that is charged when it gets through. */
  readonly mistake: string;
  /** Completes "Your tests still pass when <operation> …". */
  readonly sentence: string;
}

/** How many nodes were visited, by operation and then by the target's position. */
export type VisitTable = Readonly<Record<string, Readonly<Record<number, number>>>>;

/** Where a language's files are, relative to the spec's folder. */
export interface LanguageFolders {
  readonly reference?: string;
  /** What the reference visits, for `submission.visitsEvidence`. `verify` holds it to a real run, and gives the figures. */
  readonly referenceVisits?: VisitTable;
  readonly starter?: string;
  readonly faults?: string;
  /** A folder of code that the course supplies to every program. It is not the student's work. */
  readonly library?: string;
  /** The file names that a program is likely to start from, best first. They come before the language's usual ones. */
  readonly entries?: readonly string[];
  /** The base names of the starter's source files that are supplied to a submission which has no file of that name. */
  readonly given?: readonly string[];
  /** For the language `command` alone: the shell commands that build a program, and start it. */
  readonly commands?: { readonly run: string; readonly build?: string };
}

/** Something that a course may choose in its settings. A check reads it with `submission.option`. */
export interface SpecOption {
  readonly default: OptionValue;
  readonly description: string;
  /** Settings with a value that does not match are refused, before anything runs. */
  readonly pattern?: RegExp;
  /** Rewrites a starter's Markdown file, which speaks of the default, for the kit of a course that sets `value`. */
  reword?(markdown: string, value: OptionValue): string;
}

/** An assignment: its languages, what checks may call, and its rubric. */
export interface Spec<Classes extends Api = Api, Survey = unknown> {
  readonly id: string;
  readonly title: string;
  /** What the items' marks should add up to. `verify` holds them to it. */
  readonly total?: number;
  /** By language id. `play` runs the first one's reference unless asked for another. */
  readonly languages: Readonly<Record<string, LanguageFolders>>;
  /** For the compiler, by language id. */
  readonly flags?: Readonly<Record<string, readonly string[]>>;
  /** What its suites may use, by language id. */
  readonly libraries?: Readonly<Record<string, readonly string[]>>;
  readonly api: Classes;
  /** The signature of each function that checks call, such as "(values: list[float]) -> float". */
  readonly functions?: Readonly<Record<string, string>>;
  /** The fields of each record that a signature names, such as "(x: int, y: int)". */
  readonly records?: Readonly<Record<string, string>>;
  /** The operations that the student is asked to write. Style and similarity look at these, whatever the starter has. */
  readonly assigned?: readonly string[];
  /** A folder of data files, supplied to a submission that has no file of that name. */
  readonly given?: string;
  /** The names of the programs that have a window. Each runs among the files of `given`'s sub-folder of its name. */
  readonly windows?: readonly string[];
  readonly seed?: number;
  /** Lets a student be told the line at which `fairmark one-edit` found an edit. */
  readonly showEditLine?: boolean;
  readonly options?: Readonly<Record<string, SpecOption>>;
  readonly mistakes: Readonly<Record<string, Mistake>>;
  readonly faults?: readonly Fault[];
  /** Runs once, before the checks, to learn what works. Checks read its value, and never each other's. */
  survey?(submission: Submission<Classes>): Promise<Survey>;
  readonly items: readonly Item<Classes, Survey>[];
}

/** A spec as its author writes it, who may leave out what it does not need. */
export interface WrittenSpec<Classes extends Api = Api, Survey = unknown>
  extends Omit<Spec<Classes, Survey>, "languages" | "api" | "mistakes" | "items"> {
  /** With only a list of ids, or nothing for all, files are looked for in reference/, starter/ and faults/. */
  readonly languages?: Spec["languages"] | readonly string[];
  readonly api?: Classes;
  readonly mistakes?: Spec["mistakes"];
  /** A manual item needs no checks. */
  readonly items: readonly (Item<Classes, Survey> | (Omit<Item, "checks"> & { readonly checks?: undefined }))[];
}

/** Gives a spec its types. A spec.ts exports the result as its default. */
export function defineAssignment<const Classes extends Api, Survey>(
  spec: WrittenSpec<Classes, Survey>,
): WrittenSpec<Classes, Survey> {
  return spec;
}

/** A spec's code, bundled, in a form that can be sent to a worker. */
export interface SpecBundle {
  readonly folder: string;
  readonly code: string;
  /** Present when `code` is not JavaScript but a spec.json, with every file that its checks name folded in. */
  readonly format?: "json";
  /** What the reference answers, for a copy of the spec that has no reference. See oracle.ts. */
  readonly answers?: Readonly<Record<string, string>>;
  /** What a course has chosen that changes how checks run. */
  readonly choices?: { readonly seed?: number; readonly options?: Readonly<Record<string, OptionValue>> };
}

/** A spec that has been loaded and checked. */
export interface Assignment extends Spec {
  readonly seed: number;
  /** @internal */
  readonly bundle: SpecBundle;
  /** @internal The spec.ts or spec.json that it was loaded from. A worker has only the bundle. */
  readonly file?: string;
}

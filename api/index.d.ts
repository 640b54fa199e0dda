// Written by `npm run api`, from harness/. Do not edit it.
import { Arbitrary } from 'fast-check';

interface SourceFile {
	readonly path: string;
	readonly text: string;
}
interface BinaryFile {
	readonly path: string;
	readonly bytes: Uint8Array;
}
interface Files {
	readonly sources: readonly SourceFile[];
	readonly binaries: readonly BinaryFile[];
}
interface Place {
	readonly file: string;
	readonly line: number;
	readonly endLine?: number;
}
type Limit = "cpu" | "memory" | "output" | "disk" | "processes" | "stalled" | "visits" | "turns";
/** Why a process, or one call into it, is no longer running. */
export type Ending = {
	readonly kind: "exit";
	readonly code: number;
} | {
	readonly kind: "crash";
	readonly signal: string;
	readonly place?: Place;
}
/** An exception that nothing caught, or another error on which its runtime gave up. */
 | {
	readonly kind: "exception";
	readonly message: string;
	readonly place?: Place;
}
/**
 * `amount` is in milliseconds for cpu and stalled, in bytes for memory, output and disk, and otherwise a count.
 * `repeated`: the same code reached this limit earlier, and this time was not given all of it.
 */
 | {
	readonly kind: "limit";
	readonly limit: Limit;
	readonly amount: number;
	readonly repeated?: true;
}
/** The grader had seen enough, and ended it. */
 | {
	readonly kind: "stopped";
};
/** The rest of a sentence that starts with what was running: "insertBefore …", "The program …". */
export declare function describeEnding(ending: Ending): string;
type Scalar = string | number | boolean | null;
/** A value from student code. Whatever JSON cannot hold, such as `undefined` or an object, is described in `opaque`. */
export type Value = Scalar | {
	readonly opaque: string;
};
declare const NOTATIONS: {
	readonly python: {
		readonly null: "None";
		readonly true: "True";
		readonly false: "False";
	};
};
type Notation = keyof typeof NOTATIONS;
interface Diagnostic {
	readonly message: string;
	readonly place?: Place;
}
type CallOutcome = {
	readonly kind: "returned";
	readonly value: Value;
}
/** `deliberate` tells a `throw` in the student's code from a fault that the runtime raised. */
 | {
	readonly kind: "threw";
	readonly message: string;
	readonly deliberate: boolean;
	readonly place?: Place;
} | {
	readonly kind: "ended";
	readonly ending: Ending;
}
/** `name` is what is absent: the operation itself, or something that it calls. */
 | {
	readonly kind: "missing";
	readonly name: string;
	readonly diagnostic?: Diagnostic;
} | {
	readonly kind: "not-compiled";
	readonly name: string;
	readonly diagnostic?: Diagnostic;
};
/** One call into student code, and what came of it. */
export interface Call {
	/** The name in the student's language. */
	readonly name: string;
	readonly args: readonly Value[];
	readonly outcome: CallOutcome;
	/** What the call wrote to standard output, if anything. */
	readonly printed?: string;
	/** How the student's language writes its values, unless that is as JSON does. */
	readonly notation?: Notation;
}
/** A call as the student's language writes it. */
export declare function describeCall({ name, args, notation }: Pick<Call, "name" | "args" | "notation">): string;
/** The rest of a sentence that starts with the call. */
export declare function describeOutcome({ name, outcome, notation }: Pick<Call, "name" | "outcome" | "notation">): string;
/** The classes that checks call. It is declared, not discovered, since C++ has no reflection. */
export type Api = Readonly<Record<string, ClassDeclaration>>;
interface ClassDeclaration {
	readonly operations: Readonly<Record<string, Operation>>;
	/** What `construct` is given. */
	readonly constructorParams?: readonly WrittenType[];
	/** Its name by language id, where that is not the name that it is declared under. */
	readonly names?: Readonly<Record<string, string>>;
	/** The simple name of an interface. A concrete class that implements it is this class, whatever it is called. */
	readonly implements?: string;
	/** The other classes are built even if this one is nowhere. Each use of it is then `missing`. */
	readonly optional?: boolean;
}
declare const ITEM_TYPES: readonly [
	"string",
	"int"
];
type ItemType = (typeof ITEM_TYPES)[number];
type WrittenType = "string" | "int" | "boolean" | "void" | "item" | "object" | "array" | (string & {});
interface Operation {
	readonly params: readonly WrittenType[];
	readonly returns: WrittenType;
	/** It is called on the class. */
	readonly static?: boolean;
	/** Other names that it may have, tried in turn when the class has no method of its own name. */
	readonly aliases?: readonly string[];
	/**
	 * `text` is the language's own way to show an object: `operator<<`, `toString`. `chained-text` is the same, with
	 * the one string argument added behind it in the same expression. Without a role, the operation is a method.
	 */
	readonly role?: "text" | "chained-text";
	/** In TypeScript, a getter will do. A contract allows that for each query without arguments. */
	readonly mayBeGetter?: boolean;
	/** Its name by language id, where the language's convention would give another. */
	readonly names?: Readonly<Record<string, string>>;
}
/** What a program with a window has drawn. Coordinates are pixels from the canvas's top left corner. */
export interface Point {
	readonly x: number;
	readonly y: number;
}
/** A rectangle, from its top left corner. */
export interface Box extends Point {
	readonly width: number;
	readonly height: number;
}
interface Pen {
	/** As `#rrggbb`, or `#rrggbbaa` if it is not opaque, in lower case. */
	readonly colour: string;
	readonly lineWidth: number;
	/** `erase` paints the background's white. */
	readonly paint: "outline" | "fill" | "erase" | "invert";
}
/** A picture on the canvas. */
export interface ImageShape extends Box {
	readonly kind: "image";
	/** Its path from the working folder. A picture that was drawn from memory has a made-up name that starts `memory:`. */
	readonly file: string;
}
/** One thing that a program drew. */
export type Shape = ImageShape | ({
	readonly kind: "rect" | "oval";
} & Box & Pen)
/** Angles are in degrees, anticlockwise from three o'clock. */
 | ({
	readonly kind: "arc";
	readonly start: number;
	readonly extent: number;
} & Box & Pen) | ({
	readonly kind: "line" | "polygon";
	readonly points: readonly Point[];
} & Pen)
/** The point is the left end of the baseline. */
 | ({
	readonly kind: "text";
	readonly text: string;
	readonly size: number;
} & Point & Pen);
interface Drag {
	readonly from: Point;
	readonly to: Point;
}
/** A canvas, as a report shows it. */
export interface Scene {
	/** Back to front. */
	readonly shapes: readonly Shape[];
	/** The same in fixed-width text, for reports that have no pictures. */
	readonly rows: readonly string[];
}
interface CanvasEvidence {
	readonly kind: "canvas";
	/** What the user did, in words and in order. */
	readonly steps: readonly string[];
	/** The canvas just before the last step. */
	readonly before?: Scene;
	readonly expected?: Scene;
	readonly actual: Scene;
	/** The last step, if it was made with the mouse. It is drawn over each scene. */
	readonly drag?: Drag;
	/** A `data:` URI for each file that a shape names. One that could not be read is left out, and drawn as a crossed box. */
	readonly pictures: Readonly<Record<string, string>>;
}
type HeapField = Scalar | {
	readonly ref: number;
} | {
	readonly dangling: true;
};
interface HeapObject {
	readonly id: number;
	/** The class's name. */
	readonly type: string;
	/** True for the language's own arrays, lists and dictionaries. */
	readonly collection: boolean;
	/** A collection's elements are its fields "0", "1" and so on. Far into a long one, the empty ones are left out. */
	readonly fields: Readonly<Record<string, HeapField>>;
	/** Of an array or a list: how many elements it has. */
	readonly length?: number;
	/** Of a library's map or set: its keys. A map's values are its fields. */
	readonly keys?: readonly HeapField[];
}
/** The objects that can be reached from `root`. An object keeps its id between snapshots of one run. */
export interface HeapGraph {
	readonly root: number;
	readonly objects: readonly HeapObject[];
	/** There were more objects than a snapshot holds. */
	readonly truncated?: boolean;
}
/** The items along one link field, and where that link finally leads. */
export interface Chain {
	readonly items: readonly Scalar[];
	readonly end: {
		readonly kind: "end";
	} | {
		readonly kind: "dangling";
	} | {
		readonly kind: "cycle";
		readonly to: number;
	};
}
interface PlaybackStep {
	/** Left out for the program's start. */
	readonly input?: string;
	/** Plain text: what it printed or, for a program that is read from its screen, the rows of that screen. */
	readonly output: string;
}
interface Playback {
	/** How many earlier turns were left out. */
	readonly skipped: number;
	readonly steps: readonly PlaybackStep[];
}
interface GivenText {
	readonly lines: readonly string[];
	/** How many more lines it has. */
	readonly omitted: number;
	readonly isBinary?: boolean;
}
interface RunEvidence {
	readonly args?: readonly string[];
	/** By path. */
	readonly files?: Readonly<Record<string, GivenText>>;
	/** Where the check chose one. */
	readonly seed?: number;
}
interface TranscriptEvidence extends RunEvidence {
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
interface CallsEvidence {
	readonly kind: "calls";
	readonly calls: readonly Call[];
	/** What the last call should have returned, where that is the fault. */
	readonly expected?: Value;
}
interface ChainEvidence {
	readonly kind: "chain";
	readonly expected: readonly Scalar[];
	readonly actual: Chain;
}
interface DiagramEvidence {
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
interface VisitsEvidence {
	readonly kind: "visits";
	readonly operation: string;
	readonly length: number;
	readonly counts: readonly VisitCount[];
}
interface SourceEvidence {
	readonly kind: "source";
	readonly place: Place;
	/** The text from `place.line` on. */
	readonly lines: readonly string[];
}
interface DiagnosticEvidence extends Diagnostic {
	readonly kind: "diagnostic";
	/** The line that the message is about. */
	readonly code?: string;
}
interface FaultsEvidence {
	readonly kind: "faults";
	readonly faults: readonly {
		readonly id: string;
		readonly sentence: string;
		readonly caughtBy?: string;
	}[];
}
interface TestsEvidence {
	readonly kind: "tests";
	/** The student's tests that do not pass on correct code, and so catch nothing. */
	readonly failing: readonly {
		readonly name: string;
		readonly reason: string;
	}[];
}
interface AssertionEvidence {
	readonly kind: "assertion";
	readonly lines: readonly string[];
}
interface ScreenEvidence {
	readonly kind: "screen";
	/** Everything typed up to this point. */
	readonly inputs: readonly string[];
	readonly rows: readonly string[];
	/** Set when the program had ended by this point. */
	readonly ending?: Ending;
	/** The turns that led here, to step through. */
	readonly playback?: Playback;
}
interface RingEvidence {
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
interface DrawnNode {
	readonly key: Scalar;
	readonly left?: DrawnNode;
	readonly right?: DrawnNode;
	/** How many nodes below it are left out. */
	readonly omitted?: number;
	/** What is wrong here. */
	readonly mark?: string;
}
interface TreeEvidence {
	readonly kind: "tree";
	readonly root?: DrawnNode;
}
interface TableEvidence {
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
interface GrowthEvidence {
	readonly kind: "growth";
	/** What was counted: "visits" or "steps". */
	readonly unit: string;
	/** Such as "O(log n)". */
	readonly bound: string;
	/** `expected` is what the count would be if it grew by the bound from the smaller sizes. */
	readonly counts: readonly {
		readonly size: number;
		readonly count: number;
		readonly expected?: number;
	}[];
}
/** Data that shows a finding. Reports word and draw it. */
export type Evidence = TranscriptEvidence | CallsEvidence | ChainEvidence | ScreenEvidence | RingEvidence | TreeEvidence | TableEvidence | GrowthEvidence | DiagramEvidence | CanvasEvidence | VisitsEvidence | SourceEvidence | DiagnosticEvidence | AssertionEvidence | FaultsEvidence | TestsEvidence;
type Layout = "folders" | "git" | "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";
interface Origin {
	readonly layout: Layout;
	/** The name that people know the student by, where the download gives one. */
	readonly name?: string;
	/** Each key that the download has for the student, by its `IdKind`. Always text. */
	readonly ids: Readonly<Record<string, string>>;
	/** ISO 8601, with an offset. */
	readonly submittedAt?: string;
	/** The name of the student's group. */
	readonly group?: string;
	/** The commit that was graded. */
	readonly commit?: string;
	/** What the LMS pairs feedback by: the name of one of Canvas's files, or the start of Moodle's paths. */
	readonly upload?: string;
}
declare const RESULT_FORMAT = 1;
type Audience = "student" | "staff";
type Isolation = "bubblewrap" | "none";
type CheckStatus = "passed" | "failed" | "blocked" | "review" | "error";
type ItemStatus = CheckStatus | "partial";
/** What a check saw, before the rubric has priced it. */
export interface Observation {
	/** The id of one of the spec's known mistakes. Without it, the failure costs its check's share of the item. */
	readonly mistake?: string;
	/** A mistake is charged once for each subject in an item, however many checks meet it. */
	readonly subject?: string;
	/** The part of its check's share that is earned all the same, from 0 to 1. It does not go with a `mistake`. */
	readonly credit?: number;
	readonly message: string;
	readonly evidence?: readonly Evidence[];
}
/** An observation, with the marks that it cost. */
export interface Finding {
	/** A known mistake's id, or one of: check-failed, blocked, review, error. */
	readonly id: string;
	readonly item: string;
	readonly check: string;
	readonly audience: Audience;
	readonly message: string;
	/** The marks that this finding took. An item's findings add up to what the item lost. */
	readonly cost: number;
	/** What a deduction would have taken, where there were too few marks left to take it from. */
	readonly owed?: number;
	readonly hint?: string;
	/** Present if the spec says that this is only the effect of a mistake elsewhere. */
	readonly knockOn?: true;
	readonly evidence: readonly Evidence[];
}
interface CheckResult {
	readonly id: string;
	readonly title: string;
	readonly status: CheckStatus;
	readonly audience: Audience;
	/** Present when the course has waived the check, which then counts as passed. */
	readonly waived?: true;
}
interface Marked {
	/** `person`: a row of marks.csv. `release`: a regrade would have lowered a mark that was sent out. */
	readonly source: "person" | "release";
	/** What the checks gave. The item's findings explain this, and not the mark that stands. */
	readonly automatic: Pick<ItemResult, "earned" | "pending" | "status">;
	/** What the person said with their mark. */
	readonly comment?: string;
	/** The marker's name, which is for staff. */
	readonly by?: string;
	/** The hash of the submission that a person's mark was given to. */
	readonly submission?: string;
	/** Present when the submission has changed since the mark was given. The item then waits for a person. */
	readonly stale?: true;
	/** Present where comments' costs came off. It is the mark that was typed before them, or null if none was. */
	readonly typed?: number | null;
}
interface Comment {
	readonly id: string;
	readonly text: string;
	/** The marks that it takes. Left out if it has no cost, or if a later typed mark allows for it. */
	readonly cost?: number;
	readonly place?: Place;
	/** The marker's name, which is for staff. */
	readonly by?: string;
	/** The id of the saved comment that it is a use of. */
	readonly saved?: string;
	/** Present, in place of `place`, when the submission has changed since. */
	readonly stale?: true;
}
/** What one item of the rubric earned, and how each of its checks went. */
export interface ItemResult {
	readonly id: string;
	readonly title: string;
	readonly possible: number;
	readonly earned: number;
	/** The marks of this item that wait for a person. */
	readonly pending: number;
	readonly status: ItemStatus;
	/** Present on an item that only a person can mark. */
	readonly manual?: true;
	/** The part of the assignment that it belongs to, where the rubric has parts. */
	readonly group?: string;
	/** The most that a deduction can take. A person may mark it from minus this to 0. */
	readonly deducts?: number;
	/** What a deduction would have taken, where there were too few marks left to take it from. */
	readonly owed?: number;
	readonly marked?: Marked;
	/** What a person said of an item that has no mark of a person's. */
	readonly comment?: string;
	readonly comments?: readonly Comment[];
	readonly checks: readonly CheckResult[];
}
interface OneEdit {
	readonly place: Place;
	/** The edit, as the lines of a diff. It is for staff. */
	readonly lines?: readonly string[];
	/** Present if the student may be told the place. */
	readonly isForStudent?: true;
}
/** The content of results/<student>.json. result.schema.json describes it. */
export interface Result {
	readonly format: typeof RESULT_FORMAT;
	readonly assignment: string;
	readonly title: string;
	readonly student: string;
	/** `unknown` when no source file was found. */
	readonly language: string;
	readonly isolation: Isolation;
	readonly seed: number;
	readonly score: number;
	readonly possible: number;
	readonly pending: number;
	readonly items: readonly ItemResult[];
	readonly findings: readonly Finding[];
	/** What was repaired or left out on the way in. None of it costs marks. */
	readonly notes: readonly string[];
	/** A hash of the files that were graded. Left out when there were none. */
	readonly submission?: string;
	/** The student's code as it was graded, so that a report needs nothing but results. */
	readonly sources?: readonly SourceFile[];
	/** Who the student is to the LMS, and when the work came in. */
	readonly origin?: Origin;
	/** The other members of the student's group. */
	readonly partners?: readonly string[];
	/** Present when the course has excused the student. The score then goes to no gradebook. */
	readonly excused?: true;
	/** Present where `fairmark one-edit` has found one. */
	readonly oneEdit?: OneEdit;
}
declare const MOUSE_ACTIONS: readonly [
	"pressed",
	"released",
	"clicked",
	"moved",
	"dragged"
];
type MouseAction = (typeof MOUSE_ACTIONS)[number];
/** A button, text field or slider in a window. */
export interface Control {
	readonly kind: "button" | "field" | "slider";
	/** The name that the library listens under. A second control with this id replaces the first. */
	readonly id: string;
	readonly label: string;
	readonly enabled: boolean;
	readonly range?: {
		readonly min: number;
		readonly max: number;
		readonly value: number;
	};
}
type Pane = "text" | "message" | "console";
type WindowEvent = 
/** `png` is the Base64 of a picture that is drawn from memory. */
{
	readonly kind: "draw";
	readonly shape: Shape;
	readonly png?: string;
} | {
	readonly kind: "clear" | "clear-text";
} | {
	readonly kind: "print";
	readonly pane: Pane;
	readonly text: string;
} | {
	readonly kind: "pause";
	readonly ms: number;
} | {
	readonly kind: "control";
	readonly control: Control;
} | {
	readonly kind: "listen";
	readonly to: "keys" | "mouse" | "motion";
} | {
	readonly kind: "size";
	readonly width: number;
	readonly height: number;
};
/** A dialog, or a question in the text pane. The program waits until it is answered. */
export interface Question {
	/** `open` and `save` are file choosers, whose answer is a path from the working folder. */
	readonly kind: "open" | "save" | "text" | "number" | "boolean";
	readonly prompt: string;
	/** What the program has printed since the step began, which may hold the real question. */
	readonly printed: string;
}
/** Why a callback did not run to its end. The program carries on after every kind but `ended`. */
export type WindowFault = {
	readonly kind: "threw";
	readonly message: string;
	readonly place?: Place;
}
/** It reached a method that was stubbed out of the build. */
 | {
	readonly kind: "not-compiled";
	readonly name: string;
	readonly diagnostic?: Diagnostic;
}
/** It opened a window of its own, which needs a display. That may be right, so it is for a person to judge. */
 | {
	readonly kind: "needs-display";
	readonly place?: Place;
}
/** The check had no answer to its question, or was asked too often. */
 | {
	readonly kind: "unanswered";
	readonly question: Question;
}
/** It quit, or never came back. */
 | {
	readonly kind: "ended";
	readonly ending: Ending;
};
/** The rest of a sentence that starts with what was done: "Undo …". */
export declare function describeFault(fault: WindowFault): string;
/** Whether it never came back. Such a step costs far more than any other, so a check should not try many like it. */
export declare function isHang(fault: WindowFault | undefined): boolean;
type Folder = ReadonlyMap<string, Uint8Array>;
/** A file to put in the working folder of a program that has a window. */
export type DataFile = SourceFile | BinaryFile;
/** Undefined cancels a file chooser. To any other question it is no answer, and the callback is abandoned. */
export type Answerer = (question: Question) => string | undefined | Promise<string | undefined>;
interface WindowOptions {
	/** Laid over the spec's given files. Pass the same objects each time, and they are sent only once. */
	readonly files?: readonly DataFile[];
	/** Answers the questions of each step that has no answerer of its own. */
	readonly answer?: Answerer;
	/** How many turns the loops of one step may take. A program that never works through pictures needs far fewer than usual. */
	readonly mostTurns?: number;
	/** Hears of everything as it happens, for showing the window to a person. */
	readonly watch?: (events: readonly WindowEvent[], window: WindowSession) => void;
}
/** What came of one thing that the user did. */
export interface Step {
	/** Every draw call, with those that a later `clear` wiped out. */
	readonly drawn: readonly Shape[];
	readonly cleared: boolean;
	/** What went to the text pane and the status line. */
	readonly text: string;
	readonly questions: readonly Question[];
	/** The first, if the step called several listeners. */
	readonly fault?: WindowFault;
}
/** One run of a program that has a window: what it shows, and what a user can do to it. */
export declare class WindowSession {
	/** The working folder as the program found it. */
	readonly folder: Folder;
	/** What the program did as it started. */
	opening: Step;
	/** What the user has done so far, in words. */
	readonly log: string[];
	/** The last step, if it was a drag or a click. */
	lastDrag: Drag | undefined;
	private constructor();
	/** What has been drawn since the canvas was last cleared, back to front. Later steps do not change the array. */
	get shapes(): readonly Shape[];
	get controls(): Control[];
	/** The buttons' labels as they now read, in order. */
	get buttons(): string[];
	/** Whether the program has quit or hung. Every later step then has the same fault, and does nothing. */
	get isOver(): boolean;
	listensTo(input: "keys" | "mouse"): boolean;
	/** The label of the first button that reads `label`, in any case, or that matches it. */
	findButton(label: string | RegExp): string | undefined;
	/** There must be such a button: ask `findButton` first. One that the program has disabled does nothing. */
	press(label: string | RegExp, answer?: Answerer): Promise<Step>;
	/** Works any control by its id. `value` is a text field's text or a slider's number. */
	operate(id: string, value: string, answer?: Answerer): Promise<Step>;
	/** `key` is the typed character, or a name such as "Up" or "Space". */
	key(key: string, answer?: Answerer): Promise<Step>;
	/** One event of the mouse alone. `drag` and `click` send what a real mouse would. */
	mouse(action: MouseAction, at: Point, answer?: Answerer): Promise<Step>;
	drag(from: Point, to: Point, answer?: Answerer): Promise<Step>;
	click(at: Point, answer?: Answerer): Promise<Step>;
	/** The files that the program has made or changed in its working folder, by path. */
	written(): Promise<Map<string, Uint8Array>>;
	/** The bytes behind an image shape's `file`, unless the program has only just written it. */
	picture(file: string): Uint8Array | undefined;
}
interface Repair {
	/** `function`: its body is a stub. `declaration`: it is removed. `corrected`: a slip was put right, and nothing is lost. */
	readonly kind: "function" | "declaration" | "corrected";
	readonly name?: string;
	readonly diagnostic: Diagnostic;
}
type FailedBuild = {
	readonly kind: "absent";
	readonly lookedFor: string;
} | {
	readonly kind: "broken";
	readonly diagnostic: Diagnostic;
}
/** It may be right, but needs something that the grader does not have. A person must look. */
 | {
	readonly kind: "unsupported";
	readonly reason: string;
};
interface Built {
	readonly kind: "built";
	readonly repairs: readonly Repair[];
	/** What the reader should know about how it was built. */
	readonly notes: readonly string[];
}
type Build<Extra = unknown> = (Built & Extra) | FailedBuild;
interface WindowParts {
	/** The folder of the submission that the program's file is in, or "." for the top. */
	readonly home: string;
}
type Data = null | boolean | bigint | number | string | {
	readonly kind: "list" | "tuple" | "set";
	readonly items: readonly Data[];
	readonly words?: string;
} | {
	readonly kind: "dict";
	readonly entries: readonly (readonly [
		Data,
		Data
	])[];
} | {
	readonly kind: "record";
	readonly name: string;
	readonly fields: readonly (readonly [
		string,
		Data
	])[];
}
/** It stays in the driver, and goes by its handle. */
 | {
	readonly kind: "object";
	readonly handle: number;
	readonly type: string;
	readonly words: string;
}
/** Whatever has no form here, such as a function, or the result of a call that has none. */
 | {
	readonly kind: "other";
	readonly words: string;
};
type Applied = {
	readonly kind: "returned";
	readonly value: Data;
	readonly after: readonly Data[];
	readonly printed: string;
} | {
	readonly kind: "failed";
	readonly outcome: CallOutcome;
	readonly thrownTypes: readonly string[];
};
/** What can be passed to student code: a plain value such as an array or a Map, or an object that the same script made or was given back. */
export type Argument = Scalar | bigint | object;
/** The elements of a result that was an array, or undefined if it was not one. */
export declare function itemsOf(value: Value): readonly Value[] | undefined;
type Instance<Class extends ClassDeclaration> = {
	readonly [Id in keyof Class["operations"]]: (...args: Argument[]) => Promise<Value>;
};
interface ClassFacts {
	readonly name: string;
	readonly methods: readonly string[];
	readonly interfaces: readonly string[] | undefined;
	readonly noArgConstructor: boolean | undefined;
}
type MethodResult = Applied & {
	readonly call: Call;
	readonly touched: readonly number[];
};
/** Calls on one fresh copy of the student's code. */
export declare class Script<Classes extends Api = Api> {
	/** Every call so far, with its outcome. */
	readonly calls: Call[];
	/** Whether its process is still there, waiting for `end`. */
	get isOpen(): boolean;
	create<Name extends keyof Classes & string>(className: Name, itemType?: ItemType, args?: readonly Argument[]): Promise<Instance<Classes[Name]>>;
	/** Makes an object of a class that is not generic, from these arguments. */
	construct<Name extends keyof Classes & string>(className: Name, ...args: Argument[]): Promise<Instance<Classes[Name]>>;
	/** The same value, with a declared class's operations. Undefined if it is no object. */
	as<Name extends keyof Classes & string>(className: Name, value: Argument): Instance<Classes[Name]> | undefined;
	/** The class itself, for its static operations. */
	statics<Name extends keyof Classes & string>(className: Name): Instance<Classes[Name]>;
	/** What an attempt returned, in the form that an operation gives it. */
	resultOf({ value }: MethodResult & {
		kind: "returned";
	}): Value;
	/** The simple name of an object's class. */
	typeOf(value: Argument): string | undefined;
	/** Sets the words that evidence shows for an object from now on. A plain value speaks for itself. */
	label(value: Argument, words: string): void;
	/** Undefined if the submission has no such class. */
	about(className: keyof Classes & string): Promise<ClassFacts | undefined>;
	/**
	 * Calls one operation with each of `argumentLists` in turn, much faster than a loop does. The first failure is thrown,
	 * but some of the later calls may have been made by then, so the object is of no more use.
	 */
	callEach(instance: object, operation: string, argumentLists: readonly (readonly Argument[])[]): Promise<void>;
	/** Calls a method. Attempts that are made together travel together. */
	attempt(instance: object, operation: string, args: readonly Argument[], verb?: "call" | "count"): Promise<MethodResult>;
	/** Makes one call, and gives the ids of the objects whose fields it read, in order. */
	count(instance: object, operation: string, args: readonly Argument[]): Promise<number[]>;
	/** Reads the objects that `instance` leads to, without running any student code. */
	snapshot(instance: object): Promise<HeapGraph>;
	/** A snapshot that also holds `others`, linked to `instance` or not. `ids` has the id in the graph of each of them. */
	snapshotWith(instance: object, others: readonly object[]): Promise<{
		graph: HeapGraph;
		ids: number[];
	}>;
	/** Writes a number or null into a field that can take it, so that one method's slip need not spoil another's trial. */
	set(instance: object, fields: readonly string[], value: number | null): Promise<void>;
}
type SessionEvent = 
/** As the terminal received it: with escape codes, and with the echo of what was typed. */
{
	readonly kind: "output";
	readonly text: string;
}
/** One line, followed by Enter. */
 | {
	readonly kind: "input";
	readonly text: string;
}
/** A sleep that the program asked for and the grader skipped. */
 | {
	readonly kind: "pause";
	readonly ms: number;
}
/** The program is blocked, reading the terminal. */
 | {
	readonly kind: "wait";
} | {
	readonly kind: "exit";
	readonly ending: Ending;
};
/** What a program did between one input and its next wait, or its end. */
export interface Reply {
	/** ANSI-stripped, with plain line ends, and without the echo of the input. */
	readonly text: string;
	readonly events: readonly SessionEvent[];
	/** Undefined while the program waits for more. */
	readonly ending: Ending | undefined;
}
/** A dialogue with one run of a program. Every step returns when the program waits for input or has ended. */
export declare class Session {
	readonly events: SessionEvent[];
	/** The latest reply. After `start` it is what the program printed before its first wait. */
	reply: Reply;
	/** Lowers the CPU limit of each later reply. Java's allows for a JVM's start, and is long to wait on an endless loop. */
	replyCpuMs: number | undefined;
	private constructor();
	/** Types one line and presses Enter. */
	type(line: string): Promise<Reply>;
	/** Presses Ctrl-D at the start of a line, for a program that reads to the end of its input. */
	endInput(): Promise<Reply>;
	/** Signals the waiting process, and returns when it has dealt with that and waits again. It is not logged. */
	signal(name: NodeJS.Signals): Promise<void>;
	close(): Promise<void>;
}
/** What a check concludes. The rubric, not the check, decides what that costs. */
export interface Verdict {
	readonly status: Exclude<CheckStatus, "error">;
	readonly observations: readonly Observation[];
}
/** The check earns its share of the item's marks. */
export declare function pass(): Verdict;
/** The check loses its share, or the cost of each mistake that an observation names. */
export declare function fail(...observations: Observation[]): Verdict;
/** Passes if nothing was observed. */
export declare function judge(observations: readonly Observation[]): Verdict;
/** The check earns nothing, because something else that it needs is broken in the submission. */
export declare function blocked(message: string, evidence?: readonly Evidence[]): Verdict;
/** The check cannot tell, so its marks wait for a person. */
export declare function review(message: string, evidence?: readonly Evidence[]): Verdict;
/** Ends a check early, from any depth, with this verdict. */
export declare class Concluded extends Error {
	readonly verdict: Verdict;
	constructor(verdict: Verdict);
}
/** Undefined where the work would have ended the check. */
export declare function unlessConcluded<T>(work: Promise<T>): Promise<T | undefined>;
type OptionValue = string | number | boolean;
interface Materials {
	readonly reference: Files;
	readonly starter: Files;
	readonly faultCode: readonly SourceFile[];
	/** The code that the course supplies to every program. */
	readonly library: readonly SourceFile[];
	/** The files in a folder of the spec's, by its path from the spec's folder. */
	folder(path: string): Files;
	/** The paths of every file in a folder of the spec's, from that folder. */
	namesIn(path: string): string[];
	/** Reads a file of the spec's, by its path from the spec's folder. */
	text(path: string): string;
}
/** One student's work, as a check sees it. Whatever needs a build ends the check if the work does not build. */
export interface Submission<Classes extends Api = Api> {
	readonly seed: number;
	/** All that was handed in. */
	readonly files: Files;
	/** Those of the files that are in the student's language. */
	readonly code: SourceFile[];
	readonly materials: Materials;
	/** The names of the operations that the student is asked to write. */
	readonly assignedNames: string[];
	/** One of the spec's options, as the course has set it. */
	option(name: string): OptionValue;
	/** What a declared operation is called in the student's language. */
	nameOf(operation: string): string;
	/** A value as the student's language writes it. */
	describe(value: Value): string;
	/** Works `compute` out once for this submission, however many checks ask. */
	once<T>(key: string, compute: () => Promise<T>): Promise<T>;
	/** Builds the program, and does not end the check. With `starter`, it starts from the starter's own entry file. */
	program(entry?: "own" | "starter"): Promise<Build>;
	/** Starts the program on a terminal, and lends the session to `talk`. */
	session<T>(talk: (session: Session) => Promise<T>, entry?: "own" | "starter"): Promise<T>;
	/** Runs `steps` on a fresh copy of the student's code. */
	script<T>(steps: (script: Script<Classes>) => Promise<T>): Promise<T>;
	/** Builds one of the programs that have a window, and does not end the check. */
	windowBuild(program: string): Promise<Build<WindowParts>>;
	/** Starts a program afresh, and lends its window to `use`. */
	window<T>(program: string, use: (window: WindowSession) => Promise<T>, options?: WindowOptions): Promise<T>;
	/** The verdict for a check that needs something which did not build. `what` starts its sentence. */
	verdictOn(build: FailedBuild, what: string): Verdict;
	describeAbsence(lookedFor: string): string;
	quote(place: Place): SourceEvidence;
	quoteDiagnostic(diagnostic: Diagnostic): DiagnosticEvidence;
	/** The student's definition of a declared operation, as evidence. Empty if there is none. */
	quoteOperation(operation: string): Promise<SourceEvidence[]>;
	/** An operation's visits beside the reference's. Call it whatever the verdict, so that `verify` sees a reference's own. */
	visitsEvidence(operation: string, length: number, counts: readonly VisitCount[]): VisitsEvidence;
	/** The calls that led to a failure, and the line or the compiler's message behind the last, where that is known. */
	evidenceOf(calls: readonly Call[]): Evidence[];
}
/** One question about a submission. It gives a verdict, and holds no marks. */
export interface Check<Classes extends Api = Api, Survey = unknown> {
	readonly id: string;
	readonly title: string;
	/** Its share of the item, against the other checks' weights. The default is 1, and 0 makes it advice. */
	readonly weight?: number;
	readonly audience?: Audience;
	/** Advice for a failure that names no known mistake. */
	readonly hint?: string;
	/** It judges the student's tests and not their code, so a mutant of the code is never put to it. */
	readonly judgesTests?: boolean;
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
type VisitTable = Readonly<Record<string, Readonly<Record<number, number>>>>;
interface LanguageFolders {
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
	readonly commands?: {
		readonly run: string;
		readonly build?: string;
	};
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
interface WrittenSpec<Classes extends Api = Api, Survey = unknown> extends Omit<Spec<Classes, Survey>, "languages" | "api" | "mistakes" | "items"> {
	/** With only a list of ids, or nothing for all, files are looked for in reference/, starter/ and faults/. */
	readonly languages?: Spec["languages"] | readonly string[];
	readonly api?: Classes;
	readonly mistakes?: Spec["mistakes"];
	/** A manual item needs no checks. */
	readonly items: readonly (Item<Classes, Survey> | (Omit<Item, "checks"> & {
		readonly checks?: undefined;
	}))[];
}
/** Gives a spec its types. A spec.ts exports the result as its default. */
export declare function defineAssignment<const Classes extends Api, Survey>(spec: WrittenSpec<Classes, Survey>): WrittenSpec<Classes, Survey>;
/** A spec that has been loaded and checked. */
export interface Assignment extends Spec {
	readonly seed: number;
}
interface LoadOptions {
	/** Takes a transcript file that does not exist yet for an empty one, so that it can be recorded. */
	readonly allowUnrecorded?: boolean;
}
/** Loads a built-in assignment by its id, or any other by the path of its folder, its spec.ts or its spec.json. */
export declare function loadAssignment(name: string, options?: LoadOptions): Promise<Assignment>;
/** A call did not return. A check may catch this; if it does not, the check fails with these calls as its evidence. */
export declare class CallFailed extends Error {
	readonly call: Call;
	readonly calls: readonly Call[];
	/** If it threw: the name of the thrown class, and of each class that this extends. */
	readonly thrownTypes: readonly string[];
	constructor(call: Call, calls: readonly Call[], 
	/** If it threw: the name of the thrown class, and of each class that this extends. */
	thrownTypes?: readonly string[]);
}
/** Undefined if a call did not return. */
export declare function unlessFailed<T>(calling: Promise<T> | undefined): Promise<T | undefined>;
/** Why a program that printed `output` stopped, if it ran into something that was stubbed out of its build. */
export declare function stubReached(output: string, repairs: readonly Repair[]): {
	reason: string;
	diagnostic: Diagnostic | undefined;
} | undefined;
type AnyFunction = (...args: any[]) => any;
/** What a wrapper is given, with each call that a student's test makes. */
export interface FaultContext {
	/** The object that the test called. */
	readonly object: object;
	/** Whether the fault with this id is the one that is switched on. */
	faultIs(id: string): boolean;
	/** Which of the correct behaviours that the spec allows is wanted in this run. "" is the reference's own. */
	readonly reading: string;
	/** What correct code does, by operation: the class's own method, or the mended one where that is wrong. */
	readonly real: Readonly<Record<string, AnyFunction>>;
	/** Makes an object of another declared class, as the student's tests know that class. */
	construct(className: string, ...args: unknown[]): object;
	/** The object's fields and their values, #private ones too, under names of the grader's. */
	fields(): [
		name: string,
		value: unknown
	][];
	setField(name: string, value: unknown): void;
	/** Makes the object as new. */
	reset(): void;
	/** Says that the running test cannot be given correct code, so its outcome proves nothing. */
	cannotJudge(): void;
}
type FaultWrapper = (context: FaultContext, ...args: any[]) => unknown;
/** The default export of a spec's faults/typescript/faults.ts. */
export interface FaultCode {
	/** What tests call, by operation. */
	readonly wrappers: Readonly<Record<string, FaultWrapper>>;
	/** Correct operations that work on any student's class. */
	readonly mended: Readonly<Record<string, FaultWrapper>>;
}
interface MethodOutline {
	readonly name: string;
	readonly isInitialiser: boolean;
	/** Without the receiver, in a language that lists it. */
	readonly parameters: readonly string[];
	/** The body, without its comments. A receiver with a name of the student's own is written `self`. */
	readonly code: string;
}
/** A class as it is written, without running it. */
export interface ClassOutline {
	readonly name: string;
	readonly place: Place;
	/** The whole definition, without its comments. */
	readonly code: string;
	/** Its own, and then those that it inherits from the student's other classes. */
	readonly methods: readonly MethodOutline[];
}
/** The classes that the student's code declares, with their methods. */
export declare function classesOf(submission: Submission): Promise<ClassOutline[]>;
type Path = readonly string[];
/** The objects of one snapshot, for finding a student's fields by what they hold. */
export declare class Objects {
	readonly graph: HeapGraph;
	constructor(graph: HeapGraph);
	get(id: number): HeapObject | undefined;
	follow(from: number, path: Path): HeapField | undefined;
	/** The object that a field refers to, if it refers to one. */
	objectIn(field: HeapField | undefined): HeapObject | undefined;
	/** The object at the end of a path from the root. */
	at(path: Path): HeapObject | undefined;
	/** Every short path from an object to a field that `isGoal`, shortest first. None goes through a collection. */
	paths(from: number, isGoal: (field: HeapField) => boolean, longest?: number, { throughGoals }?: {
		throughGoals?: boolean | undefined;
	}): Path[];
}
type FastCheck = typeof import("fast-check");
interface ModelCheck<Step> {
	readonly seed: number;
	/** Describes one step. Any list of steps must be valid, since shrinking leaves steps out. */
	step(fc: FastCheck): Arbitrary<Step>;
	/** Plays the steps on fresh state beside the model, and gives what went wrong. */
	play(steps: readonly Step[]): Promise<readonly Observation[]>;
	readonly runs?: number;
	readonly mostSteps?: number;
	/** How many plays shrinking may use. It is a count and not a time, so the result is the same under any load. */
	readonly mostShrinks?: number;
}
/** Gives the observations of the shortest failing steps that were found, or none if every run agreed with the model. */
export declare function checkAgainstModel<Step>(check: ModelCheck<Step>): Promise<readonly Observation[]>;
/** `count` values drawn with a seed, for inputs that a student cannot have hard-coded. */
export declare function draw<T>(seed: number, count: number, describe: (fc: FastCheck) => Arbitrary<T>): Promise<T[]>;
type Storage = "array" | "map" | "chain" | "nodes";
/** What one snapshot holds, read as a shape. */
export interface ShapeView<Item = Scalar> {
	/** In the shape's own order: along a chain, from left to right in a tree, and slot by slot in a table. */
	readonly items: readonly Item[];
	/** The ids of the nodes, whose reads count as visits. */
	readonly nodes: readonly number[];
	/** For each of `items`, how many nodes a search passes to get there, where the shape says. */
	readonly depths?: readonly number[];
	/** A sentence on what is broken. */
	readonly defect?: string | undefined;
	/** A sentence on why a person must say whether this is the shape. */
	readonly doubt?: string | undefined;
	/** A drawing, with the broken place marked. */
	readonly evidence: Evidence;
	/** The same, with the place marked where searches are longest. */
	readonly slowest?: Evidence;
}
/** Reads any snapshot of one student's class. `expected` is what it should hold by then. */
export type Reader<Item = Scalar> = (graph: HeapGraph, expected: readonly Item[]) => ShapeView<Item>;
/** A way to lay items out in memory, whatever the fields are called. */
export interface HeapShape<Item = Scalar> {
	/** Completes "The items should be in …". */
	readonly name: string;
	/** Where else a student may have put the items, such that they are surely not in this shape. By default, any library's container. */
	readonly excludes?: readonly Storage[];
	/**
	 * Learns a student's layout from a snapshot that was taken while it held `items`: six or more, distinct, and unlike
	 * any count or height. Undefined if they are not in this shape.
	 */
	learn(graph: HeapGraph, items: readonly Item[]): Reader<Item> | undefined;
}
/** An operation's id, and then its arguments: numbers, strings, booleans, null, arrays, Maps, Sets and plain objects. */
export type CallStep = readonly [
	operation: string,
	...args: unknown[]
];
/** Calls to make on an object in the state `from`, which by default is a new one's. */
export interface Trial<State> {
	readonly from?: State;
	/** In place of the description's. */
	readonly constructorArgs?: readonly unknown[];
	readonly steps: readonly CallStep[];
}
/** What a call did. */
export interface CallAnswer {
	readonly step: CallStep;
	readonly call: Call;
	/** What it returned, in the model's terms. */
	readonly value: unknown;
	/** If it threw: the name of the thrown class, and of each class that this extends. */
	readonly thrownTypes: readonly string[];
}
/** One thing that a call may do. */
export interface Outcome<State> {
	/** Left out, the state is unchanged. */
	readonly state?: State;
	/** Left out, any result fits. */
	readonly returns?: unknown;
	/** Any refusal, an exception of the class with this name, or a test of a call that did not return. */
	readonly throws?: true | string | ((answer: CallAnswer) => boolean);
	/** Makes it a known wrong outcome. */
	readonly mistake?: string;
	/** The mistake is charged, but the trial goes on, and the operation still counts as working. */
	readonly isMinor?: boolean;
}
/** A method's signature, and what it should do in each state. */
export interface ModelledOperation<State> extends Omit<Operation, "static"> {
	/** Every outcome, the usual one first. With none, the handout is silent and the call is not made. Left out, the reference answers. */
	model?(state: State, ...args: unknown[]): Outcome<State> | readonly Outcome<State>[];
	/** Arguments for random calls. By default they are drawn from a few small values of each type. */
	args?(fc: FastCheck): Arbitrary<readonly unknown[]>;
	/** It only reads, so no other operation is asked about the state after a single call of it. */
	readonly isQuery?: boolean;
}
interface ModelledCall<State> extends CallAnswer {
	readonly before: State;
	/** The usual right outcome. */
	readonly expected: Outcome<State>;
}
/** One way in which an object differs from the model. */
export interface Mismatch<State> {
	/** A clause with no capital or full stop: "the list runs in a circle". */
	readonly message: string;
	readonly mistake?: string | undefined;
	readonly evidence?: readonly Evidence[];
	/** The call whose answer was wrong, if it was one that showed it. */
	readonly move?: ModelledCall<State>;
	/** What that call should have returned, as evidence shows it. */
	readonly expected?: Value;
}
/** A trial in which the object differed from the model. */
export interface Failure<State, Actual = unknown> {
	readonly kind: "failed";
	readonly trial: Trial<State>;
	/** The last call of the operation on trial. */
	readonly culprit: ModelledCall<State>;
	/** The steps of the trial that were made. */
	readonly moves: readonly ModelledCall<State>[];
	readonly mismatches: readonly [
		Mismatch<State>,
		...Mismatch<State>[]
	];
	/** The state that it should be in, and what `Subject.inspect` then gave. */
	readonly expected: State;
	readonly actual: Actual | undefined;
	/** The calls that built and changed the object. */
	readonly calls: readonly Call[];
}
interface Obstacle {
	readonly route: readonly CallStep[];
	readonly message: string;
	readonly calls: readonly Call[];
}
type TrialResult<State, Actual = unknown> = Failure<State, Actual>
/** `isUnseen`: the results were right, but no observer could tell whether the state changed as it should. */
 | {
	readonly kind: "passed";
	readonly minor: readonly Failure<State, Actual>[];
	readonly isUnseen: boolean;
}
/** No route led to the state, or no call of the operation on trial was fair. */
 | {
	readonly kind: "unreachable";
	readonly obstacle?: Obstacle | undefined;
};
/** One of the student's objects, in a script of its own. */
export interface Run<State> {
	readonly script: Script;
	readonly instance: object;
	/** What `open` gave. */
	readonly subject: Subject<State>;
	readonly fixture: Fixture<State>;
	/** The steps of its route and its trial, so far. */
	readonly steps: readonly CallStep[];
	/** Makes the calls, sent together. A throw or a crash is an answer. After an endless call, later ones may be left out. */
	call(steps: readonly CallStep[]): Promise<CallAnswer[]>;
	/** Sets the field behind the description's `count` to what it should be in `state`, if one was found. */
	setCount(state: State): void;
	/** What the nodes hold, by the description's `inHeap` or `listOf`. Undefined if they are not in that shape. */
	view(expected: State): Promise<ShapeView<unknown> | undefined>;
	/** Makes one call, and gives the ids of the objects whose fields it read, in order. */
	count(step: CallStep): Promise<{
		answer: CallAnswer;
		touched: readonly number[];
	}>;
	/** What is wrong with an answer that was given in `state`, if anything. */
	judge(answer: CallAnswer, state: State): Mismatch<State> | undefined;
	/** Makes calls that change nothing, and gives the first whose answer does not fit `state`. */
	ask(questions: readonly CallStep[], state: State): Promise<Mismatch<State> | undefined>;
}
/** Says how an object differs from `state`, if it does. */
export type Look<State> = (run: Run<State>, state: State) => Promise<Mismatch<State> | undefined>;
/** A way to tell whether an object is in a state. */
export interface Observer<State> {
	/** Runs once for each student. Undefined if their object cannot be seen in this way. */
	prepare(fixture: Fixture<State>): Promise<Look<State> | undefined> | Look<State> | undefined;
	/** The operations that it calls. Their checks run first, and it is used only if they pass. */
	readonly uses?: readonly string[];
	/** It sees only a detail, such as the size. Each such mismatch is reported, unless the state as a whole is wrong. */
	readonly isPartial?: boolean;
	/** It is used only where no observer before it can see the whole state. */
	readonly isFallback?: boolean;
}
/** An object, with whatever it takes to call it in the model's terms. */
export interface Subject<State, Actual = unknown> {
	readonly instance: object;
	/** The arguments to pass for a step, where they are objects of the student's. Undefined passes the step's own. */
	send?(step: CallStep): Promise<readonly Argument[] | undefined>;
	/** What the result of an operation that returns an `object` stands for in the model. */
	read?(value: Value, step: CallStep): Promise<unknown>;
	/** The words for what `read` gives. */
	show?(value: unknown): string;
	/** What the object holds once a trial has failed, for `draw` and `diagnose`. */
	inspect?(expected: State, run: Run<State>): Promise<Actual | undefined>;
}
interface Case<State> {
	/** `hasFailed` tells of an earlier check, by its title, so that a fault which is known need not be met again. */
	readonly trials: readonly Trial<State>[] | ((initial: State, hasFailed: (title: string) => boolean) => readonly Trial<State>[]);
	/** Named for a failure that nothing else names. */
	readonly mistake?: string;
	/** By default, a trial in which nothing changes and the result is false, 0, empty or a throw. */
	readonly passedByStub?: boolean;
}
/** How seeded random calls are drawn. */
export interface RandomTrials<State> {
	readonly runs?: number;
	readonly mostSteps?: number;
	readonly mistake?: string;
	/** The operations to call. By default, all. */
	readonly operations?: readonly string[];
	/** How likely each is, where 1 is usual. By default those that add to a new object are likelier. */
	readonly weights?: Readonly<Record<string, number>>;
	/** In place of random calls with each operation's `args`. */
	trial?(fc: FastCheck, initial: State): Arbitrary<Trial<State>>;
}
/** A check of one operation. Only its first case that fails is charged, since the later ones would fail for the same reason. */
export interface OperationCheck<State> extends Pick<Check, "title" | "weight" | "hint" | "audience"> {
	readonly id?: string;
	readonly operation: string;
	readonly cases?: readonly Case<State>[];
	/** Tried once the cases have passed. */
	readonly random?: RandomTrials<State>;
	/** It is about what the operation turns away. A failure leaves the operation fit to build and read objects with. */
	readonly isRefusal?: boolean;
}
interface CountCheck extends Pick<Check, "title" | "weight" | "hint" | "audience"> {
	readonly id?: string;
	readonly operation: string;
	/** The mistake of the query itself. */
	readonly wrong?: string;
	/** The mistake of each operation that leaves the count wrong. */
	readonly stale?: string;
}
/** The parts of a description that `learn` may replace for one student. */
export interface Rules<State, Actual = unknown> {
	readonly operations: Readonly<Record<string, ModelledOperation<State>>>;
	/** The state of a new object. */
	readonly initial: State;
	/** Routes from a new object to `state`, best first. `operation` is the one on trial. */
	build?(state: State, fixture: Fixture<State>, operation: string | undefined): readonly (readonly CallStep[])[];
	/** A trial passes if it does after any route. By default, the first route that builds the state decides. */
	readonly triesEveryRoute?: boolean;
	readonly observers?: readonly Observer<State>[];
	/** Makes an object. By default, by the constructor, with `constructorArgs`. */
	open?(script: Script, trial: Trial<State>, fixture: Fixture<State, Actual>): Promise<Subject<State, Actual>>;
	/** Runs on each new object, as to undo with `script.set` a mistake of the constructor's that is charged elsewhere. */
	onNew?(run: Run<State>): Promise<void>;
	/** It runs after the other checks. In their trials the count is put right before each call. */
	readonly count?: CountCheck;
	readonly constructorArgs?: readonly unknown[];
	/** Operations that pass their checks, and still must not be called in another's trial or at random. */
	readonly unreliable?: readonly string[];
	/** Whether a failure is only the effect of a fault that another operation is charged for. It then counts as untried. */
	excuses?(failure: Failure<State, Actual>, fixture: Fixture<State, Actual>): Promise<boolean>;
	/** Whether a failure goes to a person when `operation` calls `callee`, which is wrong. By default it does. */
	mayInherit?(operation: string, callee: string): boolean;
	/** Whether an operation that failed wherever it had a job to do is still more than a stub. */
	isNearMiss?(operation: string, fixture: Fixture<State, Actual>): Promise<boolean>;
	/** Names the mistake behind a mismatch that has no name. A `message` takes the place of an observer's. */
	diagnose?(failure: Failure<State, Actual>, mismatch: Mismatch<State>): string | {
		readonly mistake: string;
		readonly message: string;
	} | undefined;
	/** Opens a message: "On an empty list". */
	describe?(state: State): string;
	draw?(failure: Failure<State, Actual>): readonly Evidence[];
	/** For shrinking: trials that are a little smaller, besides those with fewer steps. */
	smaller?(trial: Trial<State>): readonly Trial<State>[];
	/** For shrinking: what else a smaller failure must share with the first. */
	symptom?(failure: Failure<State, Actual>): unknown;
}
/** All that `contract` is told of a class. */
export interface Description<State, Actual = unknown> extends Rules<State, Actual>, Omit<ClassDeclaration, "operations"> {
	/** They run in this order, each using only the operations that have passed so far or have no check. */
	readonly checks?: readonly OperationCheck<State>[];
	/** Runs once for each student, before anything else. `fixture` goes by the description as written, and has no observers. */
	learn?(submission: Submission, fixture: Fixture<State, Actual>): Promise<Partial<Rules<State, Actual>>>;
}
/** The engine, for one student's work. */
export interface Fixture<State, Actual = unknown> {
	readonly submission: Submission;
	readonly className: string;
	readonly rules: Rules<State, Actual>;
	/** The same work under other rules, with no observers. */
	with(rules: Partial<Rules<State, Actual>>): Fixture<State, Actual>;
	/** Whether the operation has passed its checks, or has none. Undefined while they have yet to run. */
	works(operation: string): boolean | undefined;
	/** Reaches the trial's state, takes its steps and looks. With no `operation`, every step is on trial. */
	play(trial: Trial<State>, operation?: string): Promise<TrialResult<State, Actual>>;
	/** Lends an object in `state`, by the first route that works. Undefined if none does. */
	at<T>(state: State, use: (run: Run<State>) => Promise<T>): Promise<T | undefined>;
	/** Lends a new object after these calls, whatever they answer. No observer is asked. */
	after<T>(steps: readonly CallStep[], use: (run: Run<State>, answers: readonly CallAnswer[]) => Promise<T>): Promise<T>;
	/** Says what shows a static field: a second object takes the steps differently, or one in the `other` state gets mixed up with the first. */
	findSharing(steps: readonly CallStep[], other?: State): Promise<Observation | undefined>;
}
interface CheckReport<State, Actual = unknown> {
	readonly check: OperationCheck<State>;
	/** The first failure, shrunk, and the mistake that its case names. */
	failed?: {
		readonly failure: Failure<State, Actual>;
		readonly mistake: string | undefined;
	};
	/** Another operation, to which it handed the job in a trial that failed. */
	handedTo?: string | undefined;
	/** Another operation, without whose calls it passes. Either may be the one that is wrong. */
	shownOnlyBy?: string | undefined;
	/** A failure was another operation's doing, so random trials would only show it again. */
	wasExcused?: boolean;
	/** The first of each minor mistake. */
	readonly minor: Map<string | undefined, Failure<State, Actual>>;
	/** Some trial passed. */
	passed?: boolean;
	/** Some trial passed, and nothing could tell whether it made its change. */
	isUnseen?: boolean;
	/** Some trial passed that a stub would have failed. */
	didItsJob?: boolean;
	/** Some trial failed that a stub would have failed too. */
	failedItsJob?: boolean;
	/** The different wrong answers that it gave. */
	readonly wrongAnswers: Set<unknown>;
	/** What kept a trial from being played. */
	obstacle?: Obstacle | undefined;
}
type Condition = "sound" | "faulty" | "idle";
interface OperationSurvey<State, Actual = unknown> {
	readonly fixture: Fixture<State, Actual>;
	readonly reports: readonly CheckReport<State, Actual>[];
	/** The report of the check with this title. */
	report(title: string): CheckReport<State, Actual> | undefined;
	/** Whether that check was tried, and nothing failed. The `count` holds if it was seen to count at all. */
	holds(title: string): boolean;
	/** A minor mistake leaves an operation sound. */
	condition(operation: string): Condition;
	/** Whether one of its checks failed that is not about refusals, so that it may mislead what calls it. */
	failsOrdinaryWork(operation: string): boolean;
}
/** Calls of one operation on a long chain. A near target shows whether it stops, and a far one whether it walks twice. */
export interface Walk<State> {
	readonly from: State;
	/** How many items that state has. */
	readonly length: number;
	/** In place of the routes of `build`. What it builds is not looked at. */
	readonly route?: readonly CallStep[];
	/** The nearest target first. */
	readonly steps: readonly CallStep[];
	/** How far along the target is, from 1. It is asked after the call, unless `enough` is 0. */
	position?(step: CallStep, run: Run<State>): number | Promise<number>;
	/** How many visits are enough, where that is not the position: `length` for one whole walk, or 0 for none. */
	readonly enough?: number | undefined;
}
/** What the calls of a walk visited. */
export interface MeasuredWalk {
	/** Of the calls that returned. */
	readonly counts: readonly VisitCount[];
	/** Whether they show a walk at all. If none does, reads may not have been seen. */
	readonly isPlausible: boolean;
	/** It is named `needless-walk`, `keeps-walking`, `walks-twice` or `quadratic`. */
	waste(): Promise<Observation | undefined>;
}
/** What a contract's checks found in one submission, for a check of your own. */
export interface ContractSurvey<State, Actual = unknown> extends OperationSurvey<State, Actual> {
	/** The verdict of the description's check with this title. */
	verdict(title: string): Promise<Verdict>;
	/** Counts the nodes that some calls visit. */
	measure(walk: Walk<State>): Promise<MeasuredWalk>;
}
/** The checks that one description gives. */
export interface Contract<State, Actual = unknown> {
	/** For the spec's `api`. */
	readonly api: Api;
	/** The description's checks of these operations, or of all. */
	checks(...operations: string[]): Check[];
	/** Makes these calls on one object. Every one is on trial. */
	example(title: string, trial: readonly CallStep[] | Trial<State>): Check;
	/** The same for seeded random calls. A failure is shrunk to a short one. */
	random(title: string, options?: RandomTrials<State>): Check;
	/** A second object must answer these calls as a first one did. It does not if they share a static field. */
	separate(title: string, steps: readonly CallStep[]): Check;
	/** An operation must stop at its target along a chain of nodes, and walk there once. */
	walks(title: string, walk: Walk<State>): Check;
	/** What the description's checks found. They run once for each submission. It ends a check if no object can be made. */
	survey(submission: Submission): Promise<ContractSurvey<State, Actual>>;
	/** The same, but undefined if no object can be made. */
	surveyIfBuilt(submission: Submission): Promise<ContractSurvey<State, Actual> | undefined>;
	/** The engine, before any check has run. */
	fixture(submission: Submission): Promise<Fixture<State, Actual>>;
}
/** Makes the checks of a class from one description of what it should do. */
export declare function contract<State = undefined, Actual = unknown>(className: string, written: Omit<Description<State, Actual>, "initial"> & {
	readonly initial?: State;
}): Contract<State, Actual>;
/** One observation for each mismatch. */
export declare function explainFailure<State, Actual>(fixture: Fixture<State, Actual>, failure: Failure<State, Actual>): Promise<Observation[]>;
/** How an item of the model is made as an object of the student's. */
export interface ObjectsOf<Item> {
	readonly className: string;
	/** The words for an item. Two items are equal if theirs are. */
	show(item: Item): string;
	/** What the constructor is given. */
	args(item: Item, script: Script): readonly Argument[] | Promise<readonly Argument[]>;
}
/** A list whose items are objects. */
export interface ListOf<Item> extends ObjectsOf<Item> {
	/** Three or more different items that `build` can reach, to learn the student's fields from. */
	readonly sample: readonly Item[];
	/** The query that gives the item at an index, from 0. It is the witness where a snapshot shows no items. */
	readonly get: string;
	/** By operation, the arguments to pass for an item, where it is not the item's object. */
	readonly sends?: Readonly<Record<string, (item: Item, script: Script) => Promise<readonly Argument[]>>>;
}
type ListRules<Item> = Pick<Rules<readonly Item[], Chain>, "initial" | "open" | "observers" | "draw">;
/** Lets a contract's state be a plain array of items, each of which the student's list holds as an object. */
export declare function listOf<Item>(list: ListOf<Item>): ListRules<Item>;
/** Which of a student's fields make up their chain. */
export interface ChainLayout {
	/** From the container to its first node. It is longer than one field where there is a dummy head. */
	readonly head: Path;
	readonly link: Path;
	readonly item: Path;
	/** The last node links to the first, or to a node that is no part of the contents. */
	readonly endsAt: "null" | "head" | "dummy";
}
/**
 * How a container chains its nodes, from a snapshot taken while it held `items`: four or more distinct strings.
 * Undefined if they are not in a chain, as with an array.
 */
export declare function learnChainLayout(graph: HeapGraph, items: readonly Scalar[]): ChainLayout | undefined;
/** The items along a chain of nodes, and how it ends. */
export declare function readChain(graph: HeapGraph, layout: ChainLayout): Chain;
/** The ids of the chain's nodes, in order. */
export declare function chainNodes(graph: HeapGraph, layout: ChainLayout): readonly number[];
/** One chain of nodes that holds the items in order, or in reverse order. */
export declare function chain(): HeapShape;
type ListStorage = {
	readonly kind: "chain" | "single";
	readonly layout: ChainLayout;
} | {
	readonly kind: "collection";
	readonly path: Path;
};
/** Where this student's list keeps its items. Undefined if no snapshot shows them. */
export declare function storageOfList<Item>(fixture: Fixture<readonly Item[]>, list: ListOf<Item>): Promise<ListStorage | undefined>;
interface AskingOptions<State> extends Pick<Observer<State>, "isPartial" | "isFallback"> {
	/** The arguments of each call to make. By default there is one call, with none. */
	args?(state: State): readonly (readonly unknown[])[];
	readonly mistake?: string;
}
/** Sees the state through an operation that changes nothing. */
export declare function asking<State>(operation: string, { args, mistake, ...role }?: AskingOptions<State>): Observer<State>;
interface HeapOptions<State, Item> {
	/** A state to learn the student's fields from. */
	readonly sample: State;
	/** What the shape should hold in a state, in the shape's order. By default, the state itself. */
	items?(state: State): readonly Item[];
}
/** Sees the state in the object's nodes, without running any of the student's code. */
export declare function inHeap<State, Item>(shape: HeapShape<Item>, options: HeapOptions<State, Item>): Observer<State>;
/** The outcome that explains what was seen: a right one if any fits, or else the first known mistake that does. */
export declare function matchOutcome<T extends Pick<Outcome<unknown>, "mistake" | "isMinor">>(outcomes: readonly T[], fits: (outcome: T) => boolean): T | undefined;
interface Shrinking<Input, Failure> {
	/** Inputs that are smaller than the one that led to this failure, the boldest cut first. */
	smaller(failure: Failure): readonly Input[];
	/** Plays an input afresh. Undefined if nothing goes wrong. */
	play(input: Input): Promise<Failure | undefined>;
	/** What a smaller failure must share with the first, as JSON, so that the mistake's name and hint still fit it. */
	symptom?(failure: Failure): unknown;
	/** Shrinking stops at a failure that is dear to play, such as one that uses up its CPU time. */
	isCostly?(failure: Failure): boolean;
	/** A count and not a time, so that the result is the same under any load. The default is 200. */
	readonly mostPlays?: number;
}
/** The smallest failure with the same symptom that is found within a count of plays. */
export declare function shrink<Input, Failure>(first: Failure, how: Shrinking<Input, Failure>): Promise<Failure>;
/** The list without a run of its items: long runs first, then each pair, which may undo each other, and then each one. */
export declare function shorterLists<T>(items: readonly T[]): T[][];
/** The screen at one moment. Rows have no spaces at their ends, and blank rows at the bottom are left out. */
export interface Frame {
	readonly rows: readonly string[];
	/** The rows written since the last input or clear. A program that never clears leaves older ones above them. */
	readonly fresh: readonly string[];
	/** What happened next. */
	readonly until: "pause" | "clear" | "wait" | "exit";
	/** The length of that pause, or 0. */
	readonly pauseMs: number;
}
/** What a terminal shows as a session's output is played into it. */
export declare class Screen {
	static open(): Promise<Screen>;
	private constructor();
	/** Plays the next events of a session, and gives the frame before each pause, clear, wait and exit among them. */
	play(events: readonly SessionEvent[]): Promise<Frame[]>;
	close(): void;
}
interface MenuCommand {
	/** The keys that a menu might give it, in lower case. The first is typed if no menu has shown one. */
	readonly keys: readonly [
		string,
		...string[]
	];
	/** Marks a command that menus offer and questions do not, such as the one that quits. */
	readonly marksMenu?: boolean;
}
/** A menu program's commands, and the questions that it may ask. */
export interface Plan<Command extends string = string, Question extends string = string> {
	readonly commands: Readonly<Record<Command, MenuCommand>>;
	/** How to know each kind of question from one of its lines. Where two match a line, the first wins. */
	readonly questions: Readonly<Record<Question, RegExp>>;
}
/** One program's habits. They are learnt once, by trial, and given to every later dialogue with it. */
export interface Dialect {
	/** Commands are typed in lower or upper case, or by their number in the menu. */
	readonly keys: "lower" | "upper" | "number";
	/** The program's own spelling of an answer, where it is not the spec's. */
	readonly words: Readonly<Record<string, string>>;
	/** The questions that no pattern matches, and that are known by when they come. */
	readonly unworded: readonly string[];
	/** The questions after which a refused answer leads back to the menu, even if no menu is printed. */
	readonly givesUpOn: readonly string[];
}
/** A line to type at a question. */
export interface Answer {
	readonly text: string;
	/** The program ought to refuse it. Any suggestion that follows is declined. */
	readonly isBad?: boolean;
}
/** Something to be done, from one menu to the next. */
export interface Errand<Command extends string = string, Question extends string = string> {
	/** A command, or a line to type as it is. */
	readonly choose: Command | {
		readonly text: string;
	};
	/** In the order in which the questions are expected. Each is given its answers in turn, and then the last again. */
	readonly answers?: Partial<Readonly<Record<Question | "continue", readonly Answer[]>>>;
}
/** One typed line, and all that the program did before it next waited. */
export interface Move {
	/** What the line was typed at: `menu`, or the kind of question. */
	readonly at: string;
	readonly typed: string;
	readonly isBad: boolean;
	/** No pattern matched the question, so its kind was inferred. */
	readonly isGuess: boolean;
	readonly text: string;
	readonly frames: readonly Frame[];
}
type Arrival = {
	readonly kind: "menu";
} | {
	readonly kind: "ended";
	readonly ending: Ending;
}
/** It went on asking, though it had been given a good answer. */
 | {
	readonly kind: "refused";
	readonly question: string;
}
/** It waits for something that the dialogue cannot make out. */
 | {
	readonly kind: "lost";
};
/** What came of an errand. */
export interface Trip {
	readonly moves: readonly Move[];
	readonly outcome: Arrival;
}
/** Works a menu program by what its prompts mean, however they are worded. */
export declare class Dialogue<Command extends string = string, Question extends string = string> {
	readonly session: Session;
	/** The commands in the menu that ended the last errand. Undefined if none was printed. */
	offered: readonly Command[] | undefined;
	/** The screen as it is now. */
	frame: Frame;
	/** Takes a program that has just started to its first menu, and lends the dialogue to `talk`. */
	static over<Command extends string, Question extends string, T>(session: Session, plan: Plan<Command, Question>, dialect: Dialect, talk: (dialogue: Dialogue<Command, Question>) => Promise<T>): Promise<T>;
	private constructor();
	/** What to type for a command: the key that the program's menu gave it, in the program's dialect. */
	keyFor(command: Command): string;
	/** Whether the screen ends just as the first menu did, so that no unrecognised question can be waiting under it. */
	get endsLikeFirstMenu(): boolean;
	/** Chooses from the menu, and answers questions until the program is back at the menu or has ended. */
	run(errand: Errand<Command, Question>): Promise<Trip>;
	/** All that has been typed, and the bottom of the screen now or of an earlier frame. */
	evidence({ rows }?: Frame): ScreenEvidence;
}
/** A program that takes the plan's own keys and words. */
export declare const PLAIN_DIALECT: Dialect;
interface Lesson {
	/** Changes to try, the likeliest first. */
	readonly variants: readonly Partial<Dialect>[];
	/** Runs the program in one dialect, and says how well that went: from 0 for not at all, to 1 for perfectly. */
	attempt(dialect: Dialect): Promise<number>;
}
/** Gives the first variant that goes perfectly, or else the best. If none goes at all, the dialect stays as it was. */
export declare function learn(known: Dialect, { variants, attempt }: Lesson): Promise<{
	dialect: Dialect;
	fit: number;
}>;
interface FaultOptions {
	/** The correct behaviours that the spec allows, likeliest first. A test is right if it passes under any of them. */
	readonly readings?: readonly string[];
	/** For fault code that keeps the student's bugs from the tests by itself, so that the reference is the last resort. */
	readonly ownFirst?: boolean;
	/** For operations that refuse by throwing: a test that only lets such an exception through has given no verdict. */
	readonly refusalsAreCrashes?: boolean;
}
/** The mistakes that `judgeTests` reports beside a spec's own. A spec that grades tests includes them. */
export declare const TEST_MISTAKES: {
	readonly "no-tests": {
		readonly cost: "item";
		readonly hint: "Write a test that calls the operation and asserts what should then be true.";
	};
	readonly "tests-assert-nothing": {
		readonly cost: "item";
		readonly hint: "Calling it, or printing its result, checks nothing. Assert what the result must be.";
	};
	readonly "tests-crash": {
		readonly cost: "item";
		readonly hint: "The crash is in the test itself. Run it in a debugger to find the line.";
	};
	readonly "tests-are-wrong": {
		readonly cost: "item";
		readonly hint: "The test expects something that correct code does not do. Read the handout again.";
	};
	readonly "tests-do-not-compile": {
		readonly cost: "item";
		readonly hint: "Mend the compiler's first error, and run the tests before you hand in.";
	};
	readonly "some-tests-are-wrong": {
		readonly cost: 0;
		readonly hint: "A test that fails on correct code catches nothing, so these were left out.";
	};
};
interface TestJudging extends FaultOptions {
	readonly operation: string;
	/** The operations that are wrong in the student's class. It must be the same in every call for one submission. */
	readonly mended: readonly string[];
	/** Matches the name of a test that is about the operation, for tests that fail before they reach it. */
	readonly named: RegExp;
}
/** Judges the student's tests of one operation by which of its faults they catch. */
export declare function judgeTests(submission: Submission, judging: TestJudging): Promise<Verdict>;
declare const BOUNDS: {
	"1": () => number;
	"log n": (n: number) => number;
	n: (n: number) => number;
	"n log n": (n: number) => number;
	"n^2": (n: number) => number;
	"n^3": (n: number) => number;
};
type Bound = keyof typeof BOUNDS;
interface FairInput {
	readonly min?: number;
	readonly max?: number;
	readonly alphabet?: string;
	readonly minLength?: number;
	readonly maxLength?: number;
	readonly notEmpty?: boolean;
	/** Of a part of the tuples in a list, these two compare that part alone. */
	readonly sorted?: boolean;
	readonly distinct?: boolean;
	/** The rows of a list of lists may differ in length. */
	readonly ragged?: boolean;
	/** The only values that it may have, written as in Python. */
	readonly oneOf?: readonly string[];
	/** Values that are drawn more often than the rest, such as boundaries. */
	readonly often?: readonly string[];
	/** A string is a list of words, with one space between them. Its length counts words, and `each` describes them. */
	readonly words?: boolean;
	/** A regular expression that the whole of a string matches. */
	readonly pattern?: string;
	/** In Python, a list may come as a tuple. */
	readonly orTuple?: boolean;
	/** It is not used where the reference's answer depends on the order of its items. */
	readonly noTies?: boolean;
	/** It is not used where the reference's answer depends on the last digits of its floats, as in rounding 18.525. */
	readonly noRoundingTies?: boolean;
	/** For each item of a list or a set, or each value of a dict. For tuples or records, a list with one for each part. */
	readonly each?: FairInput | readonly FairInput[];
}
type FairInputs = Readonly<Record<string, FairInput>>;
type RuledOut = {
	readonly like: string;
} | {
	readonly args: string;
};
interface Fairness {
	readonly inputs?: FairInputs;
	/** Conditions between the arguments, such as "k <= len(values)". */
	readonly where?: readonly string[];
	readonly unfair?: readonly RuledOut[];
}
interface Leeway {
	/** The items of a list that is returned may be in any order. */
	readonly anyOrder?: boolean;
	/** Of a number that is returned, only the sign counts, as with `strcmp`. */
	readonly signOnly?: boolean;
}
interface CodeRules {
	readonly forbid?: {
		/** Names of the library's functions and methods. The student's own of the same name is allowed. */
		readonly calls?: readonly string[];
		/** Modules, packages, classes or headers. */
		readonly imports?: readonly string[];
		readonly loops?: boolean;
	};
	readonly require?: {
		readonly recursion?: boolean;
	};
}
type Contents = string | Uint8Array;
type NamedContents = Readonly<Record<string, Contents>>;
interface ChosenLimits {
	readonly cpuSeconds?: number;
	readonly idleSeconds?: number;
	readonly memoryMB?: number;
	readonly outputMB?: number;
	readonly diskMB?: number;
	readonly processes?: number;
}
interface RunSetup {
	readonly args?: readonly string[];
	/** By path in the working folder. Each takes the place of the student's files of that name. */
	readonly filesGiven?: NamedContents;
	/** When the program's clock starts: a date, or a date and a time, in ISO 8601. */
	readonly clock?: string;
	readonly limits?: ChosenLimits;
}
type CallSetup = Pick<RunSetup, "filesGiven" | "limits">;
interface FunctionOptions extends CodeRules, CallSetup, Leeway {
	readonly numberTolerance?: number | string;
	/** Changing an argument fails the check. By default the student is only told of it. */
	readonly keepsArguments?: boolean;
}
interface RandomOptions extends FunctionOptions, Fairness {
	/** How many lists of arguments are drawn. The default is 100. */
	readonly runs?: number;
	/** Once the answers are right, the counted work must grow no faster than this. */
	readonly growth?: Bound;
}
/** `name` must be in the spec's `functions`, with the type of each parameter. */
export declare function callAtRandom(submission: Submission, name: string, options?: RandomOptions): Promise<Verdict>;
interface CallOptions extends FunctionOptions {
	readonly returns?: string;
	/** Any exception will do, unless its class is named for the student's language. */
	readonly throws?: true | Readonly<Record<string, string>>;
	/** What arguments must hold after the call, by the names of their parameters. */
	readonly changes?: Readonly<Record<string, string>>;
}
/** `call` is such as "mean([1.0, 2.5])". The function must be in the spec's `functions`. */
export declare function callFunction(submission: Submission, call: string, options?: CallOptions): Promise<Verdict>;
type ItemPair<Item> = readonly [
	Item,
	Item
];
interface OrderDescription<Item> {
	/** By default, whichever the student wrote of `compareTo` and `<`. One that gives a boolean means "comes before". */
	readonly operation?: string;
	/** Items that all differ, first to last. Every pair of them is compared. */
	readonly inOrder: readonly Item[];
	/** More pairs, the one that belongs first on the left. They are the first to be shown. */
	readonly pairs?: readonly ItemPair<Item>[];
	/** Pairs of one kind take the same way through most code, so after one that hangs the others are left out. */
	kindOf?(a: Item, b: Item): unknown;
}
/** How a student's class compares the items. */
export interface StudentOrder<Item> {
	/** -1, 0 or 1, and NaN where the call gave no answer. */
	sign(a: Item, b: Item): number;
	/** Whether the answer ever depends on the items. A stub's does not. */
	readonly isWritten: boolean;
	readonly isRight: boolean;
	/** Whether some call did not return. */
	readonly sometimesFails: boolean;
	/** As many of `inOrder` as it is consistent about, in its own order. */
	longestOrder(): Item[];
}
interface OrderRule<Item> {
	/** Completes "compareTo does not put … first". */
	readonly first: string;
	/** The pairs that it decides. By default, all. */
	among?(a: Item, b: Item): boolean;
	readonly mistake?: string;
}
interface Ordering<Item> {
	/** For the class's entry in the spec's `api`. */
	readonly operations: ClassDeclaration["operations"];
	/** In Java, the class implements `Comparable` of itself. */
	declared(title: string): Check;
	/** Swapping a pair swaps the sign, no three go round in a circle, and equal objects tie. */
	consistent(title: string): Check;
	/** The pairs of one rule point the right way. */
	puts(title: string, rule: OrderRule<Item>): Check;
	/** What the student's class answered, for a check of your own. */
	comparison(submission: Submission): Promise<StudentOrder<Item>>;
}
/** Makes the checks of `compareTo`, or of `<`. The class and the operation are declared in the spec's `api`. */
export declare function ordering<Item>(objects: ObjectsOf<Item>, order: OrderDescription<Item>): Ordering<Item>;
/** One typed line, and what the program prints before it next waits. A transcript's first exchange has no input. */
export interface Exchange {
	readonly input: string | undefined;
	readonly output: string;
}
/** A dialogue as it should go. */
export type Transcript = readonly Exchange[];
/** Reads the plain-text form, in which typed input is marked «like this» and ends its line. */
export declare function parseTranscript(text: string, name?: string): Transcript;
declare const TOLERANCES: readonly [
	"spacing",
	"blank-lines",
	"letter-case",
	"chatter-before",
	"chatter-after"
];
/** A kind of difference in output that costs nothing. */
export type Tolerance = (typeof TOLERANCES)[number];
/** A run of lines that differ. One side is empty where lines are only missing, or only extra. */
export interface Difference {
	/** The matching lines just before it. */
	readonly before: readonly string[];
	readonly expected: readonly string[];
	readonly actual: readonly string[];
	/** How far into the first line of each the two part. The default is the first character that differs. */
	readonly columns?: {
		readonly expected: number;
		readonly actual: number;
	};
}
/** Two lines count as the same when this makes the same of them. */
export declare function comparable(line: string, tolerances: readonly Tolerance[]): string;
type NumberTolerance = number | `${number}%`;
interface MatchOptions {
	readonly tolerances?: readonly (Tolerance | "trailing-spaces")[];
	readonly numberTolerance?: NumberTolerance;
	/** Spaces at line ends count, and so do those after a prompt. */
	readonly exact?: boolean;
}
interface EndingOptions {
	/** Without it, any status will do. A crash is never a status. */
	readonly exitStatus?: number | "non-zero";
	/** The transcript stops at a prompt, and the program should be waiting there. */
	readonly stillWaiting?: boolean;
}
interface ProgramCheck extends MatchOptions, RunSetup {
	/** By path in the working folder. Text is compared as output is, and bytes exactly. */
	readonly filesExpected?: NamedContents;
	/** The program is run once with its random numbers seeded by each of these, and must pass every time. */
	readonly seeds?: readonly number[];
	/** In C and C++, a leak, an overflow or a use after free fails the check. */
	readonly memory?: "clean";
}
interface PipeOptions extends ProgramCheck, Pick<EndingOptions, "exitStatus"> {
	/** What the program must print, which may hold wildcards. Without it, the reference's output is expected. */
	readonly output?: Contents;
	/** `output` is plain text, with no wildcards. */
	readonly literal?: boolean;
	/** What the reference prints to ask for input. In place of each, a program may print any prompt, or none. */
	readonly prompts?: readonly string[];
}
/** Passes if the student's program, given `input`, prints what it should. */
export declare function pipeInput(submission: Submission, input: Contents, options?: PipeOptions): Promise<Verdict>;
interface FormatOptions extends Omit<PipeOptions, "output" | "literal" | "seeds">, Fairness {
	/** How many inputs are drawn. The default is 30. */
	readonly runs?: number;
}
/** Passes if the program prints what the reference does, on inputs that are drawn in `format`. */
export declare function pipeAtRandom(submission: Submission, format: string, options?: FormatOptions): Promise<Verdict>;
/** Passes if every case in `folder` does, and shows the first that does not. The path is from the spec's folder. */
export declare function pipeCases(submission: Submission, folder: string, options?: Omit<PipeOptions, "output" | "literal">): Promise<Verdict>;
interface TreeRules {
	/** A search tree. Whichever side has the smaller keys is taken for the left. */
	readonly ordered?: boolean;
	/** `true`: no deeper than a red-black tree can be. "avl": the heights of a node's subtrees differ by 1 at most. */
	readonly balanced?: boolean | "avl";
	/** Which key is on top. Such a tree may also lie in an array. */
	readonly heap?: "min" | "max";
}
/** A binary tree of the student's own nodes. It is read as far as it holds the expected keys. */
export declare function binaryTree(rules?: TreeRules): HeapShape;
/** A table that is chained, with any kind of list, or open. It is read as far as it holds the expected keys. */
export declare function hashTable(): HeapShape;
/** How to get from an owner to its members. */
export interface ListLayout {
	readonly kind: "chain" | "collection";
	/** From the owner to the first node, or to the collection. */
	readonly start: Path;
	/** A chain has none if it was never seen with more than one node. */
	readonly link?: string;
	readonly isRing: boolean;
	/** In a collection, null stands for an empty chain, and not for spare room. */
	readonly countsNulls?: boolean;
}
/** Which of a student's fields make up their list of lists. */
export interface NestedLayout {
	readonly outer: ListLayout;
	readonly inner: ListLayout;
	/** From a member of an inner list to its number. */
	readonly item: Path;
	readonly isReversed: boolean;
	/** How many members of the outer list come before the first real one. */
	readonly leading: number;
	/** What an inner list holds when it is empty. */
	readonly sentinels: readonly (HeapField | undefined)[];
}
/** How many members the root's list has, sentinels included. */
export declare function countMembers(graph: HeapGraph, layout: ListLayout): number | undefined;
/** The root's lists that are longer by `growth` in the second of two snapshots, chains first. */
export declare function findGrownLists(before: HeapGraph, after: HeapGraph, growth: number): ListLayout[];
/** Each inner list's numbers, in the order that they are stored in. Undefined if a chain runs in a circle. */
export declare function readNestedLists(graph: HeapGraph, layout: NestedLayout): number[][] | undefined;
/**
 * How the root keeps `lists`, from a snapshot taken while it held them. `outers` are the candidates for the outer list.
 * The numbers must be distinct, and too large to be taken for counts. The first list must be the longest.
 */
export declare function learnNestedLayout(graph: HeapGraph, outers: readonly ListLayout[], lists: readonly (readonly number[])[]): NestedLayout | undefined;
type Labeller = (text: string) => string | undefined;
/** Where a program keeps a reference: a field of some type of object, or one of the root's variables. */
export interface Holder {
	readonly type: string;
	readonly field: string;
}
/** Which of a student's fields make up their ring. */
export interface RingLayout {
	readonly nodeType: string;
	/** The link fields. One is undefined where the nodes are linked one way only. */
	readonly left: string | undefined;
	readonly right: string | undefined;
	/** False if the links' names do not say which is which, so that `left` and `right` may be the wrong way round. */
	readonly isOriented: boolean;
}
/** A heap graph, indexed, with the item that each object holds. */
export declare class LabelledHeap {
	readonly graph: HeapGraph;
	constructor(graph: HeapGraph, labeller: Labeller);
	follow(field: HeapField | undefined): HeapObject | undefined;
	/** The one item nearest to `object`, without passing through its like. A table of many items has none. */
	labelOf(object: HeapObject): string | undefined;
	/** The nodes that something other than a node or an array refers to. */
	heldNodes(layout: RingLayout): {
		holder: Holder;
		node: HeapObject;
	}[];
	/** Whether some array or the like holds just these items, in any order. */
	hasCollectionOf(items: readonly string[]): boolean;
}
/** Finds the type of object that links to its like, and its links. Give it a heap in which the ring has several items. */
export declare function findRingLayout(heap: LabelledHeap): RingLayout | undefined;
/** The same ring, with left and right exchanged. */
export declare function mirrored(layout: RingLayout): RingLayout;
/** A way in which links fail to make a ring. */
export type RingFault = 
/** The only node does not link to itself. */
"lone-node"
/** It is a line with ends, or its links run into a loop that leaves nodes out. */
 | "not-circular"
/** It closes one way round, but the other links are missing or do not mirror those. */
 | "one-way"
/** Two nodes hold the same item. */
 | "duplicate";
/** What a ring's links lead to. */
export interface Ring {
	/** The items from the starting node rightwards, without sentinels. Undefined if the links give no one order. */
	readonly items: readonly string[] | undefined;
	readonly fault: RingFault | undefined;
	/** The ids of the nodes that the links lead to. */
	readonly nodes: readonly number[];
	readonly evidence: RingEvidence;
}
/** Reads the ring that `start` is in. Items are taken to be distinct, so a check must not put one in twice. */
export declare function readRing(heap: LabelledHeap, layout: RingLayout, start: HeapObject): Ring;
type Key = number | string;
type KeyType = "int" | "str";
type Order = "shuffled" | "ascending" | "descending";
interface Access {
	readonly keys: KeyType;
	/** The call that adds a key. Any other number in it should be above 1,000, or it may be taken for a link. */
	add(key: Key): CallStep;
	/** The call that looks a key up, and changes nothing that the model sees. */
	find?(key: Key): CallStep;
}
interface Filling {
	/** How many keys are added. */
	readonly size: number;
	/** The order in which they are added: by default, shuffled. */
	readonly order?: Order;
}
interface StoredKeys {
	/** The keys lie in the shape, whatever order they were added in. */
	shape(title: string): Check;
	/** The mean cost of `find` grows no faster than the bound, up to `size` keys. */
	growth(title: string, options: Filling & {
		readonly bound: Bound;
	}): Check;
	/** Among `size` keys, `find` looks at no more than so many of them on average. */
	visits(title: string, options: Filling & {
		readonly atMost: number;
	}): Check;
}
/** Only `add` has to work for these checks, so a mistake in another operation costs nothing here. */
export declare function storedIn<State, Actual>(contract: Contract<State, Actual>, shape: HeapShape<Key> | HeapShape, access: Access): StoredKeys;
/** A comment in the student's code. */
export interface CommentText {
	readonly place: Place;
	readonly text: string;
}
/**
 * The names that a class's method calls, itself or through the student's other functions. It goes by name alone, so
 * it may hold too many. Use it to give the benefit of a doubt, and never to take a mark.
 */
export declare function namesCalledBy(submission: Submission, className: string, method: string): Promise<Set<string>>;
/** Every comment in the student's code. */
export declare function commentsOf(submission: Submission): Promise<CommentText[]>;
/**
 * Charges the spec's mistake `misspelt-name` for a method with nearly the declared name. With this check in a spec,
 * every other check finds the method under its right name.
 */
export declare function spellingCheck(operation: string): Check;
interface Efficiency<Call = CallStep> {
	/** The call to measure, on a structure that holds `items`. */
	call(items: readonly string[]): Call;
	/** How many nodes a good answer visits for it. */
	readonly enough: number;
}
type ParameterType = "string" | "item" | "int" | "boolean";
type Signatures = Readonly<Record<string, readonly ParameterType[]>>;
type ArgumentsOf<Params extends readonly ParameterType[]> = {
	-readonly [At in keyof Params]: Params[At] extends "int" ? number : Params[At] extends "boolean" ? boolean : string;
};
type StepOf<Operations extends Signatures> = {
	[Id in keyof Operations & string]: readonly [
		Id,
		...ArgumentsOf<Operations[Id]>
	];
}[keyof Operations & string];
interface ArrayOperation<Params extends readonly ParameterType[]> extends Omit<Operation, "static"> {
	readonly params: Params;
	/** Does to `items` what the operation should do, and gives what it should return. */
	model(items: string[], ...args: ArgumentsOf<NoInfer<Params>>): unknown;
	/** Whether the handout says what this call does. Random runs make no other. */
	when?(items: readonly string[], ...args: ArgumentsOf<NoInfer<Params>>): boolean;
}
interface StructureDescription<Operations extends Signatures> {
	readonly operations: {
		readonly [Id in keyof Operations]: ArrayOperation<Operations[Id]>;
	};
	/** The operation that takes one item and adds it. Checks fill the structure with it. */
	readonly add: NoInfer<keyof Operations & string>;
}
interface LinkedStructure<Operations extends Signatures> {
	/** For the spec's `api`. */
	readonly api: Api;
	/** Makes these calls on a new object. Each must return what the model does. */
	example(title: string, steps: readonly StepOf<Operations>[]): Check;
	/** The same for seeded random calls, of every operation or of those named. A failure is shrunk to a short one. */
	random(title: string, operations?: readonly (keyof Operations & string)[]): Check;
	/** The items must be in a chain of nodes, whatever its fields are called, and not in an array. */
	linked(title: string): Check;
	/** Counts the nodes that one call visits among 200 items. Nothing is timed. */
	efficiency(title: string, efficiency: Efficiency<StepOf<Operations>>): Check;
}
/** Makes the checks of a linked class from what each operation does to an array. */
export declare function linkedStructure<const Operations extends Signatures>(className: string, description: StructureDescription<Operations>): LinkedStructure<Operations>;
interface Suite extends Pick<RunSetup, "limits" | "clock"> {
	/** The tests, their helpers and their data. */
	readonly files: Files;
	/** A shell command that runs them, for a framework that is none of ours. */
	readonly command?: string;
	/** The file of JUnit XML or TAP that the command writes. The default is its standard output. */
	readonly report?: string;
}
type TestLimits = Suite["limits"];
interface TargetOptions {
	/** `mutants` of the reference, or the answers in the spec's `wrong` folder. */
	readonly catches: "mutants" | "wrong";
	/** The functions to mutate. The default is all that the starter does not supply. */
	readonly of?: readonly string[];
	/** How many mutants. The default is 10. */
	readonly most?: number;
	readonly limits?: TestLimits;
}
interface StudentTestsOptions extends TargetOptions, Partial<Pick<Check, "id" | "title" | "weight" | "audience" | "hint">> {
}
/** A check of the student's own tests. Each wrong version that they let through costs an equal part of it. */
export declare function studentTests(options: StudentTestsOptions): Check;
/** A habit that `styleOf` looks for. */
export type StyleRule = "indentation" | "undocumented" | "giant-function" | "commented-out-code";
/** One place that breaks a style rule. */
export interface StyleNote {
	readonly rule: StyleRule;
	readonly place: Place;
	/** The name of the function or class, or `TOP_LEVEL` for code outside them all. */
	readonly subject: string;
	/** One sentence that a first-year student can act on. */
	readonly message: string;
}
interface WrittenUnit {
	readonly kind: "function" | "test" | "class";
	readonly name: string;
	readonly owner: string | undefined;
	readonly place: Place;
	readonly documented: boolean;
	/** False for a method that is private, protected or package-private. */
	readonly isPublic: boolean;
	/** Counted recursively. A function leaves out the functions inside it; a class includes its methods. */
	readonly statements: number;
	/** Empty, or a stub that only throws, or returns a constant or one of its own parameters. */
	readonly trivial: boolean;
}
/** What the student wrote, and where it breaks a style rule. */
export interface StyleReport {
	readonly notes: StyleNote[];
	readonly written: WrittenUnit[];
	/** The student's statements outside any function, counted recursively, without imports and plain constants. */
	readonly topLevelStatements: number;
}
type CommentRule = "any" | "doc";
interface StyleOptions {
	readonly starter: readonly SourceFile[];
	/** The functions that the student is asked to write, even where the starter has a stub for them. */
	readonly assigned: readonly string[];
	/** A function with more statements than this is giant. */
	readonly giantStatements?: number;
	/** `doc` asks for a doc comment on each class and public method. An overriding method inherits its own. */
	readonly comments?: CommentRule;
}
/** The style of what the student wrote, with the starter's code left out. */
export declare function styleOf(submission: Submission, { comments }?: Pick<StyleOptions, "comments">): Promise<StyleReport>;
/** A style note as an observation of the spec's `mistake`, with its lines quoted. */
export declare function styleObservation(submission: Submission, note: StyleNote, mistake: string): Observation;
interface SuiteOptions extends Omit<Suite, "files"> {
	/** Glob patterns for the names of the tests. The default is all of them. */
	readonly select?: string | readonly string[];
}
/** Passes if every selected test does, and shows the first that does not. The paths are from the spec's folder. */
export declare function runSuite(submission: Submission, files: string | readonly string[], options?: SuiteOptions): Promise<Verdict>;
interface FollowOptions extends ProgramCheck, EndingOptions {
}
/** Passes if the student's program does just what `transcript` shows. The text may hold wildcards. */
export declare function followTranscript(submission: Submission, transcript: string, options?: FollowOptions): Promise<Verdict>;
type WalkFault = "keeps-walking" | "walks-twice" | "quadratic";
/** `touched` is what the driver counted, and `nodes` the chain's nodes in order. */
export declare function countVisits(touched: readonly number[], nodes: readonly number[]): Pick<VisitCount, "distinct" | "visits">;
/** What is wrong with a search for a target, with the count that shows it. Do not use where two pointers are fair. */
export declare function findWalkFault(counts: readonly VisitCount[]): {
	fault: WalkFault;
	count: VisitCount;
} | undefined;
/** The picture files that programs draw and save. */
/** Rows of pixels, top to bottom, each as 0xRRGGBB. A transparent pixel is as it looks on white. */
export type Pixels = readonly (readonly number[])[];
/** Undefined if the bytes are not a whole PNG of a sensible size. */
export declare function decodePng(bytes: Uint8Array): Promise<Pixels | undefined>;
/** The bytes of a PNG file with these pixels. */
export declare function encodePng(pixels: Pixels): Promise<Uint8Array>;
/** What to show beside a window, or in its place. */
export interface CanvasView {
	readonly before?: Scene;
	readonly expected?: Scene;
	/** Its shapes are the window's own unless others are given. */
	readonly actual?: Partial<Scene>;
	/** The window's own log, and its last drag, are used unless others are given. */
	readonly steps?: readonly string[];
	readonly drag?: Drag;
	/** Pictures that the window never had, such as a file that the program saved, by the name that a shape gives. */
	readonly pictures?: Readonly<Record<string, Uint8Array>>;
}
/** The window as it now is, beside what was expected, with every picture that is needed to draw both. */
export declare function canvasEvidence(window: WindowSession, view?: CanvasView): CanvasEvidence;
/** The student's line, or the compiler's message, behind a fault. Empty if neither is known. */
export declare function faultEvidence(submission: Submission, fault: WindowFault | undefined): Evidence[];
/** Wrong usage, a bad spec, unreadable input or a missing tool. Its message is the whole story, so no stack is shown. */
export declare class InputError extends Error {
	readonly name = "InputError";
}
/** Such as "1 node" or "3 nodes". */
export declare function counted(count: number, noun: string): string;
/** "a, b and c", cut short after `most` names. */
export declare function listed(names: readonly string[], most?: number): string;
/**
 * The program's own objects, as they are while it waits for input. The root's fields are its variables, named like
 * `main.items`. Undefined if the program has ended, or its language cannot show them.
 */
export declare function liveHeap(session: Session): Promise<HeapGraph | undefined>;
/** One exchange of a transcript, as it really went. */
export interface Turn {
	/** The exchange's place in the transcript. */
	readonly index: number;
	/** The exchange whose prompt the program ended on. It is a later one where the program left out questions. */
	readonly resumedAt: number;
	/** Everything typed so far. */
	readonly inputs: readonly string[];
	readonly output: string;
	readonly differences: readonly Difference[];
	readonly ending: Ending | undefined;
	/** Every turn so far, this one included. */
	readonly history?: readonly PlaybackStep[];
}
interface Replay {
	readonly turns: readonly Turn[];
	/** `cut-short`: it ended before the dialogue did. `still-waiting`: it wanted more input after the last line. */
	readonly outcome: "finished" | "cut-short" | "still-waiting";
}
/** Types a transcript's inputs into a program. Each exchange is compared by itself, so one difference hides no other. */
export declare function replay(session: Session, transcript: Transcript, tolerances: readonly Tolerance[], { exact }?: {
	readonly exact?: boolean;
}): Promise<Replay>;
/** What was typed up to a turn, and its expected output beside the actual. */
export declare function transcriptEvidence(turn: Turn, difference?: Difference | undefined): TranscriptEvidence;
/** The column, from 0, at which the character at `index` of a screen's row is shown. */
export declare function columnAt(row: string, index: number): number;
/** One thing that must be true of a spec. */
export interface Claim {
	readonly kind: "marks" | "reference" | "faults" | "visits" | "starter" | "wrong";
	/** `unknown`: the grader could not tell, as when a compiler is missing. */
	readonly status: "holds" | "fails" | "unknown";
	/** What was found. */
	readonly sentence: string;
	/** The work that was graded for it. */
	readonly folder?: string;
	readonly result?: Result;
	/** The findings that show why it does not hold. */
	readonly findings?: readonly Finding[];
	/** Lines to show under the sentence. */
	readonly details?: readonly string[];
}
/** Gives each claim as soon as it is settled. Every reference, starter and wrong answer is graded once. */
export declare function verifyAssignment(assignment: Assignment): AsyncGenerator<Claim>;
interface CheckOptions {
	/** The default is the sandbox, if there is one. */
	readonly isolation?: Isolation;
}
/** Grades one student's folder, and writes nothing. */
export declare function checkFolder(assignment: Assignment, folder: string, options?: CheckOptions): Promise<Result>;
/** How much a report for a student shows. */
export interface ViewOptions {
	/** Shows hidden checks in full. */
	readonly reveal?: boolean;
	/** The student ran the grader, and so may read its own errors, which say what to install. */
	readonly selfCheck?: boolean;
}
/** A result, without what is for staff alone. */
export type StudentResult = Omit<Result, "seed" | "partners">;
/** Everything that is shown to a student goes through here. */
export declare function studentView(result: StudentResult, options?: ViewOptions): StudentResult;
/** Writes index.html from the files in a grading's output folder, and gives its path. */
export declare function writeClassReport(folder: string, out?: string): Promise<string>;
/** A row for each student and a column for each item. An item that has no mark yet is an empty cell, never a 0. */
export declare function renderCsv(results: Iterable<Result>): Generator<string>;
/** The text of one student's results.json. All of it is plain text to Gradescope, which would otherwise read HTML. */
export declare function renderGradescope(result: StudentResult, options?: ViewOptions): string;
/** Students often read a CI job's tests, so this shows the student's view. */
export declare function renderJUnit(results: Iterable<StudentResult>, options?: ViewOptions): Generator<string>;
/** One student's report, safe to send to that student. */
export declare function renderStudentMarkdown(result: StudentResult, options?: ViewOptions): string;
/** A table of the class, and then each student's report. `results` is gone through twice. */
export declare function renderClassMarkdown(results: Iterable<StudentResult>, options?: ViewOptions): Generator<string>;
/** Results are read one at a time, each time that they are gone through, so memory does not grow with the class. */
export declare function readResults(folder: string, students?: readonly string[]): Iterable<Result>;
interface SplitOptions {
	/** What one marker gets the whole of. The default is `student`. */
	readonly by?: "student" | "item";
	readonly anonymous?: boolean;
	/** The default is markers/, in the grading's folder. */
	readonly out?: string;
	/** Is told what became of each page of an earlier split that this one does not include. */
	readonly onRemark?: (remark: string) => void;
}
interface MarkerPage {
	readonly marker: string;
	readonly file: string;
	readonly students: number;
	readonly items: number;
}
/** Everyone gets a page, even an empty one. The pages of earlier markers are removed, so that none is sent out by mistake. */
export declare function writeMarkerPages(folder: string, markers: readonly string[], options?: SplitOptions): Promise<MarkerPage[]>;
/** One self-contained file, safe to send to that student. It has no script, so mail and LMS previews show all of it. */
export declare function renderStudentPage(result: StudentResult, options?: ViewOptions): string;

export {};

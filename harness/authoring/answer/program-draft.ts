/** Drafts the item of a program that reads its input, from samples of that input. */
import type { Submission } from "../../assignment/submission.ts";
import type { Data } from "../../languages/data.ts";
import { Domain } from "../../probes/inputs/domain.ts";
import { type FairInput, leavesIn, USUAL_LARGEST, USUAL_LONGEST } from "../../probes/inputs/fair-input.ts";
import { withParts } from "../../probes/inputs/shrink.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { isNumber } from "../../probes/inputs/traits.ts";
import { freePromptsIn } from "../../probes/piped/find-prompts.ts";
import { InputFormat } from "../../probes/piped/input-format.ts";
import { fairOutput, ProgramSubject, runOn } from "../../probes/piped/pipe-at-random.ts";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { SourceFile } from "../../result/source.ts";
import { Clues } from "./clues.ts";
import { bareAssignment, type Drafts, type ItemDraft, STUDY_SEED, withReference } from "./draft.ts";
import { fairText } from "./fair-text.ts";
import { oftenAmong, reachOf } from "./fair-values.ts";
import { fairInWords } from "./in-words.ts";
import type { ModelAnswer } from "./model-answer.ts";
import { namesAnAmount } from "./names.ts";
import { type Kind, kindOf, type ListPart, type OutputFor, type Part } from "./sample.ts";
import { SampleReader, separatorsOf } from "./sample-format.ts";
import { saysPositive, statedBounds, statedItemBounds, statedLength, withBounds } from "./stated-bounds.ts";

const SHORT_LIMITS = { cpuSeconds: 1 };
/** Enough to overrun an array that is too small, and short enough to read in a report. */
const LONGEST_LIST = 50;
const LARGEST_SAMPLE_BYTES = 4000;
/** The forms in which a variable is given a value from the input. */
const READS = /&(\w+)|>>\s*(\w+)|\b((?:\w+, ?)*\w+)\s*=[^=\n;]*(?:\binput\(|\.next\w*\(|readLine\()/g;
/** A line that reads an item of a list, or that has a prompt. */
const ASKS = /\binput\(["']|\b(append|add|push|push_back)\(.*(\binput|\.next)|(&|>>\s*)\w+\[|\w+\[\w+\]\s*=.*\.next/;
const READS_FRACTIONS = /scanf\s*\(\s*"[^"]*%l?[fg]|nextDouble|nextFloat|parse(Float|Double)|\bfloat\s*[(,]/;
const READS_WHOLE = /scanf\s*\(\s*"[^"]*%l*[diu]|next(Int|Long)|parse(Int|Long)|\bint\s*[(,]/;

export interface Formatted {
  readonly format: string;
  readonly inputs: Record<string, FairInput>;
  readonly where: string[];
}

function withLeaves(data: Data, change: (leaf: Data) => Data): Data {
  return leavesIn(data)[0] === data ? change(data) : withParts(data, (part) => withLeaves(part, change));
}

class FormatWriter {
  /** Those that the answer reads into, in order. */
  private readonly variables: readonly string[];
  private readonly names = new Map<Part, string>();
  private readonly inputs: Record<string, FairInput> = {};
  private readonly where: string[] = [];
  /** The fields whose least value the handout gives. */
  readonly bounded = new Set<string>();

  constructor(
    private readonly parts: readonly Part[],
    private readonly clues: Clues,
    private readonly said: string,
  ) {
    const fields = parts.filter(({ kind }) => kind !== "literal" && kind !== "count");
    const read = [...clues.code.matchAll(READS)].flatMap(([, ...groups]) => groups.find(Boolean)?.split(/, ?/) ?? []);
    const own = [...new Set(read)].filter((name) => /^[A-Za-z]/.test(name));
    this.variables = own;
    const isPlain = fields.every(({ kind }) => kind === "value") && own.length >= fields.length;
    const stemOf = (part: Part): string => {
      if (part.kind === "list") return part.between.length > 1 ? "rows" : "values";
      if (part.kind === "value" && kindOf([part.shown]) !== "str") return "number";
      return part.kind === "text" && part.isLines ? "lines" : "text";
    };
    for (const [at, part] of fields.entries()) {
      const alike = fields.filter((it) => stemOf(it) === stemOf(part));
      const usual = stemOf(part) + (alike.length > 1 ? alike.indexOf(part) + 1 : "");
      this.names.set(part, (isPlain && own[at]) || usual);
    }
  }

  write(): Formatted {
    const format = this.parts.map((part) => this.piece(part)).join("");
    // Numbers that are read as text are compared digit by digit, which is right only at one length.
    const numerals = [...this.names].filter(([part]) => part.kind === "text" && part.fair.pattern?.includes("[0-9]"));
    const [first, second] = numerals.map(([, name]) => name);
    if (second !== undefined && !this.clues.has(/strlen|\blen\(|\.length|\.size/))
      this.where.push(`len(${first}) == len(${second})`);
    return { format, inputs: this.inputs, where: this.where };
  }

  private piece(part: Part): string {
    if (part.kind === "literal") return part.text.replaceAll(/[{}]/g, "$&$&");
    if (part.kind === "count") return `{len(${this.names.get(part.of)}${part.isWidth ? "[0]" : ""})}`;
    const name = this.names.get(part) ?? "";
    const [type, fair] =
      part.kind === "text"
        ? [part.isLines ? "list[str] by '\n'" : "str", part.fair]
        : part.kind === "value"
          ? this.column(name, [part.shown], false)
          : this.list(name, part);
    this.inputs[name] = type.includes("float") && this.clues.rounds ? { ...fair, noRoundingTies: true } : fair;
    return `{${name}: ${type}}`;
  }

  private list(name: string, part: ListPart): [string, FairInput] {
    const { rows, isGrid } = part;
    const columns = isGrid ? [rows.flat()] : (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] ?? ""));
    const each = columns.map((shown) => this.column(name, shown, true));
    const [[type, fair] = ["int", {}]] = each;
    const by = separatorsOf(part);
    const hasWidth = this.parts.some((it) => it.kind === "count" && it.of === part && it.isWidth);
    if (isGrid && !hasWidth) this.where.push(`len(${name}) == len(${name}[0])`);
    if (isGrid) return [`list[list[${type}]]${by}`, { minLength: 1, maxLength: 4, min: fair.min, max: fair.max }];
    const length = this.lengthOf(part);
    if (each.length > 1)
      return [
        `list[tuple[${each.map(([own]) => own).join(", ")}]]${by}`,
        { ...length, each: each.map(([, it]) => it) },
      ];
    const numbers = rows.flat().map(Number);
    const sorted =
      this.clues.halvesARange && !this.clues.has(/sort/) && numbers.every((it, at) => !(it < (numbers[at - 1] ?? it)));
    const least = Math.max(fair.min ?? 0, Number(part.marker) + 1 || 0);
    const item = part.marker === undefined || type === "str" ? fair : { ...fair, min: least };
    return [`list[${type}]${by}`, { ...length, ...(sorted && { sorted, distinct: true }), each: item }];
  }

  private lengthOf(list: ListPart): FairInput {
    const read = this.parts.filter(({ kind }) => kind !== "literal");
    const count = this.variables[read.findIndex((it) => it.kind === "count" && it.of === list)] ?? "n";
    const { min = 1, max = USUAL_LONGEST } = statedLength(this.said, count, [list.rows.length]);
    return { minLength: Math.max(min, 1), maxLength: Math.max(Math.min(max, LONGEST_LIST), min) };
  }

  private column(name: string, shown: readonly string[], isPart: boolean): [Kind, FairInput] {
    const { clues, said } = this;
    const seen = kindOf(shown);
    if (seen === "str") {
      const isCharacter = shown.every(({ length }) => length === 1);
      const fair = fairText({ name, clues, said, shown, isPart, isCharacter });
      const isOneWord = fair.words && !shown.some((it) => it.includes(" ")) && clues.has(/%\d*s|>>|\.next\(\)/);
      const plain = isOneWord ? { alphabet: fair.alphabet, maxLength: 8 } : fair;
      return ["str", fair.oneOf || fair.pattern ? fair : { ...plain, minLength: 1 }];
    }
    // A count is the only whole number of many programs that read fractions.
    const hasCount = this.parts.some(({ kind }) => kind === "count");
    const isDeclaredSo = clues.has(
      String.raw`\b(double|float)\s+(\w+(\s*=[^,;]*)?,\s*)*${name}\s*[,;]|\b${name}\s*=\s*(float\(|\w+\.nextDouble)`,
    );
    const isFraction =
      clues.has(READS_FRACTIONS) &&
      (isDeclaredSo || !clues.has(READS_WHOLE) || (isPart && hasCount && this.names.size === 1));
    const kind = seen === "float" || isFraction ? "float" : "int";
    const numbers = shown.map(Number);
    const isOnly = this.names.size === 1;
    const boundaries = isOnly ? [...clues.boundariesOf(), ...clues.thresholds] : clues.boundariesOf(name);
    const reach = reachOf(boundaries, isOnly && !isPart ? clues.moduli : []);
    const hasZero = numbers.includes(0) || clues.asksAboutZero(name);
    const guess = {
      min: numbers.some((it) => it < 0) ? Math.min(-USUAL_LARGEST, ...numbers) : hasZero ? 0 : 1,
      max: Math.max(USUAL_LARGEST, reach.max, ...numbers),
    };
    const stated = isPart ? statedItemBounds(said, numbers) : statedBounds(said, name, isOnly, numbers);
    if (stated.min !== undefined || saysPositive(said)) this.bounded.add(name);
    const { min, max } = withBounds(guess, stated);
    return [kind, { min, max, ...oftenAmong(reach.often, kind, min, max) }];
  }
}

/** Negative numbers are drawn if the answer does with them as with any others: each gives an output of its own. */
async function withNegatives(
  found: Formatted,
  shown: Input,
  clues: Clues,
  run: OutputFor,
  bounded: ReadonlySet<string>,
): Promise<void> {
  const format = new InputFormat(found.format);
  const bare = clues.code.replaceAll(/"(?:[^"\\\n]|\\.)*"/g, '""');
  const isWhole = !found.format.includes("float");
  if ((isWhole ? /[%/]|sqrt|\*\*|pow/ : /sqrt|\*\*|pow|log/).test(bare)) return;
  // A list's field has a made-up name, so what the answer calls it, or asks for, is looked at too.
  const reading = clues.code.split("\n").filter((line) => ASKS.test(line));
  if ([...format.fields.map(({ name }) => name), ...reading].some(namesAnAmount)) return;
  const outputs = new Set<string>();
  for (const value of [0, -3, -7]) {
    const changed = shown.map((data) => withLeaves(data, (leaf) => (isNumber(leaf) ? value : leaf)));
    outputs.add(await run(format.write(changed)));
  }
  if (outputs.size < 3 || outputs.has("")) return;
  const widened = (fair: FairInput): FairInput => ({
    ...fair,
    ...(fair.min !== undefined && { min: Math.min(fair.min, -USUAL_LARGEST) }),
    ...(fair.each && !Array.isArray(fair.each) && { each: widened(fair.each as FairInput) }),
  });
  for (const [name, fair] of Object.entries(found.inputs)) if (!bounded.has(name)) found.inputs[name] = widened(fair);
}

/** The format that reads the most of the samples. Undefined if none gives any input that the answer accepts. */
export async function formatFrom(
  reference: Submission,
  answer: ModelAnswer,
  samples: readonly string[],
): Promise<Formatted | undefined> {
  const fc = await import("fast-check");
  const clues = new Clues(answer.code);
  const known = new Map<string, Promise<string>>();
  const limits = reference.language.checksMemory ? undefined : SHORT_LIMITS;
  const run: OutputFor = (input) => {
    const ran =
      known.get(input) ??
      runOn(reference, input, { limits }).then(({ output, ending }) => (ending.kind === "exit" ? output : ""));
    known.set(input, ran);
    return ran;
  };
  const usable = samples.filter((it) => it.trim() !== "" && it.length <= LARGEST_SAMPLE_BYTES);
  let best: { found: Formatted; read: number } | undefined;
  for (const sample of usable.toSorted((a, b) => b.length - a.length).slice(0, 3)) {
    const parts = await new SampleReader(sample, clues, run).parts();
    const writer = new FormatWriter(parts, clues, answer.brief);
    const found = writer.write();
    const format = new InputFormat(found.format);
    const read = usable.flatMap((it) =>
      [format.read(it.trimEnd() + /\s*$/.exec(sample)?.[0])].filter((own) => own !== undefined),
    );
    const hasMarker = parts.some((part) => part.kind === "list" && part.marker !== undefined);
    if (read[0] !== undefined && !hasMarker) await withNegatives(found, read[0], clues, run, writer.bounded);
    const drawn = new Domain(fc, format.fields, found).draw(STUDY_SEED, 8);
    let works = false;
    for (const input of drawn) works ||= (await fairOutput(reference, format.write(input))) !== undefined;
    if (works && read.length > (best?.read ?? -1)) best = { found, read: read.length };
    if (best?.read === usable.length) break;
  }
  return best?.found;
}

async function requireAnswers(reference: Submission, samples: readonly SourceFile[]): Promise<void> {
  for (const { path, text } of samples) {
    if ((await fairOutput(reference, text)) !== undefined) continue;
    const { ending } = await runOn(reference, text);
    const cause =
      ending.kind === "exit" && ending.code === 0
        ? "has undefined behaviour or no true answer"
        : describeEnding(ending);
    throw new InputError(`On ${path}, the model answer ${cause}. Mend it, or leave that sample out.`);
  }
}

/** `folder` holds the reference. */
export async function programDrafts(
  folder: string,
  answer: ModelAnswer,
  samples: readonly SourceFile[],
): Promise<Drafts> {
  const { id } = answer.language;
  const texts = samples.map(({ text }) => text);
  const found = await withReference(await bareAssignment(folder, id, {}), id, async (reference) => {
    await requireAnswers(reference, samples);
    return formatFrom(reference, answer, texts);
  });
  if (found === undefined) {
    throw new InputError(
      "The form of the input could not be worked out from the samples. Add a short, typical one, or give each an output file.",
    );
  }
  const { format, inputs } = found;
  const where = found.where.length > 0 ? found.where : undefined;
  const prompts = freePromptsIn(answer.code, answer.brief);
  const subject = new ProgramSubject(await import("fast-check"), format, { inputs, where, prompts });
  const draft: ItemDraft = {
    subject,
    examples: [],
    samples,
    random: { format, inputs, where },
    assumed: [`The input has the form ${JSON.stringify(format)}.`, ...fairInWords(subject.domain.params, found)],
  };
  return { drafts: [draft], declared: prompts.length > 0 ? { prompts } : {}, unchecked: new Map(), assigned: [] };
}

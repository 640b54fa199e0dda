/** One go at saving: sets strips up, works the program's controls, and judges the file that it writes. */
import { type Answerer, decodePng, encodePng, type Pixels, type Scene, type Step } from "fairmark";
import { arrange, completeWorking, fillWorking } from "../arrange.ts";
import type { Button } from "../controls.ts";
import { joinSquares } from "../documents/squares.ts";
import type { Operator } from "../operator.ts";
import { filledStrips } from "../table.ts";
import { crash, type Failure, type ScenarioResult, UNTRIED } from "../trial.ts";
import { answerTo, type Side } from "./answers.ts";
import { isScaled, paddingBefore, sizeOf } from "./picture.ts";

/** A failure to reach a file is likely to be a folder that the student has, and the grader has not. */
const ABOUT_A_PATH = /FileNotFound|NoSuchFile|AccessDenied|IIOException|ENOENT|EACCES|EROFS/;

export interface Plan {
  readonly lengths: readonly number[];
  readonly side: Side;
  /** Undefined where the program saves from a text field, a key, or as strips are completed. */
  readonly save: Button | undefined;
  /** A button that pads the working strip by one square, or that is pressed once when the strips are complete. */
  readonly pad?: { readonly button: Button; readonly when: "working" | "complete" };
}

export type Saving = ScenarioResult & {
  /** For a right picture, whether some strip has white before it. */
  readonly padsLeft?: boolean;
  readonly askedAnything?: boolean;
};

async function layStrips(operator: Operator, { lengths, pad }: Plan, answer: Answerer): Promise<boolean> {
  if (pad?.when !== "working") {
    if (!(await arrange(operator, { strips: lengths }))) return false;
    if (pad !== undefined) await operator.settle(await operator.press(pad.button, answer));
  } else {
    for (const length of lengths) {
      if (!(await fillWorking(operator, length))) return false;
      for (let filled = length; filled < Math.max(...lengths); filled++) await operator.press(pad.button, answer);
      if (!(await completeWorking(operator))) return false;
    }
  }
  const variety = (numbers: readonly number[]): boolean => new Set(numbers).size > 1;
  return variety(filledStrips(operator.table).map(({ length }) => length)) === variety(lengths);
}

async function workControls(operator: Operator, { save, side }: Plan, answer: Answerer): Promise<Step[]> {
  const steps: Step[] = [];
  for (const { id, kind, label } of operator.window.controls) {
    if (kind !== "field") continue;
    const { text } = answerTo({ kind: "text", prompt: label, printed: "" }, side);
    steps.push(await operator.perform(`type ${text} in ${label}`, () => operator.window.operate(id, text, answer)));
  }
  // A field that is about something else may well refuse a file's name.
  if (save !== undefined) return [await operator.press(save, answer)];
  if (operator.window.listensTo("keys"))
    steps.push(await operator.perform("type s", () => operator.window.key("s", answer)));
  return steps;
}

function pictureScene(file: string, picture: Pixels): Scene {
  const size = sizeOf(picture);
  return {
    shapes: [{ kind: "image", file, x: 0, y: 0, ...size }],
    rows: [`a picture ${size.width} wide and ${size.height} high`],
  };
}

async function mismatch(operator: Operator, before: Scene, picture: Pixels, expected: Pixels): Promise<Failure> {
  const evidence = operator.evidence({
    before,
    expected: pictureScene("expected.png", expected),
    actual: pictureScene("yours.png", picture),
    pictures: { "expected.png": await encodePng(expected), "yours.png": await encodePng(picture) },
  });
  if (isScaled(picture, expected)) {
    return { kind: "unclear", message: "The saved picture is at another scale, so it cannot be compared.", evidence };
  }
  const [actual, wanted] = [sizeOf(picture), sizeOf(expected)];
  const flat = expected.flat();
  const differing = picture.flat().filter((pixel, at) => pixel !== flat[at]).length;
  const detail =
    actual.width === wanted.width && actual.height === wanted.height
      ? `${differing} of its pixels differ`
      : `it is ${actual.width} by ${actual.height} pixels, and they are ${wanted.width} by ${wanted.height}`;
  return { kind: "wrong", message: `The saved picture is not the completed strips on white: ${detail}.`, evidence };
}

async function judgeFiles(
  operator: Operator,
  strips: readonly Pixels[][],
  before: Scene,
  steps: Step[],
): Promise<Saving> {
  const files = [...(await operator.window.written()).values()].filter(({ length }) => length > 0);
  const pictures = (await Promise.all(files.map(decodePng))).filter((picture) => picture !== undefined);
  const padding = pictures.map((picture) => paddingBefore(picture, strips)).find((found) => found !== undefined);
  if (padding !== undefined) return { kind: "right", padsLeft: new Set(padding).size > 1 };

  const broken = steps.find(({ fault }) => fault !== undefined);
  const evidence = operator.evidence({}, broken);
  if (broken?.fault !== undefined) {
    const failure = crash("Saving", broken.fault, evidence);
    return ABOUT_A_PATH.test(failure.message) ? { ...failure, kind: "unclear" } : failure;
  }
  const last = pictures.at(-1);
  if (last !== undefined) return mismatch(operator, before, last, joinSquares(strips));
  if (files.length > 0) return { kind: "unclear", message: "Saving wrote a file that is not a PNG.", evidence };
  return { kind: "ignored", message: "Saving wrote no file.", evidence };
}

export async function trySaving(operator: Operator, plan: Plan): Promise<Saving> {
  let hasGuessed = false;
  const answer: Answerer = (question) => {
    const { text, isGuess } = answerTo(question, plan.side);
    hasGuessed ||= isGuess;
    operator.steps.push(`answer ${text}`);
    return text;
  };
  if (!(await layStrips(operator, plan, answer))) return UNTRIED;
  const strips: Pixels[][] = [];
  for (const strip of filledStrips(operator.table)) {
    const pictures = await Promise.all(strip.map((shred) => operator.pictures.pixelsOf(operator.window, shred)));
    if (!pictures.every((picture) => picture !== undefined)) return UNTRIED;
    strips.push(pictures);
  }
  const before = operator.scene;
  const steps = await workControls(operator, plan, answer);
  const saving = await judgeFiles(operator, strips, before, steps);
  const askedAnything = steps.some(({ questions }) => questions.some(({ kind }) => kind !== "save"));
  if (!hasGuessed || !("message" in saving)) return { ...saving, askedAnything };
  return { ...saving, kind: "unclear", message: `${saving.message} The grader had to guess an answer on the way.` };
}

/** Requirements that are met in the code, and do not show when it runs. */
import { fail, judge, listed, pass, type Submission } from "fairmark";
import { POINTER } from "./picture.ts";
import type { CarouselCheck } from "./played-check.ts";

const ART_FILE = /(^|\/)art(\.\w+$|\/)/i;
const TEST_FILE = /(^|\/)tests?[_/]|[._]test\.\w+$/i;
/** Several strokes in a row, as in the top or bottom of a frame. */
const FIGURE = /[_‾─═=-]{6}|[|│].*[|│]|art\.txt|\\u2193|↓/;

function programFiles({ code }: Submission): Submission["code"] {
  return code.filter(({ path }) => !TEST_FILE.test(path));
}

export const artFileCheck: CarouselCheck = {
  id: "file",
  title: "keeps the drawing in its own file, named art",
  run(submission) {
    const files = programFiles(submission);
    if (files.some(({ path, text }) => ART_FILE.test(path) && FIGURE.test(text))) return pass();
    const wanted = `art${/\.\w+$/.exec(files[0]?.path ?? "")?.[0] ?? ""}`;
    const drawing = files.filter(({ text }) => text.includes(POINTER)).map(({ path }) => path);
    const message =
      drawing.length > 0
        ? `The figures are in ${listed(drawing)}, and not in ${wanted}.`
        : `There is no ${wanted} with the figures in it.`;
    return fail({ message });
  },
};

export const exceptionCheck: CarouselCheck = {
  id: "exception",
  title: "raises an exception when it is full",
  weight: 0,
  run(submission) {
    const raisesRefusal = /\b(raise|throw)\b[^\n]*(\n[^\n]*)?(full|capacity|cannot add|overflow|room|space)/i;
    const isRaised = programFiles(submission).some(({ text }) => raisesRefusal.test(text));
    return judge(
      isRaised ? [] : [{ mistake: "refusal-not-raised", message: "No exception is raised for a full carousel." }],
    );
  },
};

export const jsonCheck: CarouselCheck = {
  id: "json",
  title: "takes its emojis from the JSON file",
  weight: 0,
  run(submission) {
    const isRead = programFiles(submission).some(({ text }) => /\.json\b|\bjson\.(load|parse)/i.test(text));
    return judge(
      isRead ? [] : [{ mistake: "emojis-not-from-file", message: "The program does not read emojis.json." }],
    );
  },
};

/** The deduction for style, over both programs. */
import {
  type Check,
  counted,
  type Item,
  judge,
  listed,
  type Mistake,
  type Observation,
  type StyleReport,
  type StyleRule,
  type Submission,
  styleObservation,
  styleOf,
} from "fairmark";

const PROGRAM_FILE = /deshredder|sokoban/i;
const MOST_NOTES = 3;
/** Fewer methods than this without a comment are an oversight, whatever their share. */
const LEAST_UNDOCUMENTED = 3;

export const styleMistakes = {
  "poor-indentation": { cost: 0.5, most: 1.5, hint: "Indent every block by the same amount." },
  "few-comments": { cost: 1.5, hint: "Say in a sentence above each method what it does." },
  "giant-method": { cost: 1, most: 1.5, hint: "Give each case a method of its own, and call those from a short one." },
} as const satisfies Record<string, Mistake>;

function stemOf(path: string): string {
  return path.replace(/^.*\//, "").replace(/\..*$/, "");
}

/** The programs' files and those that they name. Another exercise that lies beside them is not marked. */
function markedFiles({ code }: Submission): Set<string> {
  const marked = new Set(code.filter(({ path }) => PROGRAM_FILE.test(stemOf(path))));
  for (const { text } of marked) {
    const words = new Set(text.match(/[\w-]+/g));
    for (const file of code) if (words.has(stemOf(file.path))) marked.add(file);
  }
  return new Set([...marked].map(({ path }) => path));
}

type Finder = (submission: Submission, style: StyleReport) => Observation[];

function styleCheck(id: string, title: string, find: Finder): Check {
  return {
    id,
    title,
    async run(submission) {
      const style = await styleOf(submission);
      const files = markedFiles(submission);
      const notes = style.notes.filter(({ place }) => files.has(place.file));
      const written = style.written.filter(({ place }) => files.has(place.file));
      return judge(find(submission, { ...style, notes, written }));
    },
  };
}

function notesOf(rule: StyleRule, mistake: keyof typeof styleMistakes): Finder {
  return (submission, { notes }) =>
    notes
      .filter((note) => note.rule === rule)
      .slice(0, MOST_NOTES)
      .map((note) => styleObservation(submission, note, mistake));
}

const fewComments: Finder = (submission, { written }) => {
  // A getter, or a method of one line, says what it does in its name.
  const methods = written.filter(({ kind, trivial, statements }) => kind === "function" && !trivial && statements > 1);
  const bare = methods.filter(({ documented }) => !documented);
  const [first] = bare;
  if (first === undefined || bare.length < LEAST_UNDOCUMENTED || bare.length * 2 <= methods.length) return [];
  const names = listed([...new Set(bare.map(({ name }) => name))], 5);
  const message = `There is no comment on ${bare.length} of your ${counted(methods.length, "method")}: ${names}.`;
  const evidence = [submission.quote({ file: first.place.file, line: first.place.line })];
  return [{ mistake: "few-comments", message, evidence }];
};

export const styleItem: Item = {
  id: "style",
  title: "Style",
  marks: 0,
  deducts: 4.5,
  checks: [
    styleCheck("indentation", "is indented consistently", notesOf("indentation", "poor-indentation")),
    styleCheck("comments", "has a comment on most of its methods", fewComments),
    styleCheck("methods", "has no giant method", notesOf("giant-function", "giant-method")),
  ],
};

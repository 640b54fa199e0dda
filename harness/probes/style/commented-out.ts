import type { AuthoredPart } from "./authorship.ts";
import type { CodeLines, FindCode } from "./code-in-comments.ts";
import type { Comment } from "./comments.ts";
import type { ParsedFile } from "./parsed-file.ts";
import { type StyleNote, TOP_LEVEL } from "./report.ts";
import { innermost, withoutSpace } from "./spans.ts";

/** Words that present the code after them as an illustration. */
const INTRODUCES_EXAMPLE = /\b(examples?|usage|e\.g|i\.e|like|such as|equivalent|same as)\b|\b(\w+\s+){2}\S+:\s*$/im;
/** One line of code among words is part of an explanation. */
const FEWEST_LINES_AMONG_WORDS = 2;

export function commentedOutNotes(work: AuthoredPart, starter: readonly ParsedFile[], findCode: FindCode): StyleNote[] {
  const givenLines = new Set(
    starter.flatMap(({ comments }) => comments.flatMap(({ lines }) => lines.map(withoutSpace))),
  );
  return work.file.comments.flatMap((comment): StyleNote[] => {
    const unit = innermost(work.file.units, comment);
    // Between the functions of a given file, the code may be the course's, waiting to be uncommented.
    const isStudents = unit ? work.units.has(unit) : !work.isGiven;
    const code = isStudents ? abandonedCode(comment, findCode) : undefined;
    if (code === undefined) return [];
    if (comment.lines.slice(code.first, code.last + 1).every((line) => givenLines.has(withoutSpace(line)))) return [];
    return [
      {
        rule: "commented-out-code",
        place: { file: work.file.path, line: comment.line + code.first, endLine: comment.line + code.last },
        subject: unit?.name ?? TOP_LEVEL,
        message: "This comment holds code that no longer runs: delete it before you hand in.",
      },
    ];
  });
}

function abandonedCode({ kind, trailing, lines }: Comment, findCode: FindCode): CodeLines | undefined {
  const code = kind === "plain" && !trailing ? findCode(lines) : undefined;
  if (code === undefined) return undefined;
  const before = lines.slice(0, code.first).join("\n");
  const after = lines.slice(code.last + 1).join("\n");
  if (INTRODUCES_EXAMPLE.test(before)) return undefined;
  const isAmongWords = /\p{L}/u.test(before + after);
  return isAmongWords && code.last - code.first + 1 < FEWEST_LINES_AMONG_WORDS ? undefined : code;
}

/** What the handout asks of comments. Both findings are advice, so the tests for them are generous. */
import { type CommentText, commentsOf, type Observation, type Submission, styleOf } from "fairmark";

const FULL_NAME = /\p{Lu}[\p{Ll}'-]+ \p{Lu}\p{Ll}+/gu;
const AUTHOR_LINE = /(?:authors?|partners?|names?|^\W*by)\b:?(.+)/gim;
const BETWEEN_NAMES = /,|&|\+|\/|\band\b/;
/** A method with fewer statements needs no comment inside it. */
const LONG_METHOD = 5;

function namesTwoPeople(comments: readonly CommentText[]): boolean {
  const text = comments.map((comment) => comment.text).join("\n");
  const credited = [...text.matchAll(AUTHOR_LINE)].flatMap(([, names = ""]) => names.split(BETWEEN_NAMES));
  return credited.filter((name) => name.trim() !== "").length >= 2 || new Set(text.match(FULL_NAME)).size >= 2;
}

export async function commentFindings(submission: Submission): Promise<Observation[]> {
  const methods = (await styleOf(submission)).written.filter(
    ({ kind, owner }) => kind === "function" && owner === "Necklace",
  );
  const [first] = methods;
  if (first === undefined) return [];
  const comments = (await commentsOf(submission)).filter(({ place }) => place.file === first.place.file);
  const findings: Observation[] = [];
  if (!namesTwoPeople(comments.filter(({ place }) => place.line < first.place.line))) {
    findings.push({
      mistake: "no-partner-names",
      message: `The top of ${first.place.file} does not name both partners.`,
    });
  }

  const hasInlineComment = methods.some(({ place: { line, endLine = line } }) =>
    comments.some(({ place }) => place.line >= line && place.line <= endLine),
  );
  if (!hasInlineComment && methods.some(({ statements }) => statements >= LONG_METHOD)) {
    findings.push({ mistake: "no-inline-comments", message: "No method of Necklace has a comment inside it." });
  }
  return findings;
}

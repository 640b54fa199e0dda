import type { Syntax } from "../../languages/syntax.ts";
import type { FindCode } from "./code-in-comments.ts";
import type { Comment } from "./comments.ts";
import { commentsAbove, commentsAtOpening, names } from "./nearby-comments.ts";
import { isDoubtful, type ParsedFile } from "./parsed-file.ts";
import { innermost, withoutSpace } from "./spans.ts";
import type { Signature, Unit } from "./units.ts";

/** What counts as documentation: any comment, or only one that is written for a documentation tool. */
export type CommentRule = "any" | "doc";

export type IsDocumented = (file: ParsedFile, unit: Unit) => boolean;

const REMINDER = /^\W*(to-?do\b|fixme\b|xxx\b|.{0,20}\b(your )?code (goes )?here\W*$)/i;
const TOOL_DIRECTIVE = /^\s*(@ts-|eslint-|biome-ignore|prettier-ignore|type: ignore|noqa|pylint:|NOLINT|!\/|-\*-)/;
/** A comment inside commented-out code goes with that code. */
const INNER_COMMENT = /^\s*(\/\/|#)/;

/** A unit is documented by a comment of its own, or by one on anything that stands for it. */
export function documentationIn(
  syntax: Syntax,
  files: readonly ParsedFile[],
  starter: readonly ParsedFile[],
  findCode: FindCode,
  rule: CommentRule,
): IsDocumented {
  const reminders = new Set(starter.flatMap((file) => file.comments.flatMap(reminderLines)));
  const explains = (comment: Comment) =>
    (rule === "any" || comment.kind !== "plain") &&
    proseOf(comment, findCode).some((line) => !reminders.has(withoutSpace(line)));

  const hasComment = (file: ParsedFile, signature: Signature) => {
    const previous = [...file.units, ...file.declarations]
      .filter(({ end }) => end <= signature.start)
      .sort((a, b) => b.end - a.end)[0];
    // One comment may cover two neighbours, if it names the second.
    const shared = previous ? commentsAbove(syntax, file, previous).filter((comment) => names(comment, signature)) : [];
    return [...commentsAbove(syntax, file, signature), ...commentsAtOpening(file, signature), ...shared].some(explains);
  };

  const isDeclaredWithComment = ({ name, owner }: Unit) =>
    files.some((file) =>
      file.declarations.some(
        // A friend is declared in a class and defined in it or outside, and a namespace reads as an owner.
        (found) => found.name === name && [owner, undefined].includes(found.owner) && hasComment(file, found),
      ),
    );

  const everyFile = [...files, ...starter];
  const inheritsComment = ({ name, owner, overrides }: Unit) => {
    if (rule === "doc" && overrides) return true;
    const bases = ancestorsOf(owner, files);
    // A documentation tool hands down whatever the overridden method has, so a gap is charged only there.
    const isOverridden = (found: Signature) => found.name === name && bases.has(found.owner ?? "");
    return everyFile.some((file) =>
      [...file.units, ...file.declarations].some(
        (found) => isOverridden(found) && (rule === "doc" || hasComment(file, found)),
      ),
    );
  };

  const isDocumented: IsDocumented = (file, unit) => {
    if (hasDoubtfulOpening(file, unit)) return true;
    if (unit.kind !== "function") return hasComment(file, unit);
    const overloads = file.units.filter(
      ({ kind, name, owner }) => kind === unit.kind && name === unit.name && owner === unit.owner,
    );
    if (overloads.some((overload) => hasComment(file, overload))) return true;
    if (isDeclaredWithComment(unit) || inheritsComment(unit)) return true;
    // A local helper is a detail of the function around it.
    const around = innermost(file.units, unit);
    return around?.kind === "test" || (around?.kind === "function" && isDocumented(file, around));
  };
  return isDocumented;
}

/** The classes and interfaces above `className`, however far up. */
function ancestorsOf(className: string | undefined, files: readonly ParsedFile[]): Set<string> {
  const units = files.flatMap((file) => file.units);
  const basesOf = (name: string | undefined) => units.flatMap((unit) => (unit.name === name ? unit.bases : []));
  const ancestors = new Set(basesOf(className));
  for (const ancestor of ancestors) for (const base of basesOf(ancestor)) ancestors.add(base);
  return ancestors;
}

/** A syntax error near the signature can hide a comment, or make a function of an `if`. */
function hasDoubtfulOpening(file: ParsedFile, unit: Unit): boolean {
  const endOfLine = file.text.indexOf("\n", unit.openingEnd);
  return isDoubtful(file, { ...unit, end: endOfLine < 0 ? unit.end : endOfLine });
}

/** A reminder runs from its TODO to the end of the comment. */
function reminderLines({ lines }: Comment): string[] {
  const first = lines.findIndex((line) => REMINDER.test(line));
  return first < 0 ? [] : lines.slice(first).map(withoutSpace);
}

function proseOf({ kind, lines }: Comment, findCode: FindCode): string[] {
  const code = kind === "plain" ? findCode(lines) : undefined;
  const isCode = (line: string, index: number) =>
    code !== undefined && ((code.first <= index && index <= code.last) || INNER_COMMENT.test(line));
  return lines.filter(
    (line, index) => /\p{L}/u.test(line) && !isCode(line, index) && !REMINDER.test(line) && !TOOL_DIRECTIVE.test(line),
  );
}

/** What a student may see. Fields are picked by name, so one that results gain later stays private until it is added. */
import type { CheckResult, Comment, Finding, ItemResult, Marked, Result } from "../result/result.ts";

/** How much a report for a student shows. */
export interface ViewOptions {
  /** Shows hidden checks in full. */
  readonly reveal?: boolean;
  /** The student ran the grader, and so may read its own errors, which say what to install. */
  readonly selfCheck?: boolean;
}

/** A result, without what is for staff alone. */
export type StudentResult = Omit<Result, "seed" | "partners">;

const HIDDEN_MESSAGES: Readonly<Record<string, string>> = {
  review: "A hidden check waits for a person.",
  error: "A hidden check was not checked here.",
  blocked: "A hidden check could not run, because something that it needs is broken.",
};
/** The grader's own errors can quote the reference, or the instructor's machine. */
const NOT_CHECKED = "This was not checked here, through no fault of yours. No mark was taken for it.";

function hiddenChecksOf({ checks }: ItemResult): CheckResult[] {
  return checks.filter(({ audience }) => audience === "staff");
}

/** Even the id of a hidden check may name its input, so it goes by its place among the item's hidden checks. */
function hiddenNumber(item: ItemResult | undefined, check: string): number {
  return item === undefined ? 0 : hiddenChecksOf(item).findIndex(({ id }) => id === check) + 1;
}

function checkView(check: CheckResult, item: ItemResult, { reveal }: ViewOptions): CheckResult {
  const { id, title, status, audience, waived } = check;
  const number = reveal ? 0 : hiddenNumber(item, id);
  const name = number === 0 ? { id, title } : { id: `hidden-${number}`, title: `Hidden check ${number}` };
  return { ...name, status, audience, ...(waived && { waived }) };
}

function markedView({ source, automatic, comment, stale }: Marked): Marked {
  return { source, automatic, ...(comment && { comment }), ...(stale && { stale }) };
}

function commentView({ id, text, cost, place, stale }: Comment): Comment {
  return { id, text, ...(cost !== undefined && { cost }), ...(place && { place }), ...(stale && { stale }) };
}

function itemView(item: ItemResult, options: ViewOptions): ItemResult {
  const { id, title, possible, earned, pending, status, manual, group, deducts, marked, comment } = item;
  return {
    id,
    title,
    possible,
    earned,
    pending,
    status,
    ...(manual && { manual }),
    ...(group && { group }),
    ...(deducts && { deducts }),
    ...(marked && { marked: markedView(marked) }),
    ...(comment && { comment }),
    ...(item.comments && { comments: item.comments.map(commentView) }),
    checks: item.checks.map((check) => checkView(check, item, options)),
  };
}

/** Only the cost is left. Advice that costs nothing would say nothing, and is dropped. */
function withheld({ id, item, cost }: Finding, number: number): Finding[] {
  const message = Object.hasOwn(HIDDEN_MESSAGES, id) ? HIDDEN_MESSAGES[id] : undefined;
  const rest = { item, check: `hidden-${number}`, audience: "staff", cost, evidence: [] } as const;
  if (message !== undefined) return [{ id, message, ...rest }];
  return cost === 0 ? [] : [{ id: "check-failed", message: "A hidden check did not pass.", ...rest }];
}

function findingView(finding: Finding, items: readonly ItemResult[], { reveal, selfCheck }: ViewOptions): Finding[] {
  const { id, item, check, audience, message, cost, hint, evidence } = finding;
  const owner = items.find((candidate) => candidate.id === item);
  const number = hiddenNumber(owner, check);
  if (!reveal && (audience === "staff" || number > 0)) return withheld(finding, number);
  if (id === "error" && !selfCheck) return [{ id, item, check, audience, message: NOT_CHECKED, cost, evidence: [] }];
  return [{ id, item, check, audience, message, cost, ...(hint && { hint }), evidence }];
}

/** Everything that is shown to a student goes through here. */
export function studentView(result: StudentResult, options: ViewOptions = {}): StudentResult {
  const { format, assignment, title, student, language, isolation, score, possible, pending, notes } = result;
  const { submission, sources, origin, excused, oneEdit } = result;
  return {
    format,
    assignment,
    title,
    student,
    language,
    isolation,
    score,
    possible,
    pending,
    items: result.items.map((item) => itemView(item, options)),
    findings: result.findings.flatMap((finding) => findingView(finding, result.items, options)),
    notes,
    ...(submission && { submission }),
    ...(sources && { sources }),
    // A group's download may carry the keys of another member.
    ...(origin && { origin: { layout: origin.layout, name: origin.name, submittedAt: origin.submittedAt, ids: {} } }),
    ...(excused && { excused }),
    ...(oneEdit?.isForStudent && { oneEdit: { place: oneEdit.place, isForStudent: true } }),
  };
}

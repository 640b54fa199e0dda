/** Turns what the checks saw of a submission into each member's result, and stores it. */
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { type Timing, withLateness } from "../course/lateness.ts";
import type { Roll } from "../course/roll.ts";
import type { HandIn } from "../intake/hand-in.ts";
import type { IncomingSubmission } from "../intake/incoming.ts";
import type { Member } from "../intake/member.ts";
import { type Fall, hold } from "../marks/hold.ts";
import { type Decisions, withMarks } from "../marks/settle.ts";
import type { StudentChange } from "../result/changes.ts";
import { hashOf } from "../result/hash.ts";
import type { Isolation, Result } from "../result/result.ts";
import { type Summary, summaryOf } from "../result/summary.ts";
import { type Basis, changeIn, publish, readHistory } from "../store/history.ts";
import { keepFiles } from "../store/kept.ts";
import { releasedResult } from "../store/releases.ts";
import type { Store } from "../store/store.ts";
import type { Examined } from "./examiner.ts";
import { score } from "./score.ts";
import { withWork } from "./work.ts";

export interface RecorderParts {
  readonly assignment: Assignment;
  readonly course: Course;
  readonly roll: Roll;
  readonly decisions: Decisions;
  readonly isolation: Isolation;
  readonly store: Store;
  readonly basis: Basis;
  /** This grading's number. */
  readonly grading: number;
  readonly allowLower: boolean;
}

export class Recorder {
  readonly summaries = new Map<string, Summary>();
  readonly changes: StudentChange[] = [];
  /** The released marks that this grading gives less for, whether or not it lowered them. */
  readonly falls: Fall[] = [];
  /** Those whose released score is lower because items are worth less. */
  readonly shrunk: string[] = [];

  constructor(private readonly parts: RecorderParts) {}

  /** `handIn` is left out where there was nothing to run. */
  async record(submission: IncomingSubmission, { runs, toolchain }: Examined, handIn?: HandIn): Promise<void> {
    const { assignment, course, roll, isolation, store, grading } = this.parts;
    const scored = score(assignment, submission.members[0].student, isolation, runs, course);
    const shared = handIn === undefined ? scored : withWork(scored, handIn);
    const files = handIn && shared.submission && (await keepFiles(store, shared.submission, handIn.files));

    for (const member of submission.members) {
      const timing = roll.timingOf(submission, member, handIn?.unchangedSince);
      const result = this.settled(withLateness(this.personal(shared, submission, member, timing), course, timing));
      const tools = toolchain && hashOf([toolchain]);
      const basis = { ...this.parts.basis, files, toolchain: tools, submittedAt: timing.submittedAt };
      const history = publish(store, this.withEarlierEdit(result, basis), { grading, basis });
      const change = changeIn(member.student, history, grading);
      if (change !== undefined) this.changes.push(change);
      this.summaries.set(member.student, summaryOf(result));
    }
  }

  /** An edit that was found for the same work and the same checks still holds. */
  private withEarlierEdit(result: Result, basis: Basis): Result {
    const { store } = this.parts;
    const oneEdit = store.findResult(result.student)?.oneEdit;
    const earlier = oneEdit && readHistory(store, result.student)?.basis;
    const holds = (["files", "spec", "settings", "seed"] as const).every((part) => earlier?.[part] === basis[part]);
    return holds ? { ...result, oneEdit } : result;
  }

  private personal(shared: Result, submission: IncomingSubmission, member: Member, { submittedAt }: Timing): Result {
    const { roll } = this.parts;
    const partners = submission.members.filter((other) => other !== member).map(({ student }) => student);
    return {
      ...shared,
      student: member.student,
      origin: { ...member.origin, submittedAt },
      ...(partners.length > 0 && { partners }),
      ...(roll.isExcused(member) && { excused: true }),
    };
  }

  /** Once marks have gone out, whatever stands is a floor: a regrade goes below it only when it is told to. */
  private settled(automatic: Result): Result {
    const { store, decisions, allowLower } = this.parts;
    const previous = store.findResult(automatic.student);
    const result = withMarks(automatic, decisions);
    const released = releasedResult(store, result.student);
    if (released === undefined) return result;
    const held = hold(result, decisions.marks, previous ?? released, released);
    this.falls.push(...held.falls);
    const { score, items } = previous ?? released;
    const worthNow = (item: string): number => result.items.find(({ id }) => id === item)?.possible ?? 0;
    if (held.result.score < score && items.some(({ id, possible }) => worthNow(id) < possible)) {
      this.shrunk.push(result.student);
    }
    return allowLower ? result : held.result;
  }
}

/** Applies a course's settings about people to the people in a download. */

import type { IncomingSubmission, IntakeOptions } from "../intake/incoming.ts";
import type { Member } from "../intake/member.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import type { Course } from "./course.ts";
import { deadlineOf, isLate, type Timing } from "./lateness.ts";
import { People } from "./people.ts";

/** The rules that intake needs before the class is known, to choose among attempts and commits. */
export function intakeRules(course: Course): IntakeOptions {
  const setFor = (members: readonly Member[], table: Course["times"]): string[] => {
    const people = new People(members);
    const isTheirs = (name: string): boolean => people.called(name).length + people.inGroup(name).length > 0;
    return Object.entries(table ?? {}).flatMap(([name, timestamp]) => (isTheirs(name) ? [timestamp] : []));
  };
  // A group's work counts for as long as any member's would. Each member's lateness is still their own.
  const latestDeadline = (members: readonly Member[]): number | undefined => {
    const given = setFor(members, course.extensions);
    const extensions = [...given, ...members.map(({ extension }) => extension?.until)];
    const deadlines = extensions.flatMap((extension) => deadlineOf(course, extension)?.toMillis() ?? []);
    return deadlines.length === 0 ? undefined : Math.max(...deadlines);
  };
  const refusesLateWork = course.late?.accepted === false;
  // The LMS knows nothing of the course's grace, extensions or times, and any of them may make its "late" untrue.
  const refusesMarkedLate = (members: readonly Member[]): boolean =>
    course.due !== undefined &&
    !course.late?.graceMinutes &&
    [course.extensions, course.times].every((table) => setFor(members, table).length === 0);
  const goesBack = course.commit === "before-deadline" || (refusesLateWork && course.commit === undefined);
  return {
    timeZone: course.timeZone,
    groups: course.groups,
    ...(refusesLateWork && { cutOff: latestDeadline, refusesMarkedLate }),
    ...(goesBack && { commitBefore: latestDeadline }),
  };
}

export class Roll {
  /** Whole sentences for the instructor. */
  readonly remarks: string[] = [];
  private readonly extensions: ReadonlyMap<string, string>;
  private readonly times: ReadonlyMap<string, string>;
  private readonly excused: ReadonlyMap<string, unknown>;

  constructor(course: Course, submissions: readonly IncomingSubmission[], people: People) {
    this.extensions = this.byStudent("extensions", Object.entries(course.extensions ?? {}), people);
    this.times = this.byStudent("times", Object.entries(course.times ?? {}), people);
    const excused = (course.excused ?? []).map((name): [string, string] => [name, name]);
    this.excused = this.byStudent("excused", excused, people);
    if (course.due !== undefined) this.remarkOnClock(course, submissions);
  }

  isExcused({ student }: Member): boolean {
    return this.excused.has(student);
  }

  /** `unchangedSince` is when the graded work first came in, if it came more than once. */
  timingOf(submission: IncomingSubmission, member: Member, unchangedSince?: string): Timing {
    // A group hands in once, so a time that is known for one member is everyone's.
    const members = [member, ...submission.members];
    const times = [
      ...members.map(({ student }) => this.times.get(student)),
      unchangedSince,
      ...members.map(({ origin }) => origin.submittedAt),
    ];
    const extension = this.extensions.get(member.student) ?? member.extension?.until;
    return {
      extension,
      unreadExtension: extension === undefined ? member.extension?.words : undefined,
      ownAttemptAt: this.times.has(member.student) ? undefined : member.ownAttemptAt,
      submittedAt: times.find((time) => time !== undefined),
      markedLate: submission.markedLate,
      notBefore: submission.notBefore,
    };
  }

  /** A time in the course's settings holds whichever attempt counts. */
  statesTimeOf({ members }: IncomingSubmission): boolean {
    return members.some(({ student }) => this.times.has(student));
  }

  private byStudent(setting: string, entries: readonly [string, string][], people: People): Map<string, string> {
    const values = new Map<string, string>();
    const strangers: string[] = [];
    for (const [name, value] of entries) {
      const [student, ...others] = people.called(name);
      if (student === undefined) {
        const members = people.inGroup(name);
        if (members.length === 0) strangers.push(name);
        // What is set for a person beats what is set for their group, in either order.
        for (const member of members) values.set(member, values.get(member) ?? value);
      } else if (others.length === 0) values.set(student, value);
      else throw new InputError(`"${name}" in the course's ${setting} could be ${listed([student, ...others])}.`);
    }
    if (strangers.length > 0) {
      this.remarks.push(`In the course's ${setting}, but not in this class: ${listed(strangers, 20)}.`);
    }
    return values;
  }

  private remarkOnClock(course: Course, submissions: readonly IncomingSubmission[]): void {
    if (course.timeZone === undefined) {
      const zone = deadlineOf(course, undefined)?.zoneName;
      this.remarks.push(`The course sets no timeZone, so its times are read by this machine's clock (${zone}).`);
    }
    const untimed = submissions
      .map((submission) => this.timingOf(submission, submission.members[0]))
      .filter((timing) => timing.submittedAt === undefined && !isLate(course, timing));
    if (untimed.length > 0) {
      this.remarks.push(`No time is known for ${counted(untimed.length, "hand-in")}, so lateness costs them nothing.`);
    }
  }
}

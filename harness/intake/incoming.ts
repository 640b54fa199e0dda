import type { Isolation } from "../result/result.ts";
import type { HandIn, NoWork } from "./hand-in.ts";
import type { Member } from "./member.ts";
import type { Seen } from "./seen.ts";
import type { Accepted } from "./starter.ts";

/** One piece of work to grade, and everyone who gets its marks. */
export interface IncomingSubmission {
  readonly members: readonly [Member, ...Member[]];
  /** The download calls the work late, whether or not it gives a time. */
  readonly markedLate: boolean;
  /** Where the work has no time: that of an attempt which it follows. ISO 8601. */
  readonly notBefore?: string;
  /** Those of the download's remarks that are about this work alone. */
  readonly remarks?: readonly string[];
  /** False for those whom only an earlier download held. */
  readonly isPresent: boolean;
  /** Reads the work into memory. A class is too large to hold there at once. */
  read(languages: readonly Accepted[]): Promise<HandIn | NoWork>;
}

export interface IntakeOptions {
  /** The output folder, should it lie inside the class's. */
  readonly out?: string;
  /** Other paths that may lie there and are nobody's work: the spec, and the reports that were written. */
  readonly ignoring?: readonly string[];
  /** What earlier downloads held. Their students and attempts then count as this one's. */
  readonly seen?: Seen;
  /** The course's IANA zone, for times that a download gives without one. */
  readonly timeZone?: string;
  /** The last time, in ms since 1970, at which an attempt by these students counts. Undefined if any attempt does. */
  cutOff?(members: readonly Member[]): number | undefined;
  /** Whether work of theirs that the download calls late, with no time, is sure to earn nothing. */
  refusesMarkedLate?(members: readonly Member[]): boolean;
  /** Grades each git clone at its last commit before this time, and not as it is checked out. */
  commitBefore?(members: readonly Member[]): number | undefined;
  /** The path of a groups.csv. */
  readonly groups?: string;
  /** How git is run on students' clones. The best that the machine has, unless this says otherwise. */
  readonly isolation?: Isolation;
}

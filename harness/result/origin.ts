export type Layout = "folders" | "git" | "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";

/**
 * `userId` is Canvas's or Brightspace's own number, and `participantId` is Moodle's for one assignment. `sid` is the
 * institution's student number, and `rosterId` whatever the instructor gave GitHub Classroom.
 */
export type IdKind =
  "userId" | "participantId" | "anonymousId" | "username" | "sid" | "email" | "github" | "rosterId" | "repository";

/** Who a student is to the system that the work came from. */
export interface Origin {
  readonly layout: Layout;
  /** The name that people know the student by, where the download gives one. */
  readonly name?: string;
  /** Each key that the download has for the student, by its `IdKind`. Always text. */
  readonly ids: Readonly<Record<string, string>>;
  /** ISO 8601, with an offset. */
  readonly submittedAt?: string;
  /** The name of the student's group. */
  readonly group?: string;
  /** The commit that was graded. */
  readonly commit?: string;
  /** What the LMS pairs feedback by: the name of one of Canvas's files, or the start of Moodle's paths. */
  readonly upload?: string;
}

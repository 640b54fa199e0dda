export type Layout = "folders" | "git" | "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";

/** Who a student is to the system that the work came from. */
export interface Origin {
  readonly layout: Layout;
  /** The name that people know the student by, where the download gives one. */
  readonly name?: string;
  /** Each key that the download has for the student, such as a user number or a username. Always text. */
  readonly ids: Readonly<Record<string, string>>;
  /** ISO 8601, with an offset. */
  readonly submittedAt?: string;
}

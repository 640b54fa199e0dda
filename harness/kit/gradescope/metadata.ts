/** Applies a course's deadline, extensions and excuses by Gradescope's submission_metadata.json. */
import fs from "node:fs";
import type { Course } from "../../course/course.ts";
import { withLateness } from "../../course/lateness.ts";
import { People } from "../../course/people.ts";
import { messageOf } from "../../result/errors.ts";
import { floored, unfloored } from "../../result/floor.ts";
import type { Result } from "../../result/result.ts";

interface Dated {
  readonly assignment?: { readonly due_date?: string | null } | null;
}

interface User extends Dated {
  readonly email?: string;
  readonly name?: string;
  readonly sid?: string | null;
}

interface Metadata extends Dated {
  readonly created_at?: string;
  readonly users?: readonly User[];
}

function readMetadata(file: string): Metadata | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    console.log(`No time or student is known, so lateness costs nothing: ${messageOf(error)}`);
    return undefined;
  }
}

function peopleIn({ users = [] }: Metadata): People {
  return new People(
    users.map(({ email = "", name, sid }) => ({
      student: email,
      origin: { layout: "gradescope", name, ids: { email, ...(sid && { sid: String(sid) }) } },
    })),
  );
}

/** Every user has a due date. It is an extension only where it is later than the class's, which may not be the course's. */
function extensionsIn({ users = [], assignment }: Metadata): string[] {
  const general = Date.parse(assignment?.due_date ?? "") || 0;
  return users.flatMap((user) => user.assignment?.due_date ?? []).filter((own) => Date.parse(own) > general);
}

function latestOf(timestamps: readonly string[]): string | undefined {
  return timestamps.toSorted((a, b) => Date.parse(a) - Date.parse(b)).at(-1);
}

/** A group shares one result on Gradescope, so it has the latest of its members' deadlines. */
export function withMetadata(result: Result, course: Course, file: string): Result {
  const metadata = readMetadata(file) ?? {};
  const people = peopleIn(metadata);
  const theirsIn = (timestamps: Course["times"] = {}): string[] =>
    Object.entries(timestamps).flatMap(([name, timestamp]) => (people.called(name).length > 0 ? timestamp : []));
  const submittedAt = latestOf(theirsIn(course.times)) ?? metadata.created_at;
  const extension = latestOf([...theirsIn(course.extensions), ...extensionsIn(metadata)]);
  const timing = { extension, submittedAt, markedLate: false };
  const excused = new Set((course.excused ?? []).flatMap((name) => people.called(name)));
  const isExcused = excused.size > 0 && excused.size === people.everyone.length;
  return floored({ ...withLateness(unfloored(result), course, timing), ...(isExcused && { excused: true }) });
}

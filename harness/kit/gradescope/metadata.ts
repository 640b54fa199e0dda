/** Applies a course's deadline, extensions and excuses by Gradescope's submission_metadata.json. */
import fs from "node:fs";
import type { Course } from "../../course/course.ts";
import { withLateness } from "../../course/lateness.ts";
import { People } from "../../course/people.ts";
import { messageOf } from "../../result/errors.ts";
import { floored, unfloored } from "../../result/floor.ts";
import type { Result } from "../../result/result.ts";

interface Metadata {
  readonly created_at?: string;
  readonly users?: readonly { readonly email?: string; readonly name?: string; readonly sid?: string | null }[];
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

/** A group shares one result on Gradescope, so it has the latest of its members' deadlines. */
export function withMetadata(result: Result, course: Course, file: string): Result {
  const metadata = readMetadata(file) ?? {};
  const people = peopleIn(metadata);
  const latestIn = (moments: Course["times"] = {}): string | undefined =>
    Object.entries(moments)
      .filter(([name]) => people.called(name).length > 0)
      .map(([, moment]) => moment)
      .toSorted((a, b) => Date.parse(a) - Date.parse(b))
      .at(-1);
  const submittedAt = latestIn(course.times) ?? metadata.created_at;
  const timing = { extension: latestIn(course.extensions), submittedAt, markedLate: false };
  const excused = new Set((course.excused ?? []).flatMap((name) => people.called(name)));
  const isExcused = excused.size > 0 && excused.size === people.everyone.length;
  return floored({ ...withLateness(unfloored(result), course, timing), ...(isExcused && { excused: true }) });
}

/** What the instructor sees of the students' side. */
import { InputError } from "../../result/errors.ts";
import type { Desk } from "../desk.ts";
import type { RosterReply, RosterRow } from "../replies.ts";
import type { StudentSite } from "./site.ts";

export function rosterReply(desk: Desk, site: StudentSite | undefined): RosterReply {
  const offering = site?.offerings.find((each) => each.desk === desk);
  if (site === undefined || offering === undefined) throw new InputError("The server was started without --roster.");
  const { roster, students } = site.readClass();
  const keys = new Map(students.map(({ person, key }) => [person, key]));
  const rows = roster.people.map((person): RosterRow => {
    const key = keys.get(person);
    const latest = key === undefined ? undefined : offering.tries.of(key).at(-1);
    return {
      id: person.id,
      name: person.name,
      hasLink: key !== undefined,
      student: offering.keyOf(roster, person),
      latest: latest && { number: latest.number, marks: latest.marks },
    };
  });
  const matched = new Set(rows.map(({ student }) => student));
  return { rows, unmatched: desk.store.students().filter((student) => !matched.has(student)) };
}

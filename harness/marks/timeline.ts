import { appealsOf, eventsOf } from "../store/appeals.ts";
import { type HistoryEvent, readHistory } from "../store/history.ts";
import { readReleases } from "../store/releases.ts";
import { Store } from "../store/store.ts";
import { markableIn } from "./book.ts";

export interface Timeline {
  readonly student: string;
  /** Oldest first. A release is an event that changes nothing. */
  readonly events: readonly HistoryEvent[];
}

/** Each change to one student's marks with its cause, each time that they were released, and each appeal. */
export function historyOf(folder: string, name: string): Timeline {
  const store = Store.existing(folder);
  const student = markableIn(store).studentCalled(name);
  const keys = store.keysOf(student);
  const released = readReleases(store).flatMap(({ number, at, students }) =>
    students
      .filter((mark) => keys.includes(mark.student))
      .map(({ score }): HistoryEvent => ({ at, after: score, items: [], causes: [`sent out in release ${number}`] })),
  );
  const events = [
    ...(readHistory(store, student)?.events ?? []),
    ...released,
    ...appealsOf(store, student).flatMap(eventsOf),
  ];
  return { student, events: events.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at)) };
}

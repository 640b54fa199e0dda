/** What each student has left of a term's free late days. */
import { InputError } from "../../result/errors.ts";
import type { Roster } from "../../term/roster.ts";
import type { TermSettings } from "../../term/settings.ts";
import { openTerm, type Term } from "../../term/term.ts";
import { lateDaysSentences } from "../../term/wording.ts";
import type { Desk } from "../desk.ts";
import type { Class, Student } from "./links.ts";
import { resultsStamp } from "./offering.ts";

/** A term is made from every result, which is too dear to do again for each mark that is given. */
const FRESH_MS = 60_000;

export function lateDaysIn(
  desks: readonly Desk[],
  settings: TermSettings | undefined,
  onRemark: (remark: string) => void,
): (everyone: Class, student: Student) => readonly string[] {
  let term: Term | undefined;
  let read:
    | { readonly roster: Roster; readonly stamp: string; readonly gradings: string; readonly at: number }
    | undefined;

  function refresh(roster: Roster, settings: TermSettings): void {
    const stores = desks.map(({ store }) => store);
    const [stamp, gradings] = [String(stores.map(resultsStamp)), String(stores.map(({ state }) => state.finished))];
    const isSameClass = read?.roster === roster && read.gradings === gradings;
    if (read && isSameClass && (read.stamp === stamp || Date.now() - read.at < FRESH_MS)) return;
    read = { roster, stamp, gradings, at: Date.now() };
    const graded = stores.filter((store) => store.students().length > 0).map(({ folder }) => folder);
    try {
      term = openTerm(graded, { roster, settings, isUnderWay: true });
    } catch (error) {
      // As while a folder is being graded. The last count stands.
      if (!(error instanceof InputError)) throw error;
      onRemark(`Late days cannot be counted just now. ${error.message}`);
    }
  }

  return ({ roster }, { person }) => {
    if (settings === undefined) return [];
    refresh(roster, settings);
    const student = term?.students.find(({ id }) => id === person.id);
    return term && student ? lateDaysSentences(term, student) : [];
  };
}

/** The names that one visitor knows students by. Where they are hidden, none leaves the server. */
import { anonymous, anonymousWords } from "../report/anonymous.ts";
import type { StudentResult } from "../report/student-view.ts";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import type { Desk } from "./desk.ts";

export class Names {
  /** `mayKnow` lets a student be asked for by their real key. */
  constructor(
    private readonly desk: Desk,
    readonly areHidden: boolean,
    private readonly mayKnow: boolean,
    private readonly rosterNameOf: (student: string) => string | undefined,
  ) {}

  shown(student: string): string {
    return this.areHidden ? this.desk.aliases.of(student) : student;
  }

  studentCalled(name: string): string {
    const { index, aliases } = this.desk;
    const student = this.mayKnow && index.has(name) ? name : aliases.studentCalled(name);
    if (student !== undefined && index.has(student)) return student;
    throw new InputError(`There is no student "${name}".`);
  }

  veiled(result: Result): StudentResult {
    return this.areHidden ? anonymous(result, this.shown(result.student), this.rosterNameOf(result.student)) : result;
  }

  veiledWords(result: Result, name: string, text: string): string {
    return this.areHidden ? anonymousWords(result, name, text) : text;
  }

  /** An alias's place in a list must say nothing. */
  sorted<T extends { readonly student: string }>(rows: readonly T[]): readonly T[] {
    return this.areHidden ? rows.toSorted((a, b) => (a.student < b.student ? -1 : 1)) : rows;
  }
}

import { aliasesFor } from "../report/anonymous.ts";
import type { Store } from "../store/store.ts";

/** The aliases of `report --split --anonymous`. They are made when names are first hidden. */
export class Aliases {
  private byStudent = new Map<string, string>();
  private byAlias = new Map<string, string>();

  constructor(private readonly store: Store) {}

  of(student: string): string {
    if (!this.byStudent.has(student)) this.load();
    return this.byStudent.get(student) ?? "someone who has left";
  }

  studentCalled(alias: string): string | undefined {
    if (!this.byAlias.has(alias) && this.store.has("aliases.json")) this.load();
    return this.byAlias.get(alias);
  }

  private load(): void {
    this.byStudent = aliasesFor(this.store.folder, this.store.students());
    this.byAlias = new Map([...this.byStudent].map(([student, alias]) => [alias, student]));
  }
}

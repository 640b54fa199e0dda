/** Gathers a grading's fingerprints, and writes similarity.json and compared.json. */

import type { HandIn } from "../intake/hand-in.ts";
import type { IncomingSubmission } from "../intake/incoming.ts";
import type { Language } from "../languages/language.ts";
import { type Fingerprint, type FingerprintedWork, findCopies } from "../probes/similarity/index.ts";
import { listedPairsOf } from "../report/similar-work.ts";
import type { Compared } from "../result/changes.ts";
import { hashOfFiles } from "../result/hash.ts";
import type { Result } from "../result/result.ts";
import type { Similarity } from "../result/similarity.ts";
import type { SourceFile } from "../result/source.ts";
import type { Store } from "../store/store.ts";
import type { Examiner } from "./examiner.ts";
import { sourcesOf } from "./work.ts";

export class Copies {
  private readonly entries: FingerprintedWork[] = [];
  /** A group is one entry, under one member's name, so that partners are never set against each other. */
  private readonly represented = new Set<string>();
  private readonly archive = new Map<string, IncomingSubmission>();

  constructor(
    private readonly examiner: Examiner,
    private readonly languages: readonly Language[],
  ) {}

  addGraded({ members }: IncomingSubmission, fingerprint: Fingerprint | undefined): void {
    for (const { student } of members) this.represented.add(student);
    const [name = ""] = members.map(({ student }) => student).sort();
    if (fingerprint !== undefined) this.entries.push({ name, archived: false, fingerprint });
  }

  /** Work that was not graded this time is still compared, as its result has it. */
  async addStanding({ student, partners = [], language, submission, sources }: Result): Promise<void> {
    if (this.represented.has(student) || submission === undefined || sources === undefined) return;
    for (const member of [student, ...partners]) this.represented.add(member);
    const handIn: HandIn = { kind: "work", language, files: { sources, binaries: [] }, notes: [] };
    const fingerprint = await this.examiner.fingerprint(handIn, submission);
    if (fingerprint !== undefined) this.entries.push({ name: student, archived: false, fingerprint });
  }

  async addArchived(submission: IncomingSubmission): Promise<void> {
    const handIn = await submission.read(this.languages);
    if (handIn.kind !== "work") return;
    const name = submission.members[0].student;
    const fingerprint = await this.examiner.fingerprint(handIn, hashOfFiles(handIn.files));
    if (fingerprint !== undefined) this.entries.push({ name, archived: true, fingerprint });
    this.archive.set(name, submission);
  }

  async write(store: Store): Promise<Similarity> {
    const similarity = findCopies(this.entries);
    const sources = new Map<string, readonly SourceFile[]>();
    for (const name of new Set(
      listedPairsOf(similarity)
        .filter(({ archived }) => archived)
        .map(({ b }) => b),
    )) {
      const handIn = await this.archive.get(name)?.read(this.languages);
      if (handIn?.kind === "work") sources.set(name, sourcesOf(handIn));
    }
    const compared: Compared = { format: 1, sources: Object.fromEntries(sources) };
    if (sources.size > 0) store.writeJson("compared.json", compared);
    else store.remove("compared.json");
    store.writeJson("similarity.json", similarity);
    return similarity;
  }
}

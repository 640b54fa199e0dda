/**
 * tries/, in an output folder. An upload is in waiting/ before the student is told that it has arrived, and stays there
 * until its result is in <the student's key>/<number>.json. Only the server writes here, so the folder's lock is not needed.
 */
import type { HandIn } from "../../intake/hand-in.ts";
import type { StudentResult } from "../../report/student-view.ts";
import { InputError } from "../../result/errors.ts";
import { Store } from "../../store/store.ts";
import { STUDENT_LIMITS } from "../limits.ts";

const WAITING = "waiting";
const WAITING_NAME = /^(\w+)-(\d+)\.json$/;

export interface TryName {
  /** The student's key. */
  readonly owner: string;
  readonly number: number;
}

export interface TrySummary extends TryName {
  readonly at: string;
  /** Left out until it is answered. */
  readonly marks?: Pick<StudentResult, "score" | "possible" | "pending">;
}

interface Upload {
  readonly format: 1;
  readonly at: string;
  readonly handIn: Omit<HandIn, "files">;
  readonly sources: HandIn["files"]["sources"];
  readonly binaries: readonly { readonly path: string; readonly base64: string }[];
}

interface Answered {
  readonly format: 1;
  readonly at: string;
  readonly result: StudentResult;
}

function uploadFile({ owner, number }: TryName): string {
  return `${WAITING}/${owner}-${number}.json`;
}

function answerFile({ owner, number }: TryName): string {
  return `${owner}/${number}.json`;
}

function marksOf({ score, possible, pending }: StudentResult): TrySummary["marks"] {
  return { score, possible, pending };
}

export class Tries {
  readonly store: Store;
  private readonly known = new Map<string, readonly TrySummary[]>();

  constructor(folder: Store) {
    this.store = new Store(folder.pathOf("tries"));
  }

  /** Oldest first. */
  of(owner: string): readonly TrySummary[] {
    const tries = this.known.get(owner) ?? this.read(owner);
    this.known.set(owner, tries);
    return tries;
  }

  /** The uploads that have no answer yet. */
  waiting(owner?: string): TrySummary[] {
    return this.store.namesIn(WAITING).flatMap((file) => {
      const [, key, number] = WAITING_NAME.exec(file) ?? [];
      if (key === undefined || key !== (owner ?? key)) return [];
      const name = { owner: key, number: Number(number) };
      // The server may have been killed between writing the answer and removing the upload.
      if (this.store.has(answerFile(name))) this.store.remove(uploadFile(name));
      const upload = this.store.readJson<Upload>(uploadFile(name), 1);
      return upload === undefined ? [] : { ...name, at: upload.at };
    });
  }

  add(owner: string, { files, ...handIn }: HandIn): TrySummary {
    const earlier = this.of(owner);
    const added = { owner, number: (earlier.at(-1)?.number ?? 0) + 1, at: new Date().toISOString() };
    const binaries = files.binaries.map(({ path, bytes }) => ({ path, base64: Buffer.from(bytes).toString("base64") }));
    const upload: Upload = { format: 1, at: added.at, handIn, sources: files.sources, binaries };
    this.store.write(uploadFile(added), JSON.stringify(upload), { flush: true });
    const all = [...earlier, added];
    for (const old of all.slice(0, -STUDENT_LIMITS.triesKept)) this.store.remove(answerFile(old));
    this.known.set(owner, all.slice(-STUDENT_LIMITS.triesKept));
    return added;
  }

  handInOf(name: TryName): HandIn {
    const upload = this.store.readJson<Upload>(uploadFile(name), 1);
    if (upload === undefined) throw new InputError(`${this.store.pathOf(uploadFile(name))} is gone, or damaged.`);
    const binaries = upload.binaries.map(({ path, base64 }) => ({ path, bytes: Buffer.from(base64, "base64") }));
    return { ...upload.handIn, files: { sources: upload.sources, binaries } };
  }

  answer(answered: TrySummary, result: StudentResult): void {
    const { owner, number, at } = answered;
    this.store.write(answerFile(answered), JSON.stringify({ format: 1, at, result } satisfies Answered), {
      flush: true,
    });
    this.store.remove(uploadFile(answered));
    this.known.set(
      owner,
      this.of(owner).map((each) => (each.number === number ? { ...each, marks: marksOf(result) } : each)),
    );
  }

  resultOf(name: TryName): StudentResult | undefined {
    return this.store.readJson<Answered>(answerFile(name), 1)?.result;
  }

  private read(owner: string): TrySummary[] {
    const answered = this.store.namesIn(owner).flatMap((file) => {
      const name = { owner, number: Number.parseInt(file, 10) };
      const answer = this.store.readJson<Answered>(answerFile(name), 1);
      return answer === undefined ? [] : { ...name, at: answer.at, marks: marksOf(answer.result) };
    });
    return [...answered, ...this.waiting(owner)].sort((a, b) => a.number - b.number);
  }
}

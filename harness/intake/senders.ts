/** The class as an output folder knows it: those in the download, and those whom only earlier downloads held. */
import type { Layout } from "../result/origin.ts";
import type { Files } from "../result/source.ts";
import { hasFiles, readAttempt } from "./attempts.ts";
import { joinParties, merged } from "./groups.ts";
import type { IntakeOptions } from "./incoming.ts";
import { type Attempt, groupBy, type Party } from "./layouts/layout.ts";
import type { Member } from "./member.ts";
import { type KnownAttempt, type Merging, mergeAttempts } from "./merge-attempts.ts";
import {
  clockOf,
  filesIn,
  onCourseClock,
  type Seen,
  type SeenAttempt,
  type SeenStudent,
  type SeenWork,
  seenWorkOf,
} from "./seen.ts";

/** Their downloads give times with no zone. */
export const LOCAL_TIMES: readonly Layout[] = ["moodle", "brightspace"];

/** Those who handed in together, before any groups file is applied. */
interface Sender {
  readonly members: Party["members"];
  readonly credited: readonly string[];
  readonly entries: readonly KnownAttempt[];
}

export interface Forgotten {
  readonly student: string;
  readonly attempt: SeenAttempt;
}

type Keep = (files: Files) => Promise<unknown>;

const keysOf = (members: readonly Member[]): string[] => members.map(({ student }) => student);

export class Senders {
  /** Those who were seen before, and are not in this download. */
  private readonly absent = new Set<string>();
  /** Those whose work in this download is work that they had since replaced, with nothing to say which is later. */
  readonly inDoubt: string[] = [];
  /** The attempts that only earlier downloads held, where those are to be forgotten. */
  readonly forgotten: Forgotten[] = [];
  private readonly senders: Sender[] = [];

  constructor(
    private readonly seen: Seen,
    private readonly options: IntakeOptions,
  ) {}

  /** The download's parties and the absent ones, with each attempt marked as its sender's. */
  withAbsent(parties: readonly Party[]): Party[] {
    const { students, isForgetting } = this.seen;
    const present = new Set(parties.flatMap(({ members }) => keysOf(members)));
    for (const student of students.keys()) if (!present.has(student)) this.absent.add(student);
    const absentee = (student: string): Member[] =>
      present.has(student) ? [] : [students.get(student)?.member ?? []].flat();
    const absent = [...students.values()]
      .filter(({ member }) => !present.has(member.student))
      .map(({ member, partners }): Party => ({ members: [member, ...partners.flatMap(absentee)], attempts: [] }));
    // A download that comes without its worksheet has lost no id and no extension.
    const known = (member: Member): Member => {
      const before = students.get(member.student)?.member;
      if (before === undefined) return member;
      const extension = member.origin.layout === "moodle" && !isForgetting ? before.extension : undefined;
      return merged(member, { ...before, extension });
    };
    return [
      ...parties.map(({ members: [first, ...partners], attempts }): Party => {
        const sender = [known(first), ...partners.map(known)] as const;
        return { members: sender, attempts: attempts.map((attempt) => ({ ...attempt, sender })) };
      }),
      ...joinParties(absent).map(({ members }) => ({
        members,
        attempts: [{ label: "", by: undefined, nodes: [], notes: [], sender: members }],
      })),
    ];
  }

  /** Whether it only holds the place of attempts that are in earlier downloads. */
  isAbsentees({ sender }: Attempt): boolean {
    return sender !== undefined && this.absent.has(sender[0].student);
  }

  /** Every attempt that a party may be graded on, given those that came with it from `withAbsent`. */
  async attemptsOf({ members }: Party, given: readonly Attempt[]): Promise<Attempt[]> {
    const sent = given.filter((attempt) => !this.isAbsentees(attempt));
    const attempts: Attempt[] = [];
    for (const [{ sender = members }] of groupBy(given, (attempt) => attempt.sender?.[0].student ?? "").values()) {
      const own = sent.filter((attempt) => attempt.sender === sender);
      const known = this.knownOf(sender, sent);
      const merging: Merging = {
        layout: sender[0].origin.layout,
        seen: this.seen,
        refusesMarkedLate: this.options.refusesMarkedLate?.(members) ?? false,
        workIn: (attempt) => this.workIn(attempt),
      };
      let result = await mergeAttempts(own, known, merging);
      if (this.seen.isForgetting && sent.length > 0) {
        const again = result.entries.flatMap((entry) => (entry.own && entry.before) ?? []);
        const lost = known.filter((attempt) => attempt.hasFiles && !again.includes(attempt));
        this.forgotten.push(...lost.map((attempt) => ({ student: sender[0].student, attempt })));
        result = await mergeAttempts(own, [], merging);
      }
      if (result.isInDoubt) this.inDoubt.push(sender[0].student);
      this.senders.push({ members: sender, credited: keysOf(members), entries: result.entries });
      attempts.push(...result.attempts);
    }
    return attempts;
  }

  /** A student who is new, and one who is gone, whose folders hold the same work where nobody else's does. */
  async renamed(): Promise<{ readonly from: string; readonly to: string } | undefined> {
    const { students, source } = this.seen;
    const holders = [...students.values()].flatMap(({ member, attempts }) =>
      attempts.flatMap(({ work, sources }) => (work.kind === "work" ? [{ member, files: work.files, sources }] : [])),
    );
    const isSameClass = this.absent.size < students.size;
    for (const { members, entries } of this.absent.size > 0 ? this.senders : []) {
      const [[{ student, origin }], own] = [members, entries[0]?.own];
      if (students.has(student) || own === undefined || !["folders", "git"].includes(origin.layout)) continue;
      const { files } = await this.workIn(own);
      const [holder, other] = holders.filter((it) => it.files === files);
      if (holder === undefined || other !== undefined || !this.absent.has(holder.member.student)) continue;
      if (isSameClass || holder.sources.includes(source)) return { from: holder.member.student, to: student };
    }
    return undefined;
  }

  /** What is known of the class once the work of `graded` is taken in. `keep` is given the files of each attempt. */
  async record(graded: ReadonlySet<string>, keep: Keep): Promise<SeenStudent[]> {
    const students = new Map(this.seen.students);
    for (const { members, credited, entries } of this.senders) {
      if (!credited.some((student) => graded.has(student))) continue;
      const attempts: SeenAttempt[] = [];
      for (const entry of entries) attempts.push(...(await this.seenAttemptOf(entry, members[0], keep)));
      for (const member of members) {
        const partners = keysOf(members).filter((student) => student !== member.student);
        if (attempts.length === 0) students.delete(member.student);
        else students.set(member.student, { member, partners, credited, attempts });
      }
    }
    return [...students.values()];
  }

  /** `sent` is what the download holds for the sender's whole group. */
  private knownOf(sender: readonly Member[], sent: readonly Attempt[]): SeenAttempt[] {
    const all = sender.flatMap(({ student }) => {
      const { attempts = [], credited = [] } = this.seen.students.get(student) ?? {};
      // A group's result does not say who sent the work, so any member's attempt may be the one that it shows.
      const isSentAgain = ({ sources, submittedAt }: SeenAttempt): boolean =>
        sources.length === 0 &&
        credited.length > 1 &&
        sent.some((attempt) => submittedAt === undefined || attempt.submittedAt === submittedAt);
      return attempts.map((it) => onCourseClock(it, this.options.timeZone)).filter((it) => !isSentAgain(it));
    });
    return [...new Map(all.map((it) => [`${it.submittedAt} ${it.upload} ${it.work.files}`, it])).values()];
  }

  private async workIn(attempt: Attempt, keep?: Keep): Promise<SeenWork> {
    const read = await readAttempt(attempt, this.seen.languages);
    const files = filesIn(read);
    if (files !== undefined) await keep?.(files);
    return seenWorkOf(read);
  }

  private async seenAttemptOf(
    { own, before, attempt, turn, work }: KnownAttempt,
    { origin }: Member,
    keep: Keep,
  ): Promise<SeenAttempt[]> {
    if (own === undefined) return before === undefined ? [] : [before];
    const isKept = work !== undefined && work.files === before?.work.files;
    const { label, by, submittedAt, markedLate, isDraft, commit, upload } = attempt;
    const isLocal = LOCAL_TIMES.includes(origin.layout) || own.hasLocalTime === true;
    return [
      {
        ...{ label, by, submittedAt, markedLate, isDraft, commit, upload, turn },
        work: isKept ? work : await this.workIn(own, keep),
        hasFiles: hasFiles(own),
        clock: isLocal ? clockOf(this.options.timeZone) : undefined,
        sources: [...new Set([...(before?.sources ?? []), this.seen.source])],
      },
    ];
  }
}

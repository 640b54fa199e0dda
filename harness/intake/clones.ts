/** Chooses the commit at which a clone is graded. */
import { InputError } from "../result/errors.ts";
import type { Isolation } from "../result/result.ts";
import { counted } from "../result/words.ts";
import { type Commit, commitNamed, commitsOf, filesAt } from "./git.ts";
import type { Attempt } from "./layouts/layout.ts";
import { isoTimestamp } from "./timestamps.ts";
import type { FolderNode } from "./tree.ts";

const SHORT_HASH = 7;

export interface CommitRule {
  /** The commit that the instructor named for this clone. */
  readonly pinned: string | undefined;
  readonly commitBefore: number | undefined;
  readonly cutOff: number | undefined;
  readonly isolation: Isolation;
  readonly timeZone: string | undefined;
}

interface Choice {
  readonly commit: Commit;
  /** Whether the files are those in the clone's folder, and not the commit's own. */
  readonly isCheckedOut: boolean;
  readonly why: string;
  readonly later: number;
}

async function choose(clone: FolderNode, rule: CommitRule): Promise<Choice | undefined> {
  const { pinned, commitBefore, cutOff, isolation } = rule;
  if (pinned !== undefined) {
    const commit = await commitNamed(clone, pinned, isolation);
    return { commit, isCheckedOut: false, why: "which the instructor named", later: 0 };
  }
  const commits = await commitsOf(clone, isolation);
  const lastBy = (limit: number | undefined): number =>
    limit === undefined ? -1 : commits.findIndex(({ time }) => time <= limit);
  // With no commit in time the first is not taken, as attempts are: it would be the starter.
  const later = [lastBy(commitBefore), lastBy(cutOff)].find((index) => index !== -1) ?? 0;
  const commit = commits[later];
  if (commit === undefined) return undefined;
  if (commitBefore === undefined && later === 0) return { commit, isCheckedOut: true, why: "as checked out", later };
  const isInTime = commit.time <= (commitBefore ?? cutOff ?? 0);
  const why = isInTime ? "the last before the deadline" : "as there is none before the deadline";
  return { commit, isCheckedOut: false, why, later };
}

/** The attempt that a clone stands for under `rule`. */
export async function atCommit(attempt: Attempt, clone: FolderNode, rule: CommitRule): Promise<Attempt> {
  let choice: Choice | undefined;
  try {
    choice = await choose(clone, rule);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const needsHistory = (rule.pinned ?? rule.commitBefore ?? rule.cutOff) !== undefined;
    return needsHistory ? { ...attempt, instead: error.message } : { ...attempt, notes: [error.message] };
  }
  if (choice === undefined) return { ...attempt, notes: ["The clone has no commits, so its folder was graded."] };

  const { commit, isCheckedOut, why, later } = choice;
  const date = `dated ${isoTimestamp(commit.dated, rule.timeZone)} by the committer's own clock`;
  const notes = [`Commit ${commit.hash.slice(0, SHORT_HASH)} was graded, ${why}. It is ${date}.`];
  if (commit.time > commit.dated) {
    notes.push(`It builds on a commit of ${isoTimestamp(commit.time, rule.timeZone)}, so it counts from then.`);
  }
  if (later > 0) notes.push(`The ${counted(later, "commit")} after it did not count.`);
  const othersCountUntil = rule.pinned === undefined ? rule.commitBefore : 0;
  const common = {
    ...attempt,
    notes,
    commit: commit.hash,
    isRemarkable: later > 0 || commit.time > commit.dated,
    othersCountUntil,
  };
  if (isCheckedOut) return { ...common, submittedAt: attempt.submittedAt ?? commit.time };
  return { ...common, submittedAt: commit.time, fetch: () => filesAt(clone, commit, rule.isolation) };
}

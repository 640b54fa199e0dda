/** Learns what works in a submission, before any check runs. */
import { Concluded, type Observation, type Verdict } from "fairmark";
import { type Assigned, type CongaSubmission, type Insert, namesIn } from "./api.ts";
import { findEntry, type ProgramEntry } from "./dance/entry.ts";
import { INSERT_CASES, tryInsert } from "./insert-trial.ts";
import { type Access, attempt, findAccess, readList } from "./line.ts";
import { OUTPUT_CASES, SEVERAL, tryOutput } from "./output-trial.ts";

/** `idle`: it never does its job, in any situation. A stub, a missing body and one that does not compile are all idle. */
export type Condition = "sound" | "faulty" | "idle";

export interface Survey {
  readonly access: Access | Verdict;
  readonly conditions: Readonly<Record<Assigned, Condition>>;
  readonly entry: ProgramEntry;
}

/** The way into the list. Where there is none, the check that asks ends here. */
export function accessOf({ access }: Survey): Access {
  if ("status" in access) throw new Concluded(access);
  return access;
}

/** Throwing on an empty list is charged to the insert. Tests that expect it are then not charged as well. */
function isFaulty(observations: readonly Observation[]): boolean {
  return observations.some(({ mistake }) => mistake !== "throws-when-empty");
}

async function conditionOfInsert(submission: CongaSubmission, access: Access, operation: Insert): Promise<Condition> {
  if (access.layout === undefined && !access.textNamesItems) return "faulty";
  const observations: Observation[] = [];
  for (const given of INSERT_CASES) observations.push(...(await tryInsert({ submission, access, operation }, given)));
  if (!isFaulty(observations)) return "sound";

  for (const target of SEVERAL) {
    const chain = await attempt(submission, access.builder, SEVERAL, async (list, script) => {
      await list[operation](target, "Don");
      return readList(script, list, access);
    });
    if (chain?.items.includes("Don")) return "faulty";
  }
  return "idle";
}

async function conditionOfOutput(submission: CongaSubmission, access: Access): Promise<Condition> {
  const observations: Observation[] = [];
  for (const { items } of OUTPUT_CASES) observations.push(...(await tryOutput(submission, access, items)));
  if (!isFaulty(observations)) return "sound";

  for (const items of [SEVERAL, SEVERAL.slice(0, 1)]) {
    const shown = await attempt(
      submission,
      access.builder,
      items,
      async (list, script) => `${await list.output()} ${script.calls.at(-1)?.printed}`,
    );
    if (namesIn(shown).some((name) => items.some((item) => name.includes(item)))) return "faulty";
  }
  return "idle";
}

export async function survey(submission: CongaSubmission): Promise<Survey> {
  const access = await findAccess(submission);
  const entry = await findEntry(submission);
  if ("status" in access) {
    return { access, entry, conditions: { insertAfter: "idle", insertBefore: "idle", output: "idle" } };
  }
  const conditions = {
    insertAfter: await conditionOfInsert(submission, access, "insertAfter"),
    insertBefore: await conditionOfInsert(submission, access, "insertBefore"),
    output: await conditionOfOutput(submission, access),
  };
  return { access, entry, conditions };
}

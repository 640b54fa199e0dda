import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { type Choice, chooseAttempt, submissionOf } from "./attempts.ts";
import { atCommit } from "./clones.ts";
import type { Download } from "./download.ts";
import { isClone } from "./git.ts";
import { GROUPS_HEADER, joinParties, withGroups } from "./groups.ts";
import { type HandIn, isCode, type NoWork } from "./hand-in.ts";
import type { IncomingSubmission, IntakeOptions } from "./incoming.ts";
import { LAYOUT_TITLES, type Level, Opener, readLayout, requireOneDownload } from "./layouts/index.ts";
import { type Attempt, type Found, memberOf, type Party, without } from "./layouts/layout.ts";
import { notWorkUnder, requireOutsideWork } from "./not-work.ts";
import { underPresentKeys } from "./seen.ts";
import { Senders } from "./senders.ts";
import { checkTableSize, type HeaderRule, parseTable, readTable, type Table } from "./spreadsheet.ts";
import type { Accepted } from "./starter.ts";
import { isFile, isFolder, onDisk, type TreeNode } from "./tree.ts";
import { orUnreadable, readNodes } from "./work.ts";

export type { Download } from "./download.ts";
export type { IncomingSubmission, IntakeOptions } from "./incoming.ts";
export type { Member } from "./member.ts";

const GROUPS_FILE = "groups.csv";
const COMMITS_FILE = "commits.csv";
const COMMITS_HEADER = [["student", "repository"], "commit"] as const;

async function tableIn(node: TreeNode | undefined, header: HeaderRule): Promise<Table | undefined> {
  if (node === undefined || !isFile(node)) return undefined;
  checkTableSize(node.name, node.size);
  return parseTable(node.name, await node.read(), header);
}

/** The commit that commits.csv names for each clone, by the folder's name. */
function pinsIn(table: Table | undefined, { parties }: Found): Map<string, string> {
  const clones = parties.flatMap(({ attempts }) => attempts.flatMap(({ folder }) => folder ?? []));
  const rows = (table?.rows ?? []).filter((row) => row.get("commit") !== "");
  return new Map(
    rows.map((row) => {
      const student = row.get(COMMITS_HEADER[0]);
      const clone = clones.find(({ name }) => name.toLowerCase() === student.toLowerCase());
      if (clone === undefined || !isClone(clone)) throw new InputError(`${row.place}: there is no clone ${student}.`);
      return [clone.name, row.get("commit")];
    }),
  );
}

async function withCommits(
  party: Party,
  found: Found,
  pins: Map<string, string>,
  options: IntakeOptions,
): Promise<Attempt[]> {
  const commitBefore = options.commitBefore?.(party.members);
  const attempts: Attempt[] = [];
  for (const attempt of party.attempts) {
    const { folder } = attempt;
    const pinned = pins.get(attempt.label);
    // A .git among plain folders came along with a copied project, and says nothing of when it was handed in.
    const isAsked = found.layout === "git" || commitBefore !== undefined || pinned !== undefined;
    if (folder === undefined || !isAsked || !isClone(folder)) {
      attempts.push(attempt);
      continue;
    }
    const { timeZone, isolation = bestIsolation() } = options;
    const cutOff = options.cutOff?.(party.members);
    attempts.push(await atCommit(attempt, folder, { pinned, commitBefore, cutOff, isolation, timeZone }));
  }
  return attempts;
}

function nameOf({ members }: Party): string {
  return listed(members.map(({ student, origin }) => (origin.name ? `${student} (${origin.name})` : student)));
}

function nobodyIn(source: string, strays: readonly TreeNode[]): InputError {
  const names = strays.map(({ name }) => name);
  const found =
    names.length === 0 ? "nothing" : `only ${listed(names)}. For one student's work, use \`fairmark check\``;
  return new InputError(`Looked in ${source} for a folder per student or an LMS's download, and found ${found}.`);
}

/** The groups file that is named, or else the download's own, or else the last that a download held. */
async function groupsFor(held: TreeNode | undefined, options: IntakeOptions): Promise<Table | undefined> {
  const file = options.groups ?? (held === undefined ? options.seen?.groups : undefined);
  return file === undefined ? tableIn(held, GROUPS_HEADER) : readTable(file, GROUPS_HEADER);
}

function remarkOn(party: Party, { chosen, notes }: Choice, isPresent: boolean): string[] {
  const said = [...chosen.flatMap((attempt) => (attempt.isRemarkable ? attempt.notes : [])), ...notes];
  if (isPresent && chosen.some(({ recall }) => recall)) {
    said.push("The attempt that counts is in another download. If that was the wrong one, pass --forget-attempts.");
  }
  return said.length === 0 ? [] : [`${nameOf(party)}: ${said.join(" ")}`];
}

async function classIn(source: string, level: Level, options: IntakeOptions): Promise<Omit<Download, "close">> {
  await requireOneDownload(source, level);
  const found = await readLayout(level, options.timeZone);
  if (found.parties.length === 0) throw nobodyIn(source, found.strays);
  requireOutsideWork(options.out, found);
  const remarks = [...found.remarks];
  const groupsFile = found.strays.filter(isFile).find(({ name }) => name.toLowerCase() === GROUPS_FILE);
  const commitsFile = found.strays.find(({ name }) => name.toLowerCase() === COMMITS_FILE);
  const pins = pinsIn(await tableIn(commitsFile, COMMITS_HEADER), found);
  const groups = await groupsFor(groupsFile, options);
  if (groups !== undefined) remarks.push(`Groups are from ${groups.file}.`);
  const senders = options.seen && new Senders(options.seen, options);
  const joined = joinParties(options.seen ? underPresentKeys(found.parties, options.seen, remarks) : found.parties);
  const everyone = senders?.withAbsent(joined) ?? joined;
  const parties = groups === undefined ? everyone : withGroups(everyone, groups, found.layout, remarks);

  const submissions: IncomingSubmission[] = [];
  for (const party of parties) {
    const given = await withCommits(party, found, pins, options);
    const attempts = (await senders?.attemptsOf(party, given)) ?? given;
    const choice = chooseAttempt(attempts, options.cutOff?.(party.members));
    const isPresent = !given.every((attempt) => senders?.isAbsentees(attempt));
    const own = remarkOn(party, choice, isPresent);
    remarks.push(...own);
    submissions.push({ ...submissionOf({ ...party, attempts }, choice, options.timeZone), isPresent, remarks: own });
  }

  const strays = without(found.strays, [groupsFile, commitsFile]).map(({ name }) => name);
  if (strays.length > 0) remarks.push(`Not any student's, so not graded: ${listed(strays, strays.length)}.`);
  const present = submissions.filter(({ isPresent }) => isPresent);
  const students = present.flatMap(({ members }) => members).length;
  const from = students === present.length ? "" : ` from ${counted(students, "student")}`;
  const summary = `Found ${LAYOUT_TITLES[found.layout]}: ${counted(present.length, "submission")}${from}.`;
  return {
    layout: found.layout,
    submissions,
    remarks: [summary, ...remarks],
    titles: found.titles,
    senders,
    groupsFile,
  };
}

async function opening(
  source: string,
  options: IntakeOptions,
  read: (level: Level) => Promise<Omit<Download, "close">>,
): Promise<Download> {
  const opener = new Opener(notWorkUnder(options));
  try {
    const level = await opener.unwrap(await opener.open(onDisk(source)));
    return { ...(await read(level)), close: () => opener.close() };
  } catch (error) {
    opener.close();
    throw error;
  }
}

/** Finds the work of a class, in a folder or a zip. */
export function openClass(source: string, options: IntakeOptions = {}): Promise<Download> {
  return opening(source, options, (level) => classIn(source, level, options));
}

function oneSolution({ name, nodes }: Level): Party {
  return { members: [memberOf("folders", "", {})], attempts: [{ label: name, by: "", nodes: [...nodes], notes: [] }] };
}

/** Finds earlier work to look for copies of: a class, or one solution. Each name starts with the source's. */
export function openEarlierWork(source: string, languages: readonly Language[]): Promise<Download> {
  return opening(source, {}, async (level) => {
    const { layout, parties, strays } = await readLayout(level, undefined);
    const hasOwnCode = layout === "folders" && strays.some(({ name }) => isCode({ path: name }, languages));
    if (!hasOwnCode && parties.length === 0) throw nobodyIn(source, strays);
    const folder = onDisk(source).name;
    const submissions = (hasOwnCode ? [oneSolution(level)] : joinParties(parties)).map(
      ({ members: [first], attempts }) => {
        const members = [{ ...first, student: `${folder}/${first.student}` }] as const;
        return submissionOf({ members, attempts }, chooseAttempt(attempts), undefined);
      },
    );
    return { layout, submissions, remarks: [] };
  });
}

/** Reads one student's work: a folder, an archive or a single file. */
export function readWork(source: string, languages: readonly Accepted[]): Promise<HandIn | NoWork> {
  return orUnreadable(async () => {
    const node = onDisk(source);
    return readNodes(node.name, isFolder(node) ? node.children() : [node], languages);
  });
}

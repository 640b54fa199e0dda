import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { chooseAttempt, entrantOf } from "./attempts.ts";
import { atCommit } from "./clones.ts";
import type { Download, Entrant, IntakeOptions } from "./entrant.ts";
import { isClone } from "./git.ts";
import { GROUPS_HEADER, joinParties, withGroups } from "./groups.ts";
import { type HandIn, isCode, type NoWork } from "./hand-in.ts";
import { LAYOUT_TITLES, type Level, Opener, readLayout } from "./layouts/index.ts";
import { type Attempt, type Found, memberOf, type Party, without } from "./layouts/layout.ts";
import { checkTableSize, type HeaderRule, parseTable, readTable, type Table } from "./spreadsheet.ts";
import type { Accepted } from "./starter.ts";
import { isFile, isFolder, onDisk, type TreeNode } from "./tree.ts";
import { orUnreadable, readNodes } from "./work.ts";

export type { Download, Entrant, IntakeOptions, Member } from "./entrant.ts";

const GROUPS_FILE = "groups.csv";
const COMMITS_FILE = "commits.csv";
const COMMITS_HEADER = [["student", "repository"], "commit"] as const;

function fileCalled(name: string, nodes: readonly TreeNode[]): TreeNode | undefined {
  return nodes.find((node) => node.name.toLowerCase() === name);
}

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

async function classIn(source: string, level: Level, options: IntakeOptions): Promise<Omit<Download, "close">> {
  const found = await readLayout(level, options.timeZone);
  if (found.parties.length === 0) throw nobodyIn(source, found.strays);
  const remarks = [...found.remarks];
  const groupsFile = fileCalled(GROUPS_FILE, found.strays);
  const commitsFile = fileCalled(COMMITS_FILE, found.strays);
  const pins = pinsIn(await tableIn(commitsFile, COMMITS_HEADER), found);
  const groups = options.groups ? readTable(options.groups, GROUPS_HEADER) : await tableIn(groupsFile, GROUPS_HEADER);
  if (groups !== undefined) remarks.push(`Groups are from ${groups.file}.`);
  const joined = joinParties(found.parties);
  const parties = groups === undefined ? joined : withGroups(joined, groups, found.layout, remarks);

  const entrants: Entrant[] = [];
  for (const party of parties) {
    const attempts = await withCommits(party, found, pins, options);
    const choice = chooseAttempt(attempts, options.cutOff?.(party.members));
    const said = choice.chosen.flatMap(({ passedOver, notes }) => (passedOver ? notes : []));
    if (said.length + choice.notes.length > 0)
      remarks.push(`${nameOf(party)}: ${[...said, ...choice.notes].join(" ")}`);
    entrants.push(entrantOf(party, choice, options.timeZone));
  }

  const strays = without(found.strays, [groupsFile, commitsFile]).map(({ name }) => name);
  if (strays.length > 0) remarks.push(`Not any student's, so not graded: ${listed(strays, strays.length)}.`);
  const students = entrants.flatMap(({ members }) => members).length;
  const from = students === entrants.length ? "" : ` from ${counted(students, "student")}`;
  const summary = `Found ${LAYOUT_TITLES[found.layout]}: ${counted(entrants.length, "submission")}${from}.`;
  return { layout: found.layout, entrants, remarks: [summary, ...remarks] };
}

async function opening(
  source: string,
  ignoring: string | undefined,
  read: (level: Level) => Promise<Omit<Download, "close">>,
): Promise<Download> {
  const opener = new Opener(ignoring);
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
  return opening(source, options.ignoring, (level) => classIn(source, level, options));
}

function oneSolution({ name, nodes }: Level): Party {
  return { members: [memberOf("folders", "", {})], attempts: [{ label: name, by: "", nodes: [...nodes], notes: [] }] };
}

/** Finds earlier work to look for copies of: a class, or one solution. Each name starts with the source's. */
export function openEarlierWork(source: string, languages: readonly Language[]): Promise<Download> {
  return opening(source, undefined, async (level) => {
    const { layout, parties, strays } = await readLayout(level, undefined);
    const hasOwnCode = layout === "folders" && strays.some(({ name }) => isCode({ path: name }, languages));
    if (!hasOwnCode && parties.length === 0) throw nobodyIn(source, strays);
    const folder = onDisk(source).name;
    const entrants = (hasOwnCode ? [oneSolution(level)] : joinParties(parties)).map(
      ({ members: [first], attempts }) => {
        const members = [{ ...first, student: `${folder}/${first.student}` }] as const;
        return entrantOf({ members, attempts }, chooseAttempt(attempts), undefined);
      },
    );
    return { layout, entrants, remarks: [] };
  });
}

/** Reads one student's work: a folder, an archive or a single file. */
export function readWork(source: string, languages: readonly Accepted[]): Promise<HandIn | NoWork> {
  return orUnreadable(async () => {
    const node = onDisk(source);
    return readNodes(node.name, isFolder(node) ? node.children() : [node], languages);
  });
}

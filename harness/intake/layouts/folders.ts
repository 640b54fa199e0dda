/** A folder, an archive or a git clone for each student, with GitHub Classroom's grades.csv if there is one. */
import type { Layout } from "../../result/origin.ts";
import { ARCHIVE_ENDING, isArchive } from "../archive.ts";
import { isClone } from "../git.ts";
import type { Member } from "../member.ts";
import { sharedStart } from "../shared-start.ts";
import type { Row } from "../spreadsheet.ts";
import { isFolder, type TreeNode } from "../tree.ts";
import { type Attempt, type Found, groupBy, keyFrom, memberOf, type Party, without } from "./layout.ts";
import { tableAmong, timesIn } from "./tables.ts";

const REPOSITORY = "student_repository_name";
const LOGIN = "github_username";
/** Leaves room for the endings of the files that are named after a student. */
const LONGEST_FOLDER_KEY_BYTES = 200;

export function isOneStudents(node: TreeNode): boolean {
  return isFolder(node) || isArchive(node);
}

export function areClones(nodes: readonly TreeNode[]): boolean {
  const students = nodes.filter(isOneStudents);
  return 2 * students.filter(isClone).length > students.length;
}

/** Classroom calls each repository `<assignment>-<login>`. */
function loginsIn(names: readonly string[], folder: string): (name: string) => string | undefined {
  const shared = names.length < 2 ? "" : sharedStart(names, "-");
  const starts = [folder.replace(/submissions$/, ""), shared].filter((start) => start.endsWith("-"));
  const start = starts.find((candidate) => names.every((name) => name.startsWith(candidate)));
  return (name) => (start === undefined ? undefined : name.slice(start.length));
}

function membersIn(rows: readonly Row[], layout: Layout, student: string): Member[] {
  return rows.map((row) => {
    const ids = { repository: row.get(REPOSITORY), github: row.get(LOGIN), rosterId: row.get("roster_identifier") };
    return memberOf(layout, rows.length > 1 ? keyFrom(ids.github) : student, ids, undefined, row.get("group_name"));
  });
}

function contentsOf(node: TreeNode): Pick<Attempt, "nodes" | "folder" | "instead"> {
  if (!isFolder(node)) return { nodes: [node] };
  try {
    return { nodes: [...node.children()], folder: node };
  } catch (error) {
    return { nodes: [], instead: (error as Error).message };
  }
}

/** `folder` is the name of the folder that holds `nodes`. */
export async function readFolders(nodes: readonly TreeNode[], folder: string, timeZone?: string): Promise<Found> {
  const students = nodes.filter(isOneStudents);
  const layout = areClones(nodes) ? "git" : "folders";
  const grades = await tableAmong(nodes, [REPOSITORY, LOGIN]);
  const remarks = grades ? [`Times and names are from ${grades.node.name}.`] : [];
  const rowsOf = groupBy(grades?.table.rows ?? [], (row) => row.get(REPOSITORY).toLowerCase());
  const timeIn = grades && timesIn(grades.table, "submission_timestamp", timeZone, remarks);
  const names = students.map(({ name }) => name);
  const loginOf = loginsIn(names, folder);

  const parties = students.map((node): Party => {
    const name = isFolder(node) ? node.name : node.name.replace(ARCHIVE_ENDING, "");
    const student = Buffer.byteLength(name) > LONGEST_FOLDER_KEY_BYTES ? keyFrom(name) : name;
    const rows = rowsOf.get(name.toLowerCase());
    const unlisted = memberOf(layout, student, layout === "git" ? { repository: name, github: loginOf(name) } : {});
    const [first = unlisted, ...partners] = membersIn(rows ?? [], layout, student);
    const submittedAt = rows && timeIn?.(rows[0]);
    const attempt = { label: node.name, by: first.student, notes: [], submittedAt, ...contentsOf(node) };
    return { members: [first, ...partners], attempts: [attempt] };
  });
  return { layout, parties, strays: without(nodes, [...students, grades?.node]), remarks };
}

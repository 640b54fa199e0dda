/** `<name>_<participant number>_assignsubmission_file`, as a folder or as the start of each file's name. */
import type { Member } from "../member.ts";
import {
  extensionIn,
  isDefaultGroup,
  participantOf,
  saysDraft,
  saysLate,
  WORKSHEET,
  WORKSHEET_HEADER,
} from "../moodle-worksheet.ts";
import { headingKey, type Row } from "../spreadsheet.ts";
import { isoTimestamp, timestampIfAny } from "../timestamps.ts";
import { isFile, type TreeNode } from "../tree.ts";
import {
  type Attempt,
  groupBy,
  keyFrom,
  type LmsLayout,
  memberOf,
  type Party,
  renamed,
  smallText,
  typedInstead,
  without,
} from "./layout.ts";
import { tableAmong, timesIn } from "./tables.ts";

const ENTRY = /^(.*?)(?:_(\d*))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;
const DRAFT =
  "Moodle's worksheet calls this a draft that was never submitted. To have it graded as it is, empty its Status " +
  "in the worksheet, and grade again.";

interface MoodleUpload {
  readonly node: TreeNode;
  readonly name: string;
  /** A participant's or a group's. The two are counted apart, so one number can mean either. */
  readonly number: string;
  readonly plugin: string;
  readonly fileName: string;
}

function entriesIn(nodes: readonly TreeNode[]): MoodleUpload[] {
  return nodes.flatMap((node) => {
    const [, name, number = "", plugin = "", fileName = ""] = ENTRY.exec(node.name) ?? [];
    return name === undefined ? [] : [{ node, name, number, plugin, fileName }];
  });
}

function contentsOf({ node, fileName }: MoodleUpload): readonly TreeNode[] {
  return node.kind === "folder" && fileName === "" ? node.children() : [renamed(node, fileName)];
}

function memberIn(row: Row, group: string | undefined, timeZone: string | undefined): Member {
  const participantId = participantOf(row) ?? "";
  const ids = { email: row.get(WORKSHEET.email), username: row.get(WORKSHEET.username), sid: row.get(WORKSHEET.sid) };
  const member = memberOf("moodle", keyFrom(participantId), { participantId, ...ids }, row.get(WORKSHEET.name), group);
  const words = extensionIn(row);
  if (words === undefined) return member;
  const until = timestampIfAny(words, timeZone, { bareDate: "end" });
  return { ...member, extension: { words, until: until === undefined ? undefined : isoTimestamp(until, timeZone) } };
}

/** The worksheet's rows, by participant and by group. */
class Worksheet {
  private readonly byNumber: Map<string, Row[]>;
  private readonly byGroup: Map<string, Row[]>;

  constructor(rows: readonly Row[]) {
    const people = rows.filter((row) => participantOf(row) !== undefined);
    this.byNumber = groupBy(people, (row) => participantOf(row) ?? "");
    const grouped = people.filter((row) => row.get(WORKSHEET.group) !== "");
    this.byGroup = groupBy(grouped, (row) => headingKey(row.get(WORKSHEET.group)));
  }

  /** The people whose work an entry is, and their group if they handed in as one. */
  ownersOf({ name, number }: MoodleUpload): { rows: readonly Row[]; group?: string } {
    const own = this.byNumber.get(number) ?? [];
    const ownGroup = own[0]?.get(WORKSHEET.group) ?? "";
    // Older versions give each member a copy, called "<group>-<name>".
    const isCopy = ownGroup !== "" && name.startsWith(`${ownGroup.replaceAll("_", " ")}-`) && !isDefaultGroup(ownGroup);
    const team = this.byGroup.get(headingKey(name)) ?? (isCopy ? this.byGroup.get(headingKey(ownGroup)) : undefined);
    if (team?.[0] === undefined) return { rows: own };
    return isDefaultGroup(name) && team.length > 1 ? { rows: [] } : { rows: team, group: team[0].get(WORKSHEET.group) };
  }
}

async function filesOf(entries: readonly [MoodleUpload, ...MoodleUpload[]]): Promise<Omit<Attempt, "by">> {
  const files = entries.filter(({ plugin }) => plugin === "file");
  const [page] = entries.flatMap((entry) => (entry.plugin === "onlinetext" ? contentsOf(entry) : [])).filter(isFile);
  const { node, name, fileName } = files[0] ?? entries[0];
  const nodes = files.flatMap(contentsOf);
  const upload = fileName === "" ? `${node.name}/` : node.name.slice(0, -fileName.length);
  const notes = files.length > 0 && files.length < entries.length ? ["Typed text or comments were not graded."] : [];
  if (nodes.length > 0 || files.length === entries.length) return { label: name, nodes, notes, upload };
  const instead =
    page === undefined ? `No file was handed in, only ${node.name}.` : typedInstead(await smallText(page));
  return { label: name, nodes, notes, upload, instead };
}

export const moodle: LmsLayout = {
  claims: (nodes) => entriesIn(nodes).map(({ node }) => node),
  async read(nodes, timeZone) {
    const entries = entriesIn(nodes);
    const others = without(nodes, moodle.claims(nodes));
    const found = await tableAmong(others, WORKSHEET_HEADER);
    const remarks = found ? [`Times and names are from ${found.node.name}.`] : [];
    const worksheet = new Worksheet(found?.table.rows ?? []);
    const timeIn = found && timesIn(found.table, WORKSHEET.submitted, timeZone, remarks);

    const parties: Party[] = [];
    for (const own of groupBy(entries, ({ name, number }) => number || name).values()) {
      const { name, number } = own[0];
      const { rows, group } = worksheet.ownersOf(own[0]);
      const unlisted = memberOf("moodle", keyFrom(number || name), { participantId: number }, name);
      const [first = unlisted, ...partners] = rows.map((row) => memberIn(row, group, timeZone));
      const row = rows.find((candidate) => participantOf(candidate) === number) ?? rows[0];
      const isTeams = group !== undefined && headingKey(group) === headingKey(name);
      const by = isTeams ? undefined : keyFrom(number || name);
      const when = row && { submittedAt: timeIn?.(row), markedLate: rows.every(saysLate) };
      const isDraft = rows.some(saysDraft);
      const draft = row && { isDraft, ...(isDraft && { instead: DRAFT }) };
      parties.push({ members: [first, ...partners], attempts: [{ ...(await filesOf(own)), ...when, ...draft, by }] });
    }
    return { layout: "moodle", parties, strays: without(others, [found?.node]), remarks };
  },
};

/** Folders called `submission_<number>`, and a file of metadata that says whose each is. */
import { InputError, messageOf } from "../../result/errors.ts";
import { counted } from "../../result/words.ts";
import { MEGABYTE } from "../limits.ts";
import type { Member } from "../member.ts";
import { checkTableSize, parseTable } from "../spreadsheet.ts";
import { timestampIfAny } from "../timestamps.ts";
import { type FileNode, isFile, isFolder, type TreeNode } from "../tree.ts";
import { type Attempt, keyFrom, type LmsLayout, memberOf, type Party, without } from "./layout.ts";

const METADATA = /^submission_metadata\.(yml|csv)$/;
const FOLDER = /^submission_\d+$/;
const MOST_METADATA_MEGABYTES = 64;

interface ExportEntry {
  readonly folder: string;
  readonly members: readonly Member[];
  readonly time: string;
  /** The times of the other attempts. */
  readonly history: readonly string[];
}

function field(record: unknown, key: string): unknown {
  return typeof record === "object" && record !== null ? (record as Record<string, unknown>)[key] : undefined;
}

function textIn(record: unknown, key: string): string {
  const value = field(record, key);
  return typeof value === "string" && !["null", "~"].includes(value) ? value.trim() : "";
}

function listIn(record: unknown, key: string): readonly unknown[] {
  const value = field(record, key);
  return Array.isArray(value) ? value : [];
}

function submitter(name: string, sid: string, email: string): Member[] {
  return sid || email ? [memberOf("gradescope", keyFrom(sid || email), { sid, email }, name)] : [];
}

async function recordsIn(file: FileNode): Promise<[string, unknown][]> {
  if (file.size > MOST_METADATA_MEGABYTES * MEGABYTE) {
    throw new InputError(`${file.name} is larger than ${MOST_METADATA_MEGABYTES} MB, the limit.`);
  }
  const { parseAllDocuments } = await import("yaml");
  const text = (await file.read()).toString();
  try {
    // Under this schema every value is text, so a student number keeps its leading zeros.
    return parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false, logLevel: "error" }).flatMap((document) => {
      if (document.errors[0] !== undefined) throw document.errors[0];
      return Object.entries(document.toJS({ maxAliasCount: -1 }) || {});
    });
  } catch (error) {
    throw new InputError(`${file.name} cannot be read: ${messageOf(error).split("\n", 1)}`);
  }
}

async function fromYaml(file: FileNode): Promise<ExportEntry[]> {
  return (await recordsIn(file)).map(([folder, record]) => ({
    folder,
    members: listIn(record, ":submitters").flatMap((person) =>
      submitter(textIn(person, ":name"), textIn(person, ":sid"), textIn(person, ":email")),
    ),
    time: textIn(record, ":created_at"),
    history: listIn(record, ":history").map((earlier) => textIn(earlier, ":created_at")),
  }));
}

/** A row for each student, with no submission for those who handed in nothing. */
async function fromCsv(file: FileNode): Promise<ExportEntry[]> {
  checkTableSize(file.name, file.size);
  const { rows } = parseTable(file.name, await file.read(), ["Submission ID"]);
  const handedIn = rows.filter((row) => row.get("Submission ID") !== "");
  return handedIn.map((row) => {
    const name = row.get("Name") || `${row.get("First Name")} ${row.get("Last Name")}`.trim();
    const members = submitter(name, row.get(["Student ID", "SID"]), row.get("Email"));
    return {
      folder: `submission_${row.get("Submission ID")}`,
      members,
      time: row.get("Submission Time"),
      history: [],
    };
  });
}

/** Students type their own numbers, so two may give the same one. Their addresses then tell them apart. */
function withOwnKeys(submissions: readonly ExportEntry[]): ExportEntry[] {
  const addresses = new Map<string, Set<string | undefined>>();
  for (const { student, origin } of submissions.flatMap(({ members }) => members)) {
    addresses.set(student, (addresses.get(student) ?? new Set()).add(origin.ids.email));
  }
  const rekeyed = (member: Member): Member[] => {
    const { name = "", ids } = member.origin;
    return addresses.get(member.student)?.size === 1 || !ids.email ? [member] : submitter(name, "", ids.email);
  };
  return submissions.map((submission) => ({ ...submission, members: submission.members.flatMap(rekeyed) }));
}

function metadataIn(nodes: readonly TreeNode[]): FileNode | undefined {
  return nodes.filter(isFile).findLast(({ name }) => METADATA.test(name));
}

export const gradescope: LmsLayout = {
  claims(nodes) {
    const metadata = metadataIn(nodes);
    return metadata === undefined ? [] : [metadata, ...nodes.filter(({ name }) => FOLDER.test(name))];
  },
  async read(nodes, timeZone) {
    const metadata = metadataIn(nodes);
    const submissions = metadata ? await (metadata.name.endsWith(".csv") ? fromCsv : fromYaml)(metadata) : [];
    const folders = new Map(nodes.filter(isFolder).map((folder) => [folder.name, folder]));
    const used: (TreeNode | undefined)[] = [metadata];
    const byFolder = new Map<string, Party>();
    for (const { folder, members, time, history } of withOwnKeys(submissions)) {
      const [first, ...partners] = [...(byFolder.get(folder)?.members ?? []), ...members];
      if (first === undefined) continue;
      const node = folders.get(folder);
      used.push(node);
      const others = `Gradescope lists ${counted(history.length, "other attempt")}, and exports only the active one.`;
      const attempt: Attempt = {
        label: folder,
        by: first.student,
        nodes: [...(node?.children() ?? [])],
        notes: history.length > 0 ? [others] : [],
        unexported: history.flatMap((earlier) => timestampIfAny(earlier, timeZone) ?? []),
        submittedAt: timestampIfAny(time, timeZone),
        ...(node === undefined && { instead: `The export lists ${folder}, but has no such folder.` }),
      };
      byFolder.set(folder, { members: [first, ...partners], attempts: [attempt] });
    }
    return { layout: "gradescope", parties: [...byFolder.values()], strays: without(nodes, used), remarks: [] };
  },
};

/** `<name>[_LATE]_<user number>_<file number>_<file name>`, side by side in one folder. */
import { CODE_EXTENSIONS, hasExtension } from "../../languages/files.ts";
import { type FileNode, isFile, type TreeNode } from "../tree.ts";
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

const ANONYMOUS = /^(LATE_|late_)?anon_([A-Za-z\d]{5})_(.+)$/s;
const NAME = /^[^\p{Lu}\s.]*$/u;
const ENDING = /^(?:(\d+)_(.+)|(text|link)\.html)$/s;
const REUSE_MARK = /-(?:\d|[\da-f-]{36})(?=\.\w+$)/;
/** A group may be called "team_1", and few user numbers are as short. */
const SHORTEST_USUAL_NUMBER = 3;
/** Feedback appears under the name of the file that it answers, so a name that suits a report is the best. */
const BEST_FOR_FEEDBACK = [/\.html?$/i, /\.zip$/i, /\.(txt|md)$/i, /\.(py|java|ts|js|cpp|h|c)$/i, /./];

interface ParsedName {
  readonly name: string | undefined;
  readonly user: string;
  readonly isLate: boolean;
  /** Empty for typed text and links. */
  readonly fileNumber: string;
  readonly fileName: string;
}

type Upload = ParsedName & { readonly node: FileNode };

function parseOf(name: string | undefined, user: string, isLate: boolean, rest: string): ParsedName[] {
  const [whole, fileNumber = "", fileName = rest] = ENDING.exec(rest) ?? [];
  return whole === undefined ? [] : [{ name, user, isLate, fileNumber, fileName }];
}

/** Both a group's name and a file's may hold numbers between underscores, so a name can have several parses. */
function parsesOf(file: string): ParsedName[] {
  const [, late, token, ending] = ANONYMOUS.exec(file) ?? [];
  if (token !== undefined && ending !== undefined && !/^\d+$/.test(token)) {
    return parseOf(undefined, token, late !== undefined, ending);
  }
  const parts = file.split("_");
  return parts.flatMap((user, index) => {
    if (index === 0 || !/^\d+$/.test(user)) return [];
    const isLate = index > 1 && /^(LATE|late)$/.test(parts[index - 1] ?? "");
    const name = parts.slice(0, isLate ? index - 1 : index).join("_");
    return NAME.test(name) ? parseOf(name, user, isLate, parts.slice(index + 1).join("_")) : [];
  });
}

/** The file number in the name of an upload. A later upload has a higher one. */
export function uploadNumberIn(file: string): number | undefined {
  const numbers = parsesOf(file).map(({ fileNumber }) => Number(fileNumber));
  return numbers.length === 0 ? undefined : Math.max(...numbers);
}

function uploadsIn(nodes: readonly TreeNode[]): Upload[] {
  const files = nodes.filter(isFile).map((node) => ({ node, parses: parsesOf(node.name) }));
  const plain = files.flatMap(({ parses }) => (parses.length === 1 ? parses : []));
  // The file numbers of one assignment are close together, and a site has more files than users.
  const usualLengths = new Set(plain.map(({ fileNumber }) => fileNumber.length));
  const likelihood = ({ isLate, fileNumber, user }: ParsedName): number =>
    8 * Number(isLate) +
    4 * Number(fileNumber === "" || usualLengths.has(fileNumber.length)) +
    2 * Number(fileNumber === "" || fileNumber.length >= user.length) +
    Number(user.length >= SHORTEST_USUAL_NUMBER);
  const uploads = files.flatMap(({ node, parses }) => {
    const [best] = parses.toSorted((a, b) => likelihood(b) - likelihood(a));
    return best === undefined ? [] : [{ ...best, node }];
  });
  // In ada_2026_10_lab.zip and bo_2026_10_lab.zip, 2026 is nobody's number.
  const byUser = [...groupBy(uploads, ({ user }) => user).values()];
  return byUser.filter((own) => own.every(({ name }) => name === own[0].name)).flat();
}

async function insteadOfFiles({ node, fileName }: Upload): Promise<string> {
  const page = await smallText(node);
  if (fileName === "text.html") return typedInstead(page);
  return `Only a link was handed in, and it was not followed: ${/\burl=([^"]*)"/i.exec(page)?.[1] ?? node.name}`;
}

/** Canvas calls a second upload of main.py main-1.py. The first then gets a name that marks it as the old copy. */
function nameAmong(upload: Upload, files: readonly Upload[], notes: string[]): string {
  const { fileName, fileNumber } = upload;
  if (!hasExtension({ path: fileName }, CODE_EXTENSIONS) || /test|spec/i.test(fileName)) return fileName;
  const successor = files.find(
    (other) =>
      other.fileName !== fileName &&
      other.fileName.replace(REUSE_MARK, "") === fileName &&
      Number(other.fileNumber) > Number(fileNumber),
  );
  if (successor === undefined) return fileName;
  const oldName = fileName.replace(/(?=\.\w+$)/, "_old");
  notes.push(`${fileName} was uploaded before ${successor.fileName}, and is called ${oldName} here.`);
  return oldName;
}

async function partyOf(uploads: readonly [Upload, ...Upload[]]): Promise<Party> {
  const [first] = uploads;
  const { name, user } = first;
  const student = keyFrom(name === undefined ? `anon_${user}` : user);
  const files = uploads.filter(({ fileNumber }) => fileNumber !== "");
  const markedLate = uploads.some(({ isLate }) => isLate);
  const attempt: Attempt = { label: name || student, by: student, nodes: [], notes: [], markedLate };
  for (const namesakes of groupBy(files, (file) => file.fileName).values()) {
    const [newest = namesakes[0], ...older] = namesakes.toSorted((a, b) => Number(b.fileNumber) - Number(a.fileNumber));
    attempt.nodes.push(renamed(newest.node, nameAmong(newest, files, attempt.notes)));
    attempt.notes.push(...older.map(({ node }) => `${node.name} was left out, as a later upload has its name.`));
  }
  const [answered] = BEST_FOR_FEEDBACK.flatMap((ending) => files.filter(({ fileName }) => ending.test(fileName)));
  if (answered === undefined) attempt.instead = await insteadOfFiles(first);
  else attempt.upload = answered.node.name;
  if (files.length > 0 && files.length < uploads.length) attempt.notes.push("Typed text or a link was not graded.");
  const ids = name === undefined ? { anonymousId: user } : { userId: user };
  return { members: [memberOf("canvas", student, ids, name)], attempts: [attempt] };
}

export const canvas: LmsLayout = {
  claims: (nodes) => uploadsIn(nodes).map(({ node }) => node),
  async read(nodes) {
    const uploads = uploadsIn(nodes);
    const parties: Party[] = [];
    for (const own of groupBy(uploads, ({ user }) => user).values()) parties.push(await partyOf(own));
    const used = uploads.map(({ node }) => node);
    return { layout: "canvas", parties, strays: without(nodes, used), remarks: [] };
  },
};

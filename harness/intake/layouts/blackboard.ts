/** `<assignment>_<username>_attempt_<time>_<file name>`, with a receipt for each attempt. */

import { sharedStart } from "../shared-start.ts";
import { timestampIfAny } from "../timestamps.ts";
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

const ENTRY = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/s;
const QUARTER_HOUR_MS = 15 * 60 * 1000;
const WIDEST_ZONE_GAP_MS = 26 * 60 * 60 * 1000;

interface BlackboardFile {
  readonly node: FileNode;
  /** The assignment and the username, either of which may hold underscores. */
  readonly head: string;
  readonly stamp: string;
  /** Undefined for the receipt. */
  readonly fileName: string | undefined;
}

interface Receipt {
  readonly name: string | undefined;
  readonly username: string | undefined;
  readonly date: string;
  readonly typed: string;
  /** What the student called each file, by its name in the download. */
  readonly originals: ReadonlyMap<string, string>;
}

function entriesIn(nodes: readonly TreeNode[]): BlackboardFile[] {
  return nodes.filter(isFile).flatMap((node) => {
    const [, head, stamp = "", fileName] = ENTRY.exec(node.name) ?? [];
    return head === undefined ? [] : [{ node, head, stamp, fileName }];
  });
}

async function receiptAmong(entries: readonly BlackboardFile[]): Promise<Receipt> {
  const node = entries.find(({ fileName }) => fileName === undefined)?.node;
  const text = node === undefined ? "" : await smallText(node);
  // Only the first line, since the student's own comments come further down.
  const [, name, username] = /^[^:\n]+: (.*) \((.+)\) *\n/.exec(text) ?? [];
  const typed = /^Submission Field:\n(.*?)^Comments:/ms.exec(text)?.[1]?.trim() ?? "";
  const pairs = text.matchAll(/^[\t ]*Original filename: (.+)\n[\t ]*Filename: (.+)$/gm);
  return {
    name,
    username,
    date: /^Date Submitted: (.*)/m.exec(text)?.[1] ?? "",
    typed: typed.startsWith("There is no student submission text data") ? "" : typed,
    originals: new Map([...pairs].map(([, original = "", stored = ""]) => [stored.trim(), original.trim()])),
  };
}

/** The name's time has no zone. The receipt's has the server's, which need not be the course's. */
function timeOf(stamp: string, receipt: Receipt, timeZone: string | undefined): number | undefined {
  const named = timestampIfAny(stamp, timeZone);
  const received = timestampIfAny(receipt.date, timeZone);
  if (named === undefined || received === undefined) return named;
  const gap = Math.abs(named - received);
  return gap % QUARTER_HOUR_MS === 0 && gap <= WIDEST_ZONE_GAP_MS ? received : named;
}

function attemptOf(entries: readonly [BlackboardFile, ...BlackboardFile[]], receipt: Receipt): Omit<Attempt, "by"> {
  const nodes = entries.flatMap(({ node, fileName }) =>
    fileName === undefined ? [] : [renamed(node, receipt.originals.get(node.name) ?? fileName)],
  );
  const label = `the attempt of ${entries[0].stamp}`;
  // Blackboard may store a name in another form than the receipt has, so only a shortfall is proof.
  if (nodes.length < receipt.originals.size) {
    return { label, nodes, notes: [], instead: `The download lacks files that the receipt of ${label} lists.` };
  }
  if (receipt.typed === "") return { label, nodes, notes: [] };
  if (nodes.length > 0) return { label, nodes, notes: ["Typed text was not graded."] };
  return { label, nodes, notes: [], instead: typedInstead(receipt.typed) };
}

export const blackboard: LmsLayout = {
  claims: (nodes) => entriesIn(nodes).map(({ node }) => node),
  async read(nodes, timeZone) {
    const attempts: { entries: [BlackboardFile, ...BlackboardFile[]]; head: string; receipt: Receipt }[] = [];
    for (const entries of groupBy(entriesIn(nodes), ({ head, stamp }) => `${head}/${stamp}`).values()) {
      attempts.push({ entries, head: entries[0].head, receipt: await receiptAmong(entries) });
    }
    const proven = attempts.flatMap(({ head, receipt: { username } }) =>
      username !== undefined && head.endsWith(`_${username}`) ? [head.slice(0, -username.length)] : [],
    );
    const heads = attempts.map(({ head }) => head);
    const starts = [...new Set(proven), sharedStart(heads, "_")];

    const parties = attempts.map(({ entries, head, receipt }): Party => {
      const username = head.slice(starts.find((start) => head.startsWith(start))?.length);
      const by = keyFrom(username);
      const submittedAt = timeOf(entries[0].stamp, receipt, timeZone);
      const hasLocalTime = timestampIfAny(receipt.date, timeZone) === undefined;
      const member = memberOf("blackboard", by, { username }, receipt.name);
      return { members: [member], attempts: [{ ...attemptOf(entries, receipt), by, submittedAt, hasLocalTime }] };
    });
    const titles = (proven.length > 0 ? [...new Set(proven)] : starts).flatMap((start) => start.slice(0, -1) || []);
    return { layout: "blackboard", parties, titles, strays: without(nodes, blackboard.claims(nodes)), remarks: [] };
  },
};

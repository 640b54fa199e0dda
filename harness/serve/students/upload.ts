/** Reads an upload as any hand-in is read, and holds a student to the limits. */
import { HTTPException } from "hono/http-exception";
import type { HandIn } from "../../intake/hand-in.ts";
import { MOST_ARCHIVE_ENTRIES } from "../../intake/limits.ts";
import type { Accepted } from "../../intake/starter.ts";
import { isFolder, TreeBuilder, type TreeNode } from "../../intake/tree.ts";
import { orUnreadable, readNodes } from "../../intake/work.ts";
import { counted } from "../../result/words.ts";
import { STUDENT_LIMITS, UPLOAD_SIZE } from "../limits.ts";
import type { TrySummary } from "./tries.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

function inLastHour(tries: readonly TrySummary[]): TrySummary[] {
  return tries.filter(({ at }) => Date.now() - Date.parse(at) < HOUR_MS);
}

export function triesLeft(tries: readonly TrySummary[]): number {
  return Math.max(STUDENT_LIMITS.triesPerHour - inLastHour(tries).length, 0);
}

export function requireTryLeft(tries: readonly TrySummary[]): void {
  const { triesPerHour, triesWaiting } = STUDENT_LIMITS;
  const oldest = inLastHour(tries).at(-triesPerHour);
  if (oldest !== undefined) {
    const wait = counted(Math.ceil((Date.parse(oldest.at) + HOUR_MS - Date.now()) / MINUTE_MS), "minute");
    throw new HTTPException(429, { message: `You have had ${triesPerHour} tries in an hour. The next is in ${wait}.` });
  }
  if (tries.filter(({ marks }) => marks === undefined).length >= triesWaiting) {
    throw new HTTPException(429, { message: `You have ${triesWaiting} tries waiting. Let one finish first.` });
  }
}

/** Each file's name is its path. Nothing is written under such a name. */
async function nodesIn(request: Request): Promise<readonly TreeNode[]> {
  const tree = new TreeBuilder(MOST_ARCHIVE_ENTRIES);
  try {
    for (const file of (await request.formData()).getAll("file")) {
      if (typeof file === "string") continue;
      tree.add(file.name, { kind: "file", size: file.size, read: async () => Buffer.from(await file.arrayBuffer()) });
    }
  } catch {
    throw new HTTPException(400, { message: "The upload did not arrive whole. Try again." });
  }
  const nodes = tree.nodes();
  // A folder that is dropped is the work itself, as it would be in a class's download.
  return nodes.length === 1 && nodes[0] && isFolder(nodes[0]) ? nodes[0].children() : nodes;
}

export async function handInFrom(request: Request, accepted: readonly Accepted[]): Promise<HandIn> {
  const nodes = await nodesIn(request);
  const handIn = await orUnreadable(() => readNodes("your upload", nodes, accepted));
  if (handIn.kind !== "work") throw new HTTPException(400, { message: handIn.reason });
  const { sources, binaries } = handIn.files;
  const sizes = [...sources.map(({ text }) => Buffer.byteLength(text)), ...binaries.map(({ bytes }) => bytes.length)];
  if (sizes.reduce((sum, size) => sum + size, 0) <= STUDENT_LIMITS.uploadBytes) return handIn;
  const message = `Unpacked, your upload is larger than ${UPLOAD_SIZE}. Send only your code.`;
  throw new HTTPException(413, { message });
}

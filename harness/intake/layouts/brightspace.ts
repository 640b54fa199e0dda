/** `<number>-<number> - <name> - <time>`, as a folder for each attempt or as the start of each file's name. */
import { orderOf, timestampIfAny } from "../timestamps.ts";
import type { TreeNode } from "../tree.ts";
import { groupBy, keyFrom, type LmsLayout, memberOf, type Party, renamed, without } from "./layout.ts";

/** A name may hold " - ", and so may a file's. The time is the part with a year in it. */
const FOLDER = /^(\d+)-(\d+) - (.+) ?- (.+)$/s;
const FILE = /^(\d+)-(\d+) - (.+?) - ((?:(?! - ).)*\d{4}(?:(?! - ).)*) - (.+)$/s;
const COMMENTS_PAGE = "index.html";

interface BrightspaceUpload {
  readonly node: TreeNode;
  readonly numbers: readonly [string, string];
  readonly name: string;
  readonly time: string;
  readonly fileName: string;
}

function entriesIn(nodes: readonly TreeNode[]): BrightspaceUpload[] {
  return nodes.flatMap((node): BrightspaceUpload[] => {
    const pattern = node.kind === "folder" ? FOLDER : FILE;
    const [, first, second = "", name = "", time = "", fileName = ""] = pattern.exec(node.name) ?? [];
    return first === undefined ? [] : [{ node, numbers: [first, second], name: name.trim(), time, fileName }];
  });
}

/** Brightspace does not document which number is the student's. It is one that no two names share. */
function userNumberIn(entries: readonly BrightspaceUpload[]): (entry: BrightspaceUpload) => string {
  const both = ({ numbers }: BrightspaceUpload): string => numbers.join("-");
  const choices = [
    ({ numbers }: BrightspaceUpload): string => numbers[0],
    ({ numbers }: BrightspaceUpload): string => numbers[1],
  ];
  const isOneName = (own: readonly BrightspaceUpload[]): boolean => own.every(({ name }) => name === own[0]?.name);
  return choices.find((choice) => [...groupBy(entries, choice).values()].every(isOneName)) ?? both;
}

export const brightspace: LmsLayout = {
  claims: (nodes) => entriesIn(nodes).map(({ node }) => node),
  async read(nodes, timeZone) {
    const entries = entriesIn(nodes);
    const userOf = userNumberIn(entries);
    const order = orderOf(entries.map(({ time }) => time));
    const remarks: string[] = [];
    const attempts = [...groupBy(entries, (entry) => `${userOf(entry)}/${entry.time}`).values()];
    const parties = attempts.map((own): Party => {
      const { name, time } = own[0];
      const userId = userOf(own[0]);
      const by = keyFrom(userId);
      const submittedAt = timestampIfAny(time, timeZone, { order });
      if (submittedAt === undefined) remarks.push(`The time in "${own[0].node.name}" cannot be read, so it has none.`);
      const files = own.flatMap(({ node, fileName }) =>
        node.kind === "folder" ? node.children() : [renamed(node, fileName)],
      );
      const attempt = { label: `the attempt of ${time}`, by, nodes: files, notes: [], submittedAt };
      return { members: [memberOf("brightspace", by, { userId }, name)], attempts: [attempt] };
    });
    const comments = nodes.find(({ name }) => name === COMMENTS_PAGE);
    if (comments) remarks.push(`${COMMENTS_PAGE} holds the students' comments, which are not graded.`);
    const strays = without(nodes, [...brightspace.claims(nodes), comments]);
    return { layout: "brightspace", parties, strays, remarks };
  },
};

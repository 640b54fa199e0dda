import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { checkFolder } from "../grading/grade.ts";
import { evidenceLines } from "../report/evidence.ts";
import { evidenceBlock } from "../report/html/evidence.ts";
import { folderWith } from "../testing/work.ts";
import { verifyAssignment } from "./verify.ts";

/** Its `walk` reads `steps` nodes of a chain of 50. */
const chainOf = (steps) => `
class Node:
    def __init__(self, item, rest):
        self.item, self.rest = item, rest
class Chain:
    def __init__(self):
        self.first = None
        for item in range(50, 0, -1):
            self.first = Node(item, self.first)
    def walk_along(self):
        node = self.first
        for _ in range(${steps}):
            node = node.rest
`;

function specWith(referenceVisits) {
  const folder = folderWith({
    "spec.ts": `import { chainNodes, countVisits, fail, pass } from "fairmark";
      const run = (submission) => submission.script(async (script) => {
        const chain = await script.create("Chain");
        const layout = { head: ["first"], link: ["rest"], item: ["item"], endsAt: "null" };
        const nodes = chainNodes(await script.snapshot(chain), layout);
        const count = { position: 5, enough: 5, ...countVisits(await script.count(chain, "walkAlong", []), nodes) };
        const evidence = [submission.visitsEvidence("walkAlong", 50, [count])];
        return count.visits < 10 ? pass() : fail({ message: "Too far.", evidence });
      });
      export default { id: "lab", title: "Lab",
        languages: ${JSON.stringify({ python: { reference: "reference", referenceVisits } })},
        api: { Chain: { operations: { walkAlong: { params: [], returns: "void" } } } },
        items: [{ id: "a", title: "A", marks: 1, checks: [{ id: "short", title: "is short", run }] }] };`,
    "reference/chain.py": chainOf(7),
  });
  return loadAssignment(path.join(folder, "spec.ts"));
}

const MEND = 'fails: The Python reference visits {"walkAlong":{"5":7}}. Make that its `referenceVisits`.';

test.each([
  [{ walkAlong: { 5: 7 } }, ["holds: The Python reference visits what `referenceVisits` says."]],
  [{ walkAlong: { 5: 5 } }, [MEND]],
  [{ walkAlong: { 5: 7, 9: 9 } }, [MEND]],
  [{}, [MEND]],
  [undefined, []],
])("verify holds %j to a run of the reference", async (stated, expected) => {
  const claims = [];
  for await (const claim of verifyAssignment(await specWith(stated))) claims.push(claim);
  const aboutVisits = claims.filter(({ kind }) => kind === "visits");
  expect(aboutVisits.map(({ status, sentence }) => `${status}: ${sentence}`)).toEqual(expected);
});

test.each([
  [
    { walkAlong: { 5: 7 } },
    "40 visits 7 by the reference 5 are enough",
    ["1.000 yours: 40", "0.175 reference: 7", "0.125 enough: 5"],
  ],
  [undefined, "40 visits 5 are enough", ["1.000 yours: 40", "0.125 enough: 5"]],
])("with %j, a student is shown %s", async (stated, line, bars) => {
  const { findings } = await checkFolder(await specWith(stated), folderWith({ "chain.py": chainOf(40) }));
  const [evidence] = findings[0].evidence;
  expect(evidenceLines(evidence).join().replaceAll(/ +/g, " ")).toBe(`target 5th of 50 ${line}`);
  const plotted = evidenceBlock(evidence).source.matchAll(/--share:([\d.]+)"><\/span>([^<]+)/g);
  expect([...plotted].map(([, share, label]) => share + label)).toEqual(bars);
});

/** Looks at the running board, since classes that are written and never used hold nothing. Their names are free. */
import { blocked, type Check, fail, type HeapGraph, pass, review, type Verdict } from "fairmark";
import { board } from "./board.ts";
import { keepsPositions, type Storage, storageOf } from "./storage.ts";

const FEWEST_NODES = 3;

/** Whether several objects of the student's own each point at another of their class. */
function hasLinkedNodes({ objects }: HeapGraph): boolean {
  const typeOf = new Map(objects.map(({ id, type }) => [id, type]));
  const linked = objects.filter(({ collection, type, fields }) => {
    const targets = Object.values(fields).map((to) => (typeof to === "object" && to && "ref" in to ? to.ref : -1));
    return !collection && targets.some((id) => typeOf.get(id) === type);
  });
  return linked.length >= FEWEST_NODES;
}

/** For a board that works, in a shape that is not a list of lists. */
function judgeOtherShape({ sample }: Storage, what: string, mistake: string): Verdict {
  if (sample && !hasLinkedNodes(sample))
    return fail({ mistake, message: `The running board has no linked list of ${what}.` });
  return review(`The board has linked nodes, but no list of ${what} could be found among them.`);
}

function judgeLines(storage: Storage): Verdict {
  const { lines, addLineChangesHeap } = storage;
  if (!addLineChangesHeap) return blocked("The lines cannot be looked at while addLine adds none.");
  if (lines === undefined) return judgeOtherShape(storage, "lines", "lines-not-linked");
  const message = `The running board keeps its lines in the library collection "${lines.start.join(".")}", and not in linked nodes.`;
  return lines.kind === "chain" ? pass() : fail({ mistake: "lines-not-linked", message });
}

function judgeEdges(storage: Storage, addEdgeWorks: boolean | undefined): Verdict {
  const message = "The running board keeps each line's edges in a library collection, and not in linked nodes.";
  if (storage.edges)
    return storage.edges.inner.kind === "chain" ? pass() : fail({ mistake: "edges-not-linked", message });
  if (!addEdgeWorks && !keepsPositions(storage)) return blocked("The edges cannot be looked at while none is added.");
  return judgeOtherShape(storage, "edges on each line", "edges-not-linked");
}

function nodesCheck(id: string, title: string, judge: typeof judgeEdges): Check {
  const run: Check["run"] = async (submission) => {
    const { fixture } = await board.survey(submission);
    const storage = await storageOf(fixture);
    // Lines that work and leave no trace in the board are kept where a snapshot does not look, as in a static field.
    if (storage.addLineChangesHeap || !fixture.works("addLine")) return judge(storage, fixture.works("addEdge"));
    return review("The lines are kept outside the board object, so their nodes were not seen.");
  };
  return { id, title, run };
}

export const nodesChecks = [
  nodesCheck("lines", "the lines are a linked list of nodes", judgeLines),
  nodesCheck("edges", "each line has a linked list of edge nodes", judgeEdges),
];

/** Looks at the running board, since classes that are written and never used hold nothing. Their names are free. */
import { type Check, fail, type HeapGraph, type ListLayout, pass, review, type Verdict } from "fairmark";
import type { AmidaApi } from "./api.ts";
import { noWayIn } from "./board-checks.ts";
import { keepsPositions } from "./storage.ts";
import { type BoardSurvey, boardSurvey, type Survey } from "./survey.ts";

const FEWEST_NODES = 3;

function typeAt({ root, objects }: HeapGraph, path: readonly string[]): string | undefined {
  let object = objects.find(({ id }) => id === root);
  for (const name of path) {
    const field = object?.fields[name];
    object = objects.find(
      ({ id }) => typeof field === "object" && field !== null && "ref" in field && field.ref === id,
    );
  }
  return object?.type;
}

/** Whether several objects of the student's own each point at another of their class. */
function hasLinkedNodes({ objects }: HeapGraph): boolean {
  const typeOf = new Map(objects.map(({ id, type }) => [id, type]));
  const linked = objects.filter(({ collection, type, fields }) => {
    const targets = Object.values(fields).map((field) =>
      typeof field === "object" && field && "ref" in field ? field.ref : -1,
    );
    return !collection && targets.some((id) => typeOf.get(id) === type);
  });
  return linked.length >= FEWEST_NODES;
}

/** For a board that works, in a shape that is not a list of lists. */
function judgeOtherShape(sample: HeapGraph | undefined, what: string, mistake: string): Verdict {
  if (sample === undefined || hasLinkedNodes(sample)) {
    return review(`The board has linked nodes, but no list of ${what} could be found among them.`);
  }
  return fail({ mistake, message: `The running board has no linked list of ${what}.` });
}

/** Lines that work and leave no trace in the board are kept where a snapshot does not look, as in a static field. */
function unlessHidden(judgeStorage: (survey: BoardSurvey) => Verdict, survey: BoardSurvey): Verdict {
  const isHidden = survey.isRight.get("addLine") && !survey.storage.addLineChangesHeap;
  return isHidden
    ? review("The lines are kept outside the board object, so their nodes were not seen.")
    : judgeStorage(survey);
}

function judgeLines(survey: BoardSurvey): Verdict {
  const { lines, sample, addLineChangesHeap } = survey.storage;
  if (lines?.kind === "chain") return pass();
  if (lines === undefined) {
    return addLineChangesHeap ? judgeOtherShape(sample, "lines", "lines-not-linked") : noWayIn(survey);
  }
  const type = (sample && typeAt(sample, lines.start)) ?? "library";
  const message = `The running board keeps its lines in the ${type} ${fieldName(lines)}, and not in linked nodes.`;
  return fail({ mistake: "lines-not-linked", message });
}

function fieldName({ start }: ListLayout): string {
  return `"${start.join(".")}"`;
}

function judgeEdges(survey: BoardSurvey): Verdict {
  const { edges, sample } = survey.storage;
  if (edges?.inner.kind === "chain") return pass();
  if (edges !== undefined) {
    const message = "The running board keeps each line's edges in a library collection, and not in linked nodes.";
    return fail({ mistake: "edges-not-linked", message });
  }
  const isStored = survey.isRight.get("addEdge") || keepsPositions(survey.storage);
  return isStored ? judgeOtherShape(sample, "edges on each line", "edges-not-linked") : noWayIn(survey);
}

export const nodesChecks: Check<AmidaApi, Survey>[] = [
  {
    id: "lines",
    title: "the lines are a linked list of nodes",
    run: (_, survey) => unlessHidden(judgeLines, boardSurvey(survey)),
  },
  {
    id: "edges",
    title: "each line has a linked list of edge nodes",
    run: (_, survey) => unlessHidden(judgeEdges, boardSurvey(survey)),
  },
];

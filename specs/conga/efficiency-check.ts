import {
  blocked,
  CallFailed,
  type ChainLayout,
  type Check,
  chainNodes,
  countVisits,
  describeVisits,
  type Evidence,
  findWalkFault,
  isPlausible,
  pass,
  review,
  type Verdict,
  type VisitCount,
} from "fairmark";
import type { CongaApi, CongaSubmission, Insert } from "./api.ts";
import { type Access, buildList } from "./line.ts";
import { judgeOperation } from "./operation-verdict.ts";
import { accessOf, type Survey } from "./survey.ts";

const LENGTH = 200;
/** Near the front shows whether it stops, and far along whether it walks twice. The two ends are special cases. */
const POSITIONS = [4, 101, 197];
const NAMES = Array.from({ length: LENGTH }, (_, index) => `P${index + 1}`);

function measure(
  submission: CongaSubmission,
  { builder }: Access,
  layout: ChainLayout,
  operation: Insert,
): Promise<VisitCount[]> {
  const measureAt = (position: number): Promise<VisitCount> =>
    submission.script(async (script) => {
      const list = await buildList(script, builder, NAMES);
      const nodes = chainNodes(await script.snapshot(list), layout);
      const touched = await script.count(list, operation, [`P${position}`, "New"]);
      return { position, ...countVisits(touched, nodes), enough: position };
    });
  return Promise.all(POSITIONS.map(measureAt));
}

async function judgeWalk(submission: CongaSubmission, survey: Survey, operation: Insert): Promise<Verdict> {
  const access = accessOf(survey);
  const name = submission.nameOf(operation);
  if (survey.conditions[operation] === "idle") {
    return blocked(`${name} does not work yet, so there is no walk to measure.`);
  }
  const source = await submission.quoteOperation(operation);
  if (access.layout === undefined) {
    return review("The items are not in a chain of nodes, so visits could not be counted.", source);
  }

  let counts: VisitCount[];
  try {
    counts = await measure(submission, access, access.layout, operation);
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    return blocked(`On a list of ${LENGTH}, ${error.message} So its walk could not be measured.`);
  }
  const evidence: Evidence[] = [submission.visitsEvidence(operation, LENGTH, counts)];
  if (!isPlausible(counts)) {
    const message = `${name} never walked to a distant target, so its visits say nothing.`;
    return survey.conditions[operation] === "sound"
      ? review(message, [...evidence, ...source])
      : blocked(message, evidence);
  }
  const found = findWalkFault(counts);
  if (found === undefined) return pass();
  return judgeOperation(submission, operation, [
    { mistake: found.fault, message: describeVisits(name, LENGTH, found.count), evidence },
  ]);
}

export function efficiencyCheck(operation: Insert): Check<CongaApi, Survey> {
  return {
    id: "visits",
    title: "stops at the target, and walks the list once",
    run: (submission, survey) => judgeWalk(submission, survey, operation),
  };
}

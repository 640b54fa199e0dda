/** Whether an insert stops at its target, and walks there once. */
import {
  blocked,
  type Check,
  Concluded,
  countVisits,
  describeCall,
  describeOutcome,
  describeVisits,
  fail,
  findWalkFault,
  isPlausible,
  measureVisits,
  pass,
  review,
  type Submission,
  type VisitCount,
} from "fairmark";
import { type Insert, list, readerOf } from "./list.ts";

const LENGTH = 200;
/** Far along shows whether it walks twice, and near the front whether it stops. The two ends are special cases. */
const POSITIONS = [197, 101, 4];
const NAMES = Array.from({ length: LENGTH }, (_, at) => `P${at + 1}`);

async function measure(submission: Submission, operation: Insert): Promise<VisitCount[]> {
  const { fixture, condition } = await list.survey(submission);
  const read = await readerOf(fixture);
  if (read === undefined) {
    const source = await submission.quoteOperation(operation);
    throw new Concluded(review("The items are not in a chain of nodes, so visits could not be counted.", source));
  }
  const counts: VisitCount[] = [];
  // Filling a list is most of the work, so a sound insert makes all its calls on one, from the back to the front.
  for (const positions of condition(operation) === "sound" ? [POSITIONS] : POSITIONS.map((position) => [position])) {
    const wasBuilt = await fixture.at(NAMES, async (run) => {
      const { nodes } = read(await run.script.snapshot(run.instance), NAMES);
      for (const position of positions) {
        const { answer, touched } = await run.count([operation, `P${position}`, "New"]);
        if (answer.call.outcome.kind !== "returned") {
          const failure = `${describeCall(answer.call)} ${describeOutcome(answer.call)}`;
          throw new Concluded(blocked(`On a list of ${LENGTH}, ${failure}. So its walk could not be measured.`));
        }
        counts.unshift({ position, ...countVisits(touched, nodes), enough: position });
      }
      return true;
    });
    if (!wasBuilt) throw new Concluded(blocked(`No list of ${LENGTH} items could be built to measure.`));
  }
  return counts;
}

export function efficiencyCheck(operation: Insert): Check {
  const run: Check["run"] = async (submission) => {
    const condition = (await list.survey(submission)).condition(operation);
    const name = submission.nameOf(operation);
    if (condition === "idle") return blocked(`${name} does not work yet, so there is no walk to measure.`);
    const { counts, evidence } = await measureVisits(submission, operation, LENGTH, (work) => measure(work, operation));
    const shown = async () => [await evidence(), ...(await submission.quoteOperation(operation))];
    if (!isPlausible(counts)) {
      const conclude = condition === "sound" ? review : blocked;
      return conclude(`${name} never walked to a distant target, so its visits say nothing.`, await shown());
    }
    const found = findWalkFault(counts);
    if (found === undefined) return pass();
    return fail({ mistake: found.fault, message: describeVisits(name, LENGTH, found.count), evidence: await shown() });
  };
  return { id: "visits", title: "stops at the target, and walks the list once", run };
}

/** Drags of shreds and of completed strips. Each drop is one that every right program accepts. */
import { type Arrangement, arrange, FAR } from "../arrange.ts";
import type { Launcher } from "../launcher.ts";
import { dragged } from "../model.ts";
import { FIRST_STRIP, type Table, TOP, WORKING } from "../table.ts";
import { attempt, RIGHT, runTrial, runTrials, type Scenario, type ScenarioResult, UNTRIED } from "../trial.ts";

/** A row, and a place in it. Places from the end are negative. */
type Spot = readonly [row: number, column: number];

function dragTrial(subject: string, arrangement: Arrangement, from: Spot, [row, column]: Spot): Scenario {
  const start = ({ top }: Table) => ({ row: from[0], column: from[1] < 0 ? top.length + from[1] : from[1] });
  return {
    ...arrangement,
    subject,
    act: (operator) => operator.drag(start(operator.table), { row, column }),
    expected: (before) => dragged(before, start(before), { row, column }),
  };
}

/** For a drag that a program may refuse. It then counts neither for the feature nor against it. */
async function unlessIgnored(launcher: Launcher, trial: Scenario): Promise<ScenarioResult> {
  const outcome = await runTrial(launcher, trial);
  return outcome.kind === "ignored" ? UNTRIED : outcome;
}

const INTO = "Dragging a shred from the top row into the working strip";

export async function tryInto(launcher: Launcher): Promise<ScenarioResult[]> {
  const outcomes = await runTrials(launcher, [
    dragTrial(INTO, {}, [TOP, 0], [WORKING, 0]),
    dragTrial(INTO, {}, [TOP, -1], [WORKING, 0]),
    dragTrial(INTO, { working: 2 }, [TOP, 3], [WORKING, 2]),
  ]);
  return [...outcomes, await unlessIgnored(launcher, dragTrial(INTO, { working: 3 }, [TOP, 2], [WORKING, 1]))];
}

export function tryFarDrop(launcher: Launcher): Promise<ScenarioResult> {
  const subject = "Dropping a shred well past the end of the working strip";
  return runTrial(launcher, dragTrial(subject, { working: 1 }, [TOP, 1], [WORKING, 1 + FAR]));
}

export function tryWithin(launcher: Launcher): Promise<ScenarioResult[]> {
  const subject = "Dragging a shred along the working strip";
  return runTrials(launcher, [
    dragTrial(subject, { working: 2 }, [WORKING, 1], [WORKING, 0]),
    dragTrial(subject, { working: 4 }, [WORKING, 0], [WORKING, 2]),
    dragTrial(subject, { working: 4 }, [WORKING, 3], [WORKING, 1]),
    dragTrial(subject, { working: 4 }, [WORKING, 1], [WORKING, 3]),
  ]);
}

export function tryBack(launcher: Launcher): Promise<ScenarioResult[]> {
  const subject = "Dragging a shred from the working strip back to the top row";
  return runTrials(launcher, [
    dragTrial(subject, { working: 1 }, [WORKING, 0], [TOP, 0]),
    dragTrial(subject, { working: 3 }, [WORKING, 2], [TOP, 1]),
    dragTrial(subject, { working: 3 }, [WORKING, 1], [TOP, 5]),
  ]);
}

const THREE_STRIPS = { strips: [2, 3, 1] };

/** Some programs need the press on a shred, and the release in the first place. */
function strip(index: number): Spot {
  return [FIRST_STRIP + index, 0];
}

/** A drag one row down is not tried: it does nothing in a program that inserts above the target. */
export function tryReorder(launcher: Launcher): Promise<ScenarioResult[]> {
  const subject = "Dragging a completed strip to another's place";
  return runTrials(launcher, [
    dragTrial(subject, { strips: [2, 3] }, strip(1), strip(0)),
    dragTrial(subject, THREE_STRIPS, strip(2), strip(1)),
    dragTrial(subject, THREE_STRIPS, strip(0), strip(2)),
    dragTrial(subject, THREE_STRIPS, strip(2), strip(0)),
  ]);
}

export function tryReopen(launcher: Launcher): Promise<ScenarioResult[]> {
  const subject = "Dragging a completed strip to the empty working strip";
  return runTrials(launcher, [
    dragTrial(subject, { strips: [2] }, strip(0), [WORKING, 0]),
    dragTrial(subject, THREE_STRIPS, strip(1), [WORKING, 0]),
    dragTrial(subject, { strips: [2, 3] }, strip(1), [WORKING, 0]),
  ]);
}

/** Only a strip that is let in counts here. A crash, or a strip that is lost on the way, belongs to shred-robust. */
export function tryReopenOntoShreds(launcher: Launcher): Promise<ScenarioResult> {
  const subject = "Dragging a completed strip to a working strip that is not empty";
  const trial = dragTrial(subject, { strips: [2], working: 1 }, strip(0), [WORKING, 0]);
  return launcher.loaded(async (operator) => {
    if (!(await arrange(operator, trial))) return UNTRIED;
    const [returned = []] = operator.table.strips;
    const outcome = await attempt(operator, trial);
    const isLetIn = returned.every((shred) => operator.table.working.includes(shred));
    return outcome.kind === "wrong" || (outcome.kind === "unbalanced" && isLetIn) ? outcome : RIGHT;
  });
}

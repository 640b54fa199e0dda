/** Names the mistakes behind the differences in a dialogue, so that each is charged once however often it shows. */
import { comparable, describeEnding, type Ending, type Observation } from "fairmark";
import { LineWatcher } from "./line-watcher.ts";
import { outputEndsAlike } from "./list-fault.ts";
import { afterMove, NOT_A_CHOICE, NOT_DANCING, TOLERANCES } from "./model.ts";
import { beginsDance, type Dance } from "./play.ts";
import { areAlike, Scene, take } from "./scene.ts";

function complaintIn(line: string): string | undefined {
  const said = comparable(line, TOLERANCES);
  return [NOT_DANCING, NOT_A_CHOICE].find((complaint) => said.includes(comparable(complaint, TOLERANCES)));
}

function readQuitting(scene: Scene, ending: Ending | undefined): void {
  if (ending?.kind === "exit") return;
  scene.blame("does-not-quit", `After choice 4 the program ${ending ? describeEnding(ending) : "does not end"}.`);
}

async function readEarlyEnd(scene: Scene, ending: Ending, line: LineWatcher): Promise<void> {
  const { dance, cue, move } = scene;
  const mayBeShowing = cue.endsMove && !dance.stub && (ending.kind !== "exit" || beginsDance(dance.turns[0]));
  const dancers = afterMove(line.dancers, move);
  if (mayBeShowing && (await outputEndsAlike(dance.submission, dancers, ending))) return scene.blameList("output");
  const how = describeEnding(ending);
  const stuck = dance.stub && `The program cannot go on, because ${dance.stub.reason}.`;
  if (move.kind === "start") scene.observe("does-not-start", stuck ?? `The program ${how} before its first menu.`);
  else scene.blame("dance-stops", stuck ?? `On ${move.doing}, the program ${how}.`);
}

async function readEndOfMove(scene: Scene, line: LineWatcher): Promise<void> {
  const { move, missing, extra } = scene;
  const isDancing = line.dancers.includes(move.target);
  const takeComplaints = (lines: string[]): string[] => take(lines, (row) => complaintIn(row) !== undefined);
  if (!(await line.read(scene))) {
    // What is said about a join that went wrong is part of the same mistake.
    for (const lines of [missing, extra]) takeComplaints(lines);
    return;
  }
  // A complaint in other words is left for the rule on wording.
  const subject = move.target || move.choice;
  const isReworded = extra.some((row) => row.includes(subject) || /\b(not|no|invalid)\b|n't/i.test(row));
  const expected = isReworded ? [] : takeComplaints(missing);
  if (expected.length > 0 && move.kind === "invalid") {
    const message = `The program does not say that ${subject} is not on the menu.`;
    scene.observe("invalid-choice-not-reported", message, { expected });
  } else if (expected.length > 0 && !isDancing) {
    scene.blame("failure-not-reported", `The user is not told that ${subject} is not dancing.`, { expected });
  }
  const actual = move.target === "" || missing.some(complaintIn) ? [] : takeComplaints(extra);
  if (actual.length > 0 && isDancing) {
    const message = `The user is told that someone is not dancing, though ${subject} is.`;
    scene.blame("failure-reported-wrongly", message, { actual });
  }
}

function readWording(scene: Scene): void {
  for (const { before, ...lines } of scene.turn.differences) {
    const expected = lines.expected.filter((line) => scene.missing.includes(line));
    const actual = lines.actual.filter((line) => scene.extra.includes(line));
    const difference = { before, expected, actual };
    for (const line of expected) {
      // One wrong message is one mistake, whichever name or number is in it.
      const subject = complaintIn(line) ?? line;
      scene.observe("wording", `The program does not print "${line.trim()}" as the handout does.`, difference, subject);
    }
    const isMoved = (line: string): boolean => scene.missing.some((missing) => areAlike(missing, line));
    if (expected.length === 0 && !actual.every(isMoved)) {
      scene.observe("extra-output", "The program prints something that the handout's does not.", difference);
    }
  }
}

export async function diagnose(dance: Dance): Promise<Observation[]> {
  const observations: Observation[] = [];
  const line = new LineWatcher(dance);
  for (const turn of dance.turns) {
    const scene = new Scene(dance, turn, observations);
    const { kind, doing } = scene.move;
    if (kind === "quit") {
      readQuitting(scene, turn.ending);
    } else if (turn.ending !== undefined) {
      await readEarlyEnd(scene, turn.ending, line);
    } else if (turn.resumedAt !== turn.index) {
      scene.observe("question-skipped", `On ${doing}, the program leaves out a question.`, undefined, kind);
      await line.follow(scene);
    } else {
      if (scene.cue.endsMove) await readEndOfMove(scene, line);
      readWording(scene);
    }
  }
  line.finish();
  return observations;
}

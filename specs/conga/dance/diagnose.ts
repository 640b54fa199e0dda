/** Names the mistakes behind the differences in a dialogue, so that each is charged once however often it shows. */
import { describeEnding, type Observation, type Turn } from "fairmark";
import { LineWatcher } from "./line-watcher.ts";
import { type Dialogue, NOT_A_CHOICE, NOT_DANCING } from "./model.ts";
import { areAlike, Scene, type Suspects, says, take } from "./scene.ts";

function isComplaint(line: string): boolean {
  return says(line, NOT_DANCING) || says(line, NOT_A_CHOICE);
}

function readQuitting(scene: Scene): void {
  const { ending } = scene.turn;
  if (ending?.kind === "exit") return;
  scene.blame("does-not-quit", `After choice 4 the program ${ending ? describeEnding(ending) : "does not end"}.`);
}

function readEarlyEnd(scene: Scene, how: string): void {
  if (scene.move === undefined) scene.observe("does-not-start", `The program ${how} before its first menu.`);
  else scene.blame("dance-stops", `On ${scene.doing}, the program ${how}.`);
}

/** Takes out a complaint about `subject` that was not made. One in other words is left for the rule on wording. */
function takeUnsaid({ missing, extra }: Scene, subject: string): string[] {
  const isReworded = extra.some((line) => line.includes(subject) || /\b(not|no|invalid)\b|n't/i.test(line));
  return isReworded ? [] : take(missing, isComplaint);
}

function readInvalidChoice(scene: Scene, choice: string): void {
  const expected = takeUnsaid(scene, choice);
  if (expected.length === 0) return;
  const message = `The program does not say that ${choice} is not on the menu.`;
  scene.observe("invalid-choice-not-reported", message, { before: [], expected, actual: [] });
}

function readNotDancing(scene: Scene, target: string, isDancing: boolean): void {
  const expected = takeUnsaid(scene, target);
  if (expected.length > 0 && !isDancing) {
    const message = `The user is not told that ${target} is not dancing.`;
    scene.blame("failure-not-reported", message, { before: [], expected, actual: [] });
  }
  const actual = scene.missing.some(isComplaint) ? [] : take(scene.extra, isComplaint);
  if (actual.length > 0 && isDancing) {
    const message = `The user is told that someone is not dancing, though ${target} is.`;
    scene.blame("failure-reported-wrongly", message, { before: [], expected: [], actual });
  }
}

async function readEndOfMove(scene: Scene, line: LineWatcher): Promise<void> {
  const { move } = scene;
  const before = line.dancers;
  if (!(await line.read(scene))) {
    // What is said about a join that went wrong is part of the same mistake.
    take(scene.missing, isComplaint);
    take(scene.extra, isComplaint);
  } else if (move?.kind === "invalid") {
    readInvalidChoice(scene, move.choice);
  } else if (move?.target) {
    readNotDancing(scene, move.target, before.includes(move.target));
  }
}

function readWording(scene: Scene): void {
  for (const { before, ...lines } of scene.turn.differences) {
    const expected = lines.expected.filter((line) => scene.missing.includes(line));
    const actual = lines.actual.filter((line) => scene.extra.includes(line));
    const difference = { before, expected, actual };
    for (const line of expected) {
      // One wrong message is one mistake, whichever name or number is in it.
      const subject = [NOT_DANCING, NOT_A_CHOICE].find((phrase) => says(line, phrase)) ?? line;
      scene.observe("wording", `The program does not print "${line.trim()}" as the handout does.`, difference, subject);
    }
    const isMoved = (line: string): boolean => scene.missing.some((missing) => areAlike(missing, line));
    if (expected.length === 0 && !actual.every(isMoved)) {
      scene.observe("extra-output", "The program prints something that the handout's does not.", difference);
    }
  }
}

export async function diagnose(dialogue: Dialogue, turns: readonly Turn[], suspects: Suspects): Promise<Observation[]> {
  const observations: Observation[] = [];
  const line = new LineWatcher(dialogue);
  for (const turn of turns) {
    const scene = new Scene(turn, dialogue, suspects, observations);
    if (scene.moveIndex === dialogue.moves.length) {
      readQuitting(scene);
    } else if (turn.ending !== undefined) {
      readEarlyEnd(scene, describeEnding(turn.ending));
    } else if (turn.resumedAt !== turn.index) {
      scene.observe(
        "question-skipped",
        `On ${scene.doing}, the program leaves out a question.`,
        undefined,
        scene.move?.kind,
      );
      await line.follow(scene);
    } else {
      if (dialogue.moveAt[turn.index + 1] !== scene.moveIndex) await readEndOfMove(scene, line);
      readWording(scene);
    }
  }
  line.finish();
  return observations;
}

/**
 * Names the mistakes behind the differences in a dialogue. The line is expected to follow from the one that the
 * program last showed, so a dancer who was misplaced once does not make every later line wrong.
 */
import {
  comparable,
  type Difference,
  describeEnding,
  type Observation,
  type Replay,
  type Turn,
  transcriptEvidence,
} from "fairmark";
import { type Assigned, areSame, namesIn } from "../api.ts";
import type { MistakeId } from "../mistakes.ts";
import type { ListFault } from "./list-fault.ts";
import {
  afterMove,
  type Dialogue,
  dancersLine,
  FIRST_DANCERS,
  type Move,
  NOT_A_CHOICE,
  NOT_DANCING,
  TOLERANCES,
} from "./model.ts";

export interface Suspects {
  readonly listFault: ListFault | undefined;
  readonly outputIsWrong: boolean;
  nameOf(operation: Assigned): string;
}

const DOING: Readonly<Record<Move["kind"], string>> = {
  append: "joining at the end",
  insertAfter: "joining after someone",
  insertBefore: "joining before someone",
  invalid: "a choice that is not on the menu",
};

function key(line: string): string {
  return comparable(line, TOLERANCES);
}

function says(line: string, phrase: string): boolean {
  return key(line).includes(key(phrase));
}

/** Takes the lines that `matches` out of `lines`, and gives them. */
function take(lines: string[], matches: (line: string) => boolean): string[] {
  const taken = lines.filter(matches);
  lines.splice(0, lines.length, ...lines.filter((line) => !matches(line)));
  return taken;
}

/** One turn's differences. Each rule takes out the lines that it explains. */
interface Scene {
  readonly turn: Turn;
  readonly moveIndex: number;
  readonly move: Move | undefined;
  readonly missing: string[];
  readonly extra: string[];
}

class Diagnosis {
  readonly observations: Observation[] = [];
  private dancers = FIRST_DANCERS;
  private readonly everyName: ReadonlySet<string>;
  private readonly lacksLine: Scene[] = [];
  private hasShownChange = false;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly suspects: Suspects,
  ) {
    const named = dialogue.moves.flatMap((move) => ("name" in move ? [move.name] : []));
    const targets = dialogue.moves.flatMap((move) => ("target" in move ? [move.target] : []));
    this.everyName = new Set([...FIRST_DANCERS, ...named, ...targets]);
  }

  readTurn(turn: Turn): void {
    const moveIndex = this.dialogue.moveAt[turn.index] ?? -1;
    const scene: Scene = {
      turn,
      moveIndex,
      move: this.dialogue.moves[moveIndex],
      missing: turn.differences.flatMap(({ expected }) => expected),
      extra: turn.differences.flatMap(({ actual }) => actual),
    };
    if (moveIndex === this.dialogue.moves.length) {
      this.readQuitting(scene);
    } else if (turn.ending !== undefined) {
      this.readEarlyEnd(scene, describeEnding(turn.ending));
    } else if (turn.resumedAt !== turn.index) {
      this.readSkippedQuestion(scene);
    } else {
      const endsMove = this.dialogue.moveAt[turn.index + 1] !== moveIndex;
      if (endsMove) this.readComplaints(scene);
      if (endsMove) this.readLine(scene);
      this.readWording(scene);
    }
  }

  finish(): void {
    const [first] = this.lacksLine;
    if (first === undefined) return;
    const changed = this.lacksLine.find(({ move }) => move !== undefined && move.kind !== "invalid");
    const difference = (scene: Scene): Difference | undefined =>
      scene.turn.differences.find(({ expected }) => expected.some((line) => this.isLine(line)));
    if (changed !== undefined && !this.hasShownChange) {
      this.observe(
        "line-not-displayed",
        changed,
        "The program never shows the line after someone joins.",
        difference(changed),
      );
    } else {
      this.observe(
        "line-sometimes-missing",
        first,
        "The program does not show the line before this menu.",
        difference(first),
      );
    }
  }

  private observe(
    mistake: MistakeId,
    { turn }: Scene,
    message: string,
    difference?: Difference,
    subject?: string,
  ): void {
    this.observations.push({ mistake, subject, message, evidence: [transcriptEvidence(turn, difference)] });
  }

  /** Charges what went wrong in a move to the dance, unless the list does the same by itself. */
  private blame(mistake: MistakeId, scene: Scene, message: string, difference?: Difference): void {
    const { listFault } = this.suspects;
    if (listFault !== undefined && listFault.move <= scene.moveIndex)
      this.blameList(listFault.operation, scene, difference);
    else this.observe(mistake, scene, message, difference, scene.move?.kind);
  }

  private blameList(operation: Assigned, scene: Scene, difference?: Difference): void {
    this.observe(
      "list-fault-shows",
      scene,
      `The fault in ${this.suspects.nameOf(operation)} shows in the dance.`,
      difference,
      operation,
    );
  }

  private isLine(line: string): boolean {
    const names = namesIn(line);
    return names.length > 0 && names.every((name) => this.everyName.has(name));
  }

  private readQuitting(scene: Scene): void {
    const { ending } = scene.turn;
    if (ending?.kind === "exit") return;
    this.blame(
      "does-not-quit",
      scene,
      `After choice 4 the program ${ending ? describeEnding(ending) : "does not end"}.`,
    );
  }

  private readEarlyEnd(scene: Scene, how: string): void {
    if (scene.move === undefined) this.observe("does-not-start", scene, `The program ${how} before its first menu.`);
    else this.blame("dance-stops", scene, `On ${DOING[scene.move.kind]}, the program ${how}.`);
  }

  private readSkippedQuestion(scene: Scene): void {
    const doing = scene.move ? DOING[scene.move.kind] : "starting";
    this.observe(
      "question-skipped",
      scene,
      `On ${doing}, the program leaves out a question.`,
      undefined,
      scene.move?.kind,
    );
    const shown = scene.turn.output.split("\n").findLast((line) => this.isLine(line));
    if (shown !== undefined) this.dancers = namesIn(shown);
  }

  private readComplaints(scene: Scene): void {
    const { move, missing, extra } = scene;
    const about = move?.kind === "invalid" ? move.choice : move && "target" in move ? move.target : undefined;
    if (about === undefined) return;
    const isComplaint = (line: string): boolean => says(line, NOT_DANCING) || says(line, NOT_A_CHOICE);
    const wanted = missing.find(isComplaint);
    const others = extra.filter((line) => !this.isLine(line));
    // A complaint in other words is still a complaint, and is left for the rule on wording.
    if (
      wanted !== undefined &&
      !others.some((line) => line.includes(about) || /\b(not|no|invalid)\b|n't/i.test(line))
    ) {
      const difference = { before: [], expected: take(missing, isComplaint), actual: [] };
      if (move?.kind === "invalid")
        this.observe(
          "invalid-choice-not-reported",
          scene,
          `The program does not say that ${about} is no choice.`,
          difference,
        );
      else this.blame("failure-not-reported", scene, `The user is not told that ${about} is not dancing.`, difference);
    } else if (wanted === undefined && others.some((line) => says(line, NOT_DANCING))) {
      const difference = { before: [], expected: [], actual: take(extra, isComplaint) };
      this.blame(
        "failure-reported-wrongly",
        scene,
        `The user is told that someone is not dancing, though ${about} is.`,
        difference,
      );
    }
  }

  private readLine(scene: Scene): void {
    const { turn, move } = scene;
    const expected = move === undefined ? this.dancers : afterMove(this.dancers, move);
    const wasMatched = take(scene.missing, (line) => this.isLine(line)).length === 0;
    const unmatched = take(scene.extra, (line) => this.isLine(line));
    const matched =
      this.dialogue.transcript[turn.index]?.output.split("\n").filter((line) => wasMatched && this.isLine(line)) ?? [];
    const shown = [...unmatched, ...matched];
    const line = shown.at(-1);
    this.dancers = line === undefined ? expected : namesIn(line);
    if (line === undefined) {
      this.lacksLine.push(scene);
      return;
    }

    this.hasShownChange ||= move !== undefined;
    const difference = { before: [], expected: [dancersLine(expected)], actual: shown };
    // Two copies may share a row, with nothing between them.
    const isDoubled = areSame(this.dancers, [...expected, ...expected]);
    if (isDoubled) this.dancers = expected;
    if (isDoubled || shown.length > 1) this.observe("line-shown-twice", scene, "The line is shown twice.", difference);
    else if (!areSame(this.dancers, expected)) this.readWrongDancers(scene, expected, difference);
    else if (key(line) !== key(dancersLine(expected))) this.readWrongFormat(scene, difference);
  }

  private readWrongDancers(scene: Scene, expected: readonly string[], difference: Difference): void {
    const { move } = scene;
    if (this.suspects.outputIsWrong && this.dancers.length <= expected.length) {
      // The text is no witness to the list, so the model is followed instead.
      this.dancers = expected;
      this.blameList("output", scene, difference);
    } else if (move === undefined || move.kind === "invalid") {
      this.blame("joins-wrongly", scene, "The line does not hold the dancers that it should.", difference);
    } else if (this.dancers.filter((name) => name === move.name).length > 1) {
      this.blame("inserted-twice", scene, `On ${DOING[move.kind]}, ${move.name} is put in the line twice.`, difference);
    } else {
      this.blame(
        "joins-wrongly",
        scene,
        `On ${DOING[move.kind]}, the line does not become what it should.`,
        difference,
      );
    }
  }

  private readWrongFormat(scene: Scene, difference: Difference): void {
    if (this.suspects.outputIsWrong) this.blameList("output", scene, difference);
    else this.observe("line-format", scene, "The line is not shown with an = before each name.", difference);
  }

  private readWording(scene: Scene): void {
    for (const { before, ...lines } of scene.turn.differences) {
      const expected = lines.expected.filter((line) => scene.missing.includes(line));
      const actual = lines.actual.filter((line) => scene.extra.includes(line));
      const difference = { before, expected, actual };
      for (const line of expected) {
        // One wrong message is one mistake, whichever name or number is in it.
        const subject = [NOT_DANCING, NOT_A_CHOICE].find((phrase) => says(line, phrase)) ?? line;
        this.observe(
          "wording",
          scene,
          `The program does not print "${line.trim()}" as the handout does.`,
          difference,
          subject,
        );
      }
      const isMoved = (line: string): boolean => scene.missing.some((missing) => key(missing) === key(line));
      if (expected.length === 0 && !actual.every(isMoved)) {
        this.observe("extra-output", scene, "The program prints something that the handout's does not.", difference);
      }
    }
  }
}

export function diagnose(dialogue: Dialogue, { turns }: Pick<Replay, "turns">, suspects: Suspects): Observation[] {
  const diagnosis = new Diagnosis(dialogue, suspects);
  for (const turn of turns) diagnosis.readTurn(turn);
  diagnosis.finish();
  return diagnosis.observations;
}

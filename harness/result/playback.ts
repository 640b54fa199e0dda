/** One turn of a session: what was typed, and what the program showed before it next waited or ended. */
export interface PlaybackStep {
  /** Left out for the program's start. */
  readonly input?: string;
  /** Plain text: what it printed or, for a program that is read from its screen, the rows of that screen. */
  readonly output: string;
}

/** The last turns before a finding, for a reader to step through. */
export interface Playback {
  /** How many earlier turns were left out. */
  readonly skipped: number;
  readonly steps: readonly PlaybackStep[];
}

const MOST_STEPS = 20;
const MOST_LINES = 30;
const LONGEST_LINE = 160;
const MOST_CHARACTERS = 8000;

function cut(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

/** A step keeps its end, where the prompt is. */
function shortened({ input, output }: PlaybackStep): PlaybackStep {
  const lines = output.trimEnd().split("\n");
  const kept = lines.slice(-MOST_LINES).map(cut);
  if (lines.length > kept.length) kept.unshift(`(${lines.length - kept.length} earlier lines)`);
  return { ...(input !== undefined && { input: cut(input) }), output: kept.join("\n") };
}

/** Keeps as many of the latest turns as fit, so that a result stays small whatever the program printed. */
export function playbackOf(turns: readonly PlaybackStep[]): Playback {
  const steps: PlaybackStep[] = [];
  let characters = 0;
  for (const turn of turns.slice(-MOST_STEPS).reverse()) {
    const step = shortened(turn);
    characters += step.output.length;
    if (characters > MOST_CHARACTERS) break;
    steps.unshift(step);
  }
  return { skipped: turns.length - steps.length, steps };
}

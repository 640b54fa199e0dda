/** Evidence from a program on a terminal: where its text differs, what its screen showed, and a replay. */
import { diffWordsWithSpace } from "diff";
import { describeEnding, type Ending } from "../../result/ending.ts";
import type { RunEvidence, ScreenEvidence, TranscriptEvidence } from "../../result/evidence.ts";
import type { Playback } from "../../result/playback.ts";
import { counted } from "../../result/words.ts";
import { argumentsLine, differsOnlyInSpacing, givenLines } from "../evidence.ts";
import { visible, visibleLine } from "../visible.ts";
import { type Content, html, joined, type Markup } from "./markup.ts";

/** Texts that differ by more words than this have little in common, and are not worth marking word by word. */
const MOST_EDITS = 80;

function key(input: string): Markup {
  return input === "" ? html`<kbd><i>Enter</i></kbd>` : html`<kbd>${visibleLine(input)}</kbd>`;
}

function typed(inputs: readonly string[]): Markup {
  return html`<dt>Typed</dt><dd>${inputs.length === 0 ? "nothing yet" : joined(inputs.map(key), " ")}</dd>`;
}

function started({ args, files = {}, seed }: RunEvidence): Markup {
  const given = Object.entries(files).map(
    ([name, text]) =>
      html`<dt>Given</dt><dd>The file ${name}<pre class="compared quiet">${givenLines(text).join("\n")}</pre></dd>`,
  );
  return html`${args && html`<dt>Arguments</dt><dd><code>${argumentsLine(args)}</code></dd>`}${given}
    ${seed !== undefined && html`<dt>Seed</dt><dd>${seed}</dd>`}`;
}

function ended(ending: Ending | undefined): Content {
  return ending && html`<dt>Then</dt><dd>The program ${describeEnding(ending)}.</dd>`;
}

function screen(text: Content): Markup {
  return html`<pre class="screen" tabindex="0">\n${text}</pre>`;
}

/** Radio buttons do the stepping, so it takes the arrow keys and needs no script. The form keeps each group apart. */
function replay(playback: Playback | undefined): Content {
  if (playback === undefined) return undefined;
  const { steps, skipped } = playback;
  const frames = steps.map(({ input, output }, index) => {
    const number = skipped + index + 1;
    return html`<label><input type="radio" name="step" aria-label="Step ${number}" ${index === 0 && "checked"}>${number}</label>
      <div class="step"><p>Step ${number}: ${input === undefined ? "the program starts" : ["typed ", key(input)]}</p>
      ${screen(output || "(nothing was printed)")}</div>`;
  });
  const extent = `${skipped > 0 ? "the last " : ""}${counted(steps.length, "step")}`;
  return html`<details class="replay"><summary>Replay the session (${extent})</summary><form>${frames}</form></details>`;
}

function comparison({ expected, actual }: TranscriptEvidence): Content {
  if (expected.length + actual.length === 0) return undefined;
  const onlySpacing = differsOnlyInSpacing(expected, actual);
  const textOf = (lines: readonly string[]): string => lines.map((line) => visibleLine(line, onlySpacing)).join("\n");
  const [due, printed] = [textOf(expected), textOf(actual)];
  const changes = diffWordsWithSpace(due, printed, { maxEditLength: MOST_EDITS });
  const side = (text: string, foreign: "added" | "removed"): Markup => {
    if (text === "") return html`<i>nothing</i>`;
    const own = changes?.filter((change) => !change[foreign]);
    const marked = own?.map(({ value, added, removed }) => (added || removed ? html`<mark>${value}</mark>` : value));
    return html`<pre class="compared">${marked ?? text}</pre>`;
  };
  return html`<dt>Expected</dt><dd class="expected">${side(due, "added")}</dd>
    <dt>Yours</dt><dd class="actual">${side(printed, "removed")}${onlySpacing && "Only the spacing differs."}</dd>`;
}

export function transcriptBlock(evidence: TranscriptEvidence): Markup {
  const { inputs, piped, line, errors, before, ending, playback } = evidence;
  const given = piped && html`<dt>Input</dt><dd><pre class="compared">${givenLines(piped).join("\n")}</pre></dd>`;
  const context = before.map((line) => visibleLine(line)).join("\n");
  return html`<dl class="facts">${started(evidence)}${given}${inputs.length > 0 && typed(inputs)}
    ${line !== undefined && html`<dt>Line</dt><dd>The first difference is on line ${line}.</dd>`}
    ${context !== "" && html`<dt>After</dt><dd><pre class="compared quiet">${context}</pre></dd>`}
    ${comparison(evidence)}
    ${errors && html`<dt>Stderr</dt><dd><pre class="compared quiet">${errors.map(visible).join("\n")}</pre></dd>`}${ended(ending)}</dl>${replay(playback)}`;
}

export function screenBlock({ inputs, rows, ending, playback }: ScreenEvidence): Markup {
  return html`<dl class="facts">${typed(inputs)}
    <dt>Screen</dt><dd>${screen(rows.join("\n") || "(blank)")}</dd>${ended(ending)}</dl>${replay(playback)}`;
}

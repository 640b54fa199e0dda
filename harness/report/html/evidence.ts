/** Draws each kind of evidence. The class page runs this in the browser, so nothing in html/ may import from Node. */
import { describeValue } from "../../result/calls.ts";
import type { CanvasEvidence } from "../../result/canvas.ts";
import type {
  CallsEvidence,
  DiagnosticEvidence,
  Evidence,
  FaultsEvidence,
  SourceEvidence,
  TestsEvidence,
} from "../../result/evidence.ts";
import { canvasPanels, canvasSteps, type Panel } from "../canvas.ts";
import { callLine, evidenceLines } from "../evidence.ts";
import { listing } from "./code.ts";
import { chainDrawing, diagramDrawing, ringDrawing } from "./drawings.ts";
import { html, Markup } from "./markup.ts";
import { tableDrawing, treeDrawing } from "./structures.ts";
import { screenBlock, transcriptBlock } from "./terminal-evidence.ts";
import { growthPlot, visitsPlot } from "./visits-plot.ts";

const MOST_CALLS_SHOWN = 40;

function callsBlock({ calls, expected }: CallsEvidence): Markup {
  const shown = calls.slice(-MOST_CALLS_SHOWN);
  const skipped = calls.length - shown.length;
  return html`<dl class="facts"><dt>Calls</dt><dd>${skipped > 0 && html`<i>${skipped} earlier calls, then</i>`}
    <ol class="calls" start="${skipped + 1}">${shown.map((call) => html`<li><code>${callLine(call)}</code></li>`)}</ol></dd>
    ${expected !== undefined && html`<dt>Expected</dt><dd><code>${describeValue(expected, calls.at(-1)?.notation)}</code></dd>`}</dl>`;
}

function sourceBlock({ place, lines }: SourceEvidence): Markup {
  return html`<figure><figcaption>${place.file}, line ${place.line}</figcaption>${listing(lines, place.line)}</figure>`;
}

function diagnosticBlock({ place, message, code }: DiagnosticEvidence): Markup {
  return html`<figure>${place && html`<figcaption>${place.file}, line ${place.line}</figcaption>`}
    ${place && code !== undefined && listing([code], place.line)}<pre class="compared">${message}</pre></figure>`;
}

function faultsBlock({ faults }: FaultsEvidence): Markup {
  const rows = faults.map(({ sentence, caughtBy }) =>
    caughtBy === undefined
      ? html`<dt class="missed">✗ Missed</dt><dd>${sentence}</dd>`
      : html`<dt>✓ Caught</dt><dd class="quiet">${sentence} (by ${caughtBy})</dd>`,
  );
  return html`<dl class="facts">${rows}</dl>`;
}

function testsBlock({ failing }: TestsEvidence): Markup {
  const rows = failing.map(
    ({ name, reason }) =>
      html`<dt class="missed">✗ Test</dt><dd>${name}<pre class="compared quiet">${reason}</pre></dd>`,
  );
  return html`<dl class="facts">${rows}</dl>`;
}

/** Two pictures may differ only slightly, or only in colour, so each scene is given in words too. */
function panelBlock({ title, svg, width, text }: Panel): Markup {
  return html`<figure style="--width:${width}px"><figcaption>${title}</figcaption>${new Markup(svg)}
    ${text.length > 0 && html`<pre class="compared">${text.join("\n")}</pre>`}</figure>`;
}

function canvasBlock(evidence: CanvasEvidence): Markup {
  const steps = canvasSteps(evidence).map((step) => html`<li>${step}</li>`);
  const rows = canvasPanels(evidence).map((row) => html`<div class="scenes">${row.map(panelBlock)}</div>`);
  return html`<dl class="facts"><dt>Steps</dt><dd><ol class="calls">${steps}</ol></dd></dl>${rows}`;
}

export function evidenceBlock(evidence: Evidence): Markup {
  switch (evidence.kind) {
    case "transcript":
      return transcriptBlock(evidence);
    case "screen":
      return screenBlock(evidence);
    case "calls":
      return callsBlock(evidence);
    case "chain":
      return chainDrawing(evidence);
    case "ring":
      return ringDrawing(evidence);
    case "tree":
      return treeDrawing(evidence);
    case "table":
      return tableDrawing(evidence);
    case "growth":
      return growthPlot(evidence);
    case "diagram":
      return diagramDrawing(evidence);
    case "canvas":
      return canvasBlock(evidence);
    case "visits":
      return visitsPlot(evidence);
    case "source":
      return sourceBlock(evidence);
    case "diagnostic":
      return diagnosticBlock(evidence);
    case "faults":
      return faultsBlock(evidence);
    case "tests":
      return testsBlock(evidence);
    default:
      return html`<pre class="compared">${evidenceLines(evidence).join("\n")}</pre>`;
  }
}

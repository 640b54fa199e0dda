import type { Submission } from "../../assignment/submission.ts";
import type { WindowFault } from "../../canvas/fault.ts";
import { dataUri } from "../../canvas/pictures.ts";
import type { WindowSession } from "../../canvas/session.ts";
import type { CanvasEvidence, Drag, Scene } from "../../result/canvas.ts";
import type { Evidence } from "../../result/evidence.ts";

const MOST_SHAPES = 600;
const LARGEST_PICTURE = 256 * 1024;

/** What to show beside a window, or in its place. */
export interface CanvasView {
  readonly before?: Scene;
  readonly expected?: Scene;
  /** Its shapes are the window's own unless others are given. */
  readonly actual?: Partial<Scene>;
  /** The window's own log, and its last drag, are used unless others are given. */
  readonly steps?: readonly string[];
  readonly drag?: Drag;
  /** Pictures that the window never had, such as a file that the program saved, by the name that a shape gives. */
  readonly pictures?: Readonly<Record<string, Uint8Array>>;
}

/** A shape that was later drawn again just as it was cannot be seen. */
function trimmed({ shapes, rows }: Scene): Scene {
  const frontFirst = new Map(shapes.toReversed().map((shape) => [JSON.stringify(shape), shape]));
  return { shapes: [...frontFirst.values()].slice(0, MOST_SHAPES).reverse(), rows };
}

/** The window as it now is, beside what was expected, with every picture that is needed to draw both. */
export function canvasEvidence(window: WindowSession, view: CanvasView = {}): CanvasEvidence {
  const actual = trimmed({ shapes: window.shapes, rows: [], ...view.actual });
  const before = view.before && trimmed(view.before);
  const expected = view.expected && trimmed(view.expected);
  const shapes = [before, expected, actual].flatMap((scene) => scene?.shapes ?? []);
  const files = new Set(shapes.flatMap((shape) => (shape.kind === "image" ? [shape.file] : [])));
  const extra = new Map(Object.entries(view.pictures ?? {}));
  const pictures = [...files].flatMap((file) => {
    const bytes = extra.get(file) ?? window.picture(file);
    const uri = bytes !== undefined && bytes.length <= LARGEST_PICTURE ? dataUri(bytes) : undefined;
    return uri === undefined ? [] : [[file, uri] as const];
  });
  const drag = view.drag ?? window.lastDrag;
  return {
    kind: "canvas",
    steps: [...(view.steps ?? window.log)],
    ...(before && { before }),
    ...(expected && { expected }),
    actual,
    ...(drag && { drag }),
    pictures: Object.fromEntries(pictures),
  };
}

/** The student's line, or the compiler's message, behind a fault. Empty if neither is known. */
export function faultEvidence(submission: Submission, fault: WindowFault | undefined): Evidence[] {
  if (fault?.kind === "not-compiled") return fault.diagnostic ? [submission.quoteDiagnostic(fault.diagnostic)] : [];
  return fault !== undefined && "place" in fault && fault.place ? [submission.quote(fault.place)] : [];
}

/** What a program with a window has drawn. Coordinates are pixels from the canvas's top left corner. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, from its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Pen {
  /** As `#rrggbb`, or `#rrggbbaa` if it is not opaque, in lower case. */
  readonly colour: string;
  readonly lineWidth: number;
  /** `erase` paints the background's white. */
  readonly paint: "outline" | "fill" | "erase" | "invert";
}

/** A picture on the canvas. */
export interface ImageShape extends Box {
  readonly kind: "image";
  /** Its path from the working folder. A picture that was drawn from memory has a made-up name that starts `memory:`. */
  readonly file: string;
}

/** One thing that a program drew. */
export type Shape =
  | ImageShape
  | ({ readonly kind: "rect" | "oval" } & Box & Pen)
  /** Angles are in degrees, anticlockwise from three o'clock. */
  | ({ readonly kind: "arc"; readonly start: number; readonly extent: number } & Box & Pen)
  | ({ readonly kind: "line" | "polygon"; readonly points: readonly Point[] } & Pen)
  /** The point is the left end of the baseline. */
  | ({ readonly kind: "text"; readonly text: string; readonly size: number } & Point & Pen);

/** A press and a release of the mouse. In a click they are at one place. */
export interface Drag {
  readonly from: Point;
  readonly to: Point;
}

/** A canvas, as a report shows it. */
export interface Scene {
  /** Back to front. */
  readonly shapes: readonly Shape[];
  /** The same in fixed-width text, for reports that have no pictures. */
  readonly rows: readonly string[];
}

export interface CanvasEvidence {
  readonly kind: "canvas";
  /** What the user did, in words and in order. */
  readonly steps: readonly string[];
  /** The canvas just before the last step. */
  readonly before?: Scene;
  readonly expected?: Scene;
  readonly actual: Scene;
  /** The last step, if it was made with the mouse. It is drawn over each scene. */
  readonly drag?: Drag;
  /** A `data:` URI for each file that a shape names. One that could not be read is left out, and drawn as a crossed box. */
  readonly pictures: Readonly<Record<string, string>>;
}

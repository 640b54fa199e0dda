import path from "node:path";
import { UI } from "ecs100";

/** A square cut from a document. Its picture is a numbered file in the document's folder. */
export class Shred {
  static readonly SIZE = 40;

  readonly filename: string;
  private readonly id: number;

  /** The shred in the file dir/id.png. */
  constructor(dir: string, id: number) {
    this.filename = path.join(dir, `${id}.png`);
    this.id = id;
  }

  /** Draws it from this corner. */
  draw(left: number, top: number): void {
    UI.drawImage(this.filename, left, top, Shred.SIZE, Shred.SIZE);
  }

  /** Draws it from this corner, and outlines it in the pen's colour. */
  drawWithBorder(left: number, top: number): void {
    this.draw(left, top);
    UI.drawRect(left, top, Shred.SIZE, Shred.SIZE);
  }

  /** Its number, for tracing. */
  toString(): string {
    return `ID:${this.id}`;
  }
}

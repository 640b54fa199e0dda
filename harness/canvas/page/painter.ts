/** Paints a program's shapes on the page's canvas. */
import type { ImageShape, Shape } from "../../result/canvas.ts";

const USUAL_SIZE = { width: 800, height: 600 };
const LARGEST_SIDE = 4000;
const RADIANS_PER_DEGREE = Math.PI / 180;

function pathOf(shape: Exclude<Shape, { kind: "image" | "text" }>): Path2D {
  const path = new Path2D();
  if ("points" in shape) {
    for (const { x, y } of shape.points) path.lineTo(x, y);
    if (shape.kind === "polygon") path.closePath();
  } else if (shape.kind === "rect") {
    path.rect(shape.x, shape.y, shape.width, shape.height);
  } else {
    const [across, down] = [Math.abs(shape.width) / 2, Math.abs(shape.height) / 2];
    const { start, extent } = shape.kind === "arc" ? shape : { start: 0, extent: 360 };
    const [from, to] = [-start * RADIANS_PER_DEGREE, -(start + extent) * RADIANS_PER_DEGREE];
    if (shape.kind === "arc" && shape.paint === "fill") path.moveTo(shape.x + across, shape.y + down);
    path.ellipse(shape.x + across, shape.y + down, across, down, 0, from, to, extent > 0);
  }
  return path;
}

export class Painter {
  private readonly pictures = new Map<string, HTMLImageElement>();
  private readonly pen: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const pen = canvas.getContext("2d");
    if (pen === null) throw new Error("this browser has no canvas");
    this.pen = pen;
  }

  reset(): void {
    this.pictures.clear();
    this.resize(USUAL_SIZE);
    this.clear();
  }

  /** What has been drawn stays, as it does in a real window. */
  resize({ width, height }: { width: number; height: number }): void {
    const drawn = this.pen.getImageData(0, 0, this.canvas.width, this.canvas.height);
    const side = (length: number): number => Math.max(1, Math.min(length, LARGEST_SIDE));
    Object.assign(this.canvas, { width: side(width), height: side(height) });
    this.clear();
    this.pen.putImageData(drawn, 0, 0);
  }

  clear(): void {
    this.pen.fillStyle = "white";
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }

  async learn(pictures: Readonly<Record<string, string>>): Promise<void> {
    const loading = Object.entries(pictures).map(async ([file, src]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      this.pictures.set(file, image);
    });
    await Promise.allSettled(loading);
  }

  draw(shape: Shape): void {
    this.pen.save();
    if (shape.kind === "image") this.drawImage(shape);
    else this.drawInk(shape);
    this.pen.restore();
  }

  private drawInk(shape: Exclude<Shape, ImageShape>): void {
    const { pen } = this;
    const ink = shape.paint === "erase" || shape.paint === "invert" ? "white" : shape.colour;
    Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: Math.max(shape.lineWidth, 1) });
    if (shape.paint === "invert") pen.globalCompositeOperation = "difference";
    if (shape.kind === "text") {
      pen.font = `${shape.size}px sans-serif`;
      pen.fillText(shape.text, shape.x, shape.y);
      return;
    }
    const isSolid = shape.kind !== "line" && (shape.paint === "fill" || shape.paint === "erase");
    if (isSolid) pen.fill(pathOf(shape));
    // A line runs through the middles of pixels, or it would be blurred over two.
    pen.translate(0.5, 0.5);
    if (shape.paint !== "fill") pen.stroke(pathOf(shape));
  }

  /** A picture that cannot be read is a crossed box. */
  private drawImage({ file, x, y, width, height }: ImageShape): void {
    const picture = this.pictures.get(file);
    if (picture !== undefined) {
      this.pen.drawImage(picture, x, y, width || picture.width, height || picture.height);
      return;
    }
    this.pen.fillStyle = "white";
    this.pen.fillRect(x, y, width, height);
    this.pen.strokeRect(x, y, width, height);
    this.pen.stroke(new Path2D(`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`));
  }
}

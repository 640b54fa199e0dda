const FULL = 255;
const SHADING = 0.7;

/** A colour, with the methods and constants of java.awt.Color. Each part is from 0 to 255. */
export class Color {
  static readonly white: Color = new Color(255, 255, 255);
  static readonly lightGray: Color = new Color(192, 192, 192);
  static readonly gray: Color = new Color(128, 128, 128);
  static readonly darkGray: Color = new Color(64, 64, 64);
  static readonly black: Color = new Color(0, 0, 0);
  static readonly red: Color = new Color(255, 0, 0);
  static readonly pink: Color = new Color(255, 175, 175);
  static readonly orange: Color = new Color(255, 200, 0);
  static readonly yellow: Color = new Color(255, 255, 0);
  static readonly green: Color = new Color(0, 255, 0);
  static readonly magenta: Color = new Color(255, 0, 255);
  static readonly cyan: Color = new Color(0, 255, 255);
  static readonly blue: Color = new Color(0, 0, 255);

  static readonly WHITE: Color = Color.white;
  static readonly LIGHT_GRAY: Color = Color.lightGray;
  static readonly GRAY: Color = Color.gray;
  static readonly DARK_GRAY: Color = Color.darkGray;
  static readonly BLACK: Color = Color.black;
  static readonly RED: Color = Color.red;
  static readonly PINK: Color = Color.pink;
  static readonly ORANGE: Color = Color.orange;
  static readonly YELLOW: Color = Color.yellow;
  static readonly GREEN: Color = Color.green;
  static readonly MAGENTA: Color = Color.magenta;
  static readonly CYAN: Color = Color.cyan;
  static readonly BLUE: Color = Color.blue;

  private readonly rgb: number;
  private readonly alpha: number;

  /** One number alone is the three parts together, as `getRGB` gives them. `alpha` is the opacity. */
  constructor(red: number, green?: number, blue = 0, alpha = FULL) {
    this.alpha = Math.trunc(alpha);
    const parts = [red, green ?? 0, blue, ...(alpha === FULL ? [] : [alpha])];
    if (green !== undefined && !parts.every((part) => part >= 0 && part <= FULL)) {
      throw new RangeError(`Color parts must be from 0 to ${FULL}, and are ${parts.join(", ")}`);
    }
    this.rgb = (green === undefined ? red : (red << 16) | (green << 8) | blue) & 0xffffff;
  }

  getRed(): number {
    return this.rgb >> 16;
  }

  getGreen(): number {
    return (this.rgb >> 8) & FULL;
  }

  getBlue(): number {
    return this.rgb & FULL;
  }

  getAlpha(): number {
    return this.alpha;
  }

  /** As in Java, the opacity is in the top byte, which makes the number negative. */
  getRGB(): number {
    return this.rgb | (this.alpha << 24);
  }

  brighter(): Color {
    return this.scaled(1 / SHADING);
  }

  darker(): Color {
    return this.scaled(SHADING);
  }

  equals(other: unknown): boolean {
    return other instanceof Color && other.getRGB() === this.getRGB();
  }

  toString(): string {
    return `Color[r=${this.getRed()},g=${this.getGreen()},b=${this.getBlue()}]`;
  }

  private scaled(factor: number): Color {
    const scale = (part: number): number => Math.min(part * factor, FULL);
    return new Color(scale(this.getRed()), scale(this.getGreen()), scale(this.getBlue()));
  }
}

/** Makes the student's beads within one script, and knows them again. */
import { type Argument, CallFailed, Concluded, itemsOf, review, type Value } from "fairmark";
import type { NecklaceScript, StudentBead } from "./api.ts";
import { type Bead, COLOURS, isSame, nameOf } from "./model.ts";

export class BeadBox {
  readonly made = new Map<StudentBead, Bead>();
  private readonly stocked = new Map<StudentBead, Bead>();

  private constructor(
    private readonly script: NecklaceScript,
    /** The palette's own objects, since students compare colours with `==`. */
    private readonly colours: readonly Value[],
  ) {}

  static async open(script: NecklaceScript): Promise<BeadBox> {
    const colours = itemsOf(await script.statics("Palette").getColors()) ?? [];
    if (colours.length < COLOURS) {
      throw new Concluded(review(`Your Palette gives ${colours.length} colours, and the checks need ${COLOURS}.`));
    }
    for (const [index, colour] of colours.entries()) script.label(colour, `colour ${index + 1}`);
    return new BeadBox(script, colours);
  }

  colourOf({ rank }: Bead): Argument {
    return this.colours[rank - 1] ?? null;
  }

  /** Constructs beads together, which is quicker than one by one, for `make` to hand out. */
  async stock(beads: readonly Bead[]): Promise<void> {
    await Promise.all(beads.map(async (bead) => this.stocked.set(await this.construct(bead), bead)));
  }

  async make(bead: Bead): Promise<StudentBead> {
    const object = [...this.stocked].find(([, other]) => isSame(bead, other))?.[0] ?? (await this.construct(bead));
    this.stocked.delete(object);
    this.script.label(object, `[${nameOf(bead)}]`);
    this.made.set(object, bead);
    return object;
  }

  /** Which bead a result is: one that was made here, or a copy of one. */
  async identify(value: Value): Promise<Bead | undefined> {
    const object = this.script.as("Bead", value);
    if (object === undefined) return undefined;
    if (this.made.has(object)) return this.made.get(object);
    try {
      const [colour, size] = [await object.getColor(), await object.getSize()];
      return [...this.made.values()].find((bead) => bead.size === size && this.colourOf(bead) === colour);
    } catch (error) {
      if (error instanceof CallFailed) return undefined;
      throw error;
    }
  }

  private construct(bead: Bead): Promise<StudentBead> {
    return this.script.construct("Bead", this.colourOf(bead), bead.size);
  }
}

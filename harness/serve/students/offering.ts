/** One output folder, as students meet it: what is published in it, their tries, and what has been released. */
import fs from "node:fs";
import path from "node:path";
import { type Publication, publicationIn } from "../../kit/student/publish.ts";
import { releaseNumbers } from "../../store/releases.ts";
import { RESULTS_FOLDER, type Store } from "../../store/store.ts";
import { resultKeys } from "../../term/match-roster.ts";
import type { Roster, RosterPerson } from "../../term/roster.ts";
import type { Desk } from "../desk.ts";
import { ServedKit } from "./served-kit.ts";
import { Tries } from "./tries.ts";

const KITS = "kits";

/** Changes whenever a result is written. */
export function resultsStamp(store: Store): number | undefined {
  return fs.statSync(store.pathOf(RESULTS_FOLDER), { throwIfNoEntry: false })?.mtimeMs;
}

export class Offering {
  readonly store: Store;
  readonly tries: Tries;
  private opened: { readonly stamp: string; readonly kit: Promise<ServedKit> } | undefined;
  private matched: { roster: Roster; stamp: number | undefined; keys: ReadonlyMap<string, string> } | undefined;

  /** `name` is its part of an address. */
  constructor(
    readonly desk: Desk,
    readonly name: string,
  ) {
    this.store = desk.store;
    this.tries = new Tries(desk.store);
  }

  get publication(): Publication | undefined {
    return publicationIn(this.store);
  }

  get title(): string {
    return this.publication?.title ?? this.desk.title;
  }

  get isReleased(): boolean {
    return releaseNumbers(this.store).length > 0;
  }

  /** Kits that an earlier server unpacked. */
  clearOldKits(): void {
    this.tries.store.remove(KITS);
  }

  /** What is published now. */
  kit(): Promise<ServedKit> | undefined {
    const { publication } = this;
    if (publication === undefined) return undefined;
    const stamp = JSON.stringify(publication);
    if (this.opened?.stamp === stamp) return this.opened.kit;
    const root = path.resolve(this.tries.store.pathOf(KITS), publication.parcel);
    const kit = ServedKit.open(this.store, publication, root);
    this.opened = { stamp, kit };
    kit.catch(() => {
      this.opened = undefined;
    });
    return kit;
  }

  /** The key of this person's result. Undefined if they have none, or if there is any doubt. */
  keyOf(roster: Roster, { id }: RosterPerson): string | undefined {
    return this.keysFor(roster).get(id);
  }

  /** The name on the roster of the student who has this result. */
  nameOf(roster: Roster, key: string): string | undefined {
    const keys = this.keysFor(roster);
    return roster.people.find(({ id }) => keys.get(id) === key)?.name;
  }

  private keysFor(roster: Roster): ReadonlyMap<string, string> {
    const stamp = resultsStamp(this.store);
    if (this.matched?.roster !== roster || this.matched.stamp !== stamp) {
      this.matched = { roster, stamp, keys: resultKeys(roster, this.desk.index.results()) };
    }
    return this.matched.keys;
  }
}

/** An address names the assignment, so that it lasts when the server is given more folders. */
export function offeringsOf(desks: readonly Desk[]): Offering[] {
  return desks.map((desk, place) => {
    const namesakes = desks.slice(0, place).filter(({ assignment }) => assignment === desk.assignment).length;
    return new Offering(desk, namesakes === 0 ? desk.assignment : `${desk.assignment}~${namesakes + 1}`);
  });
}

/** published/, in an output folder: a kit for `serve` to hand out and to check uploads with. */
import { zipSync } from "fflate";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Settings } from "../../grading/settings.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import type { BinaryFile } from "../../result/source.ts";
import type { Store } from "../../store/store.ts";
import { inFolder } from "../runtime.ts";
import { type KitOptions, kitOf, type WrittenKit } from "./write.ts";

export const PUBLISHED = {
  about: "published/about.json",
  parcel: "published/assignment.zip",
  kit: "published/kit.zip",
  starter: "published/starter.zip",
} as const;

export interface Publication {
  readonly format: 1;
  readonly id: string;
  readonly title: string;
  /** In Markdown. */
  readonly brief: string;
  /** A hash of the checks and their files. */
  readonly parcel: string;
}

export function publicationIn(store: Store): Publication | undefined {
  return store.readJson<Publication>(PUBLISHED.about, 1);
}

function zipOf(folder: string, files: readonly BinaryFile[]): Uint8Array {
  return zipSync(Object.fromEntries(inFolder(folder, files).map(({ path, bytes }) => [path, bytes])));
}

/** A folder that has yet to be graded remembers `settings`, or else a first grading would charge nobody for lateness. */
export async function publishKit(
  assignment: Assignment,
  store: Store,
  options: KitOptions,
  settings?: Settings,
): Promise<WrittenKit> {
  const { id, title } = assignment;
  const other = publicationIn(store)?.id ?? id;
  if (other !== id)
    throw new InputError(`${store.folder} has ${other} published. Give ${id} another folder, with --out.`);
  const { files, parcel, starter, brief, summary } = await kitOf(assignment, options);
  await store.lockedAsItIs(async () => {
    const isUngraded = store.state.assignment === undefined && store.students().length === 0;
    if (settings && isUngraded) store.updateState({ remembered: settings.keep() });
    store.write(PUBLISHED.kit, zipOf(`${id}-kit`, files));
    if (starter.length > 0) store.write(PUBLISHED.starter, zipOf(id, starter));
    else store.remove(PUBLISHED.starter);
    store.write(PUBLISHED.parcel, parcel);
    // A running server goes by this file, so it is written last.
    store.writeJson(PUBLISHED.about, { format: 1, id, title, brief, parcel: hashOf([parcel]) } satisfies Publication);
  });
  return summary;
}

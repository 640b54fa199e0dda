/** comments.json: markers' comments on items and lines, and those that are saved for reuse. */
import { groupBy } from "../intake/layouts/layout.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import type { SavedComment, Wording } from "../result/result.ts";
import type { Place } from "../result/source.ts";
import type { Store } from "../store/store.ts";
import { keyOf } from "./sheet.ts";

export const COMMENTS_FILE = "comments.json";

export interface GivenComment {
  readonly id: string;
  readonly student: string;
  readonly item: string;
  /** Its own words, or the id of a saved comment. */
  readonly says: Wording | string;
  readonly place?: Place;
  readonly marker?: string;
  /** The hash of the submission that the marker saw, or NO_WORK. */
  readonly submission: string;
  /** The student's typed mark when the comment was given. Any later one already allows for the comment. */
  readonly after?: number;
}

export class Comments {
  private readonly byKey: ReadonlyMap<string, readonly GivenComment[]>;

  constructor(
    readonly saved: readonly SavedComment[] = [],
    readonly given: readonly GivenComment[] = [],
  ) {
    this.byKey = groupBy(given, keyOf);
  }

  on(student: string, item: string): readonly GivenComment[] {
    return this.byKey.get(keyOf({ student, item })) ?? [];
  }

  wordingOf({ says }: GivenComment): Wording | undefined {
    return typeof says === "string" ? this.saved.find(({ id }) => id === says) : says;
  }
}

interface CommentsFile extends Pick<Comments, "saved" | "given"> {
  readonly format: 1;
}

export function hashOfComments(store: Store): string | undefined {
  const bytes = store.read(COMMENTS_FILE);
  return bytes && hashOf([bytes]);
}

export function readComments(store: Store): Comments {
  if (!store.has(COMMENTS_FILE)) return new Comments();
  const { saved, given } = store.readJson<CommentsFile>(COMMENTS_FILE, 1) ?? {};
  if (Array.isArray(saved) && Array.isArray(given)) return new Comments(saved, given);
  throw new InputError(`${store.pathOf(COMMENTS_FILE)} is damaged. Restore it, or delete it to drop every comment.`);
}

export function saveComments(store: Store, { saved, given }: Pick<Comments, "saved" | "given">): void {
  const file: CommentsFile = { format: 1, saved, given };
  store.write(COMMENTS_FILE, `${JSON.stringify(file, null, 2)}\n`, { flush: true });
}

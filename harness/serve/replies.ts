/** What the desk tells a page. A student is always given by the name that the visitor knows them by. */
import type { Overview } from "../report/overview.ts";
import type { StudentResult } from "../report/student-view.ts";
import type { ScoreChange } from "../result/changes.ts";
import type { ItemResult, SavedComment } from "../result/result.ts";
import type { Requests } from "./requests.ts";

export interface ClassReply {
  readonly overview: Overview;
  readonly visitor: { readonly name: string; readonly isInstructor: boolean; readonly mustHideNames: boolean };
  /** The folders that the link opens. */
  readonly desks: readonly { readonly number: number; readonly title: string }[];
  /** Whether students are served too. */
  readonly hasRoster: boolean;
  /** Why nothing can be changed just now. */
  readonly trouble?: string;
}

export interface SavedReply extends SavedComment {
  /** How many students have it. */
  readonly uses: number;
}

/** By item. A version changes with anything that a marker of that item should know of. */
export type Versions = Readonly<Record<string, string>>;

export interface AppealReply {
  readonly id: string;
  readonly item: string;
  readonly text: string;
  /** The item's mark as the student saw it. */
  readonly earned: number;
  readonly answer?: { readonly by: string; readonly text: string };
}

export interface SubmissionReply {
  readonly appeals: readonly AppealReply[];
  readonly result: StudentResult;
  readonly versions: Versions;
  readonly saved: readonly SavedReply[];
}

export interface PresenceReply {
  readonly others: readonly { readonly name: string; readonly item: string }[];
  readonly versions: Versions;
}

/** An item that has changed since the page showed it, as it now is. */
export interface Clash {
  readonly student: string;
  readonly item: ItemResult;
  readonly version: string;
}

export interface ReleasedFall {
  readonly student: string;
  readonly released: number;
  readonly after: number;
}

export interface Refusal {
  readonly message: string;
  readonly clashes?: readonly Clash[];
  readonly falls?: readonly ReleasedFall[];
}

export interface UndoReply {
  readonly item: string;
  readonly students: readonly string[];
}

export interface GroupMember extends Pick<ItemResult, "earned" | "status"> {
  readonly student: string;
  readonly seen: string;
  readonly isMarked: boolean;
}

export interface Group {
  readonly id: string;
  readonly item: string;
  readonly message: string;
  readonly members: readonly GroupMember[];
}

export interface MarkerProgress {
  readonly name: string;
  /** Left out for a marker who has no link. */
  readonly link?: Omit<Requests["link"], "name"> & {
    readonly share: number;
    readonly waiting: number;
    /** How much of their share somebody else has marked. */
    readonly byOthers: number;
  };
  /** By item: how many marks they gave, their mean, and the mean of everybody else's. */
  readonly items: Readonly<Record<string, { readonly count: number; readonly mean: number; readonly others?: number }>>;
}

/** One person on the roster, in one folder. */
export interface RosterRow {
  readonly id: string;
  readonly name: string;
  readonly hasLink: boolean;
  /** The key of the result that their link shows, once it is released. */
  readonly student?: string;
  /** Their latest self-check. */
  readonly latest?: { readonly number: number; readonly marks?: Pick<StudentResult, "score" | "possible"> };
}

export interface RosterReply {
  readonly rows: readonly RosterRow[];
  /** The keys of the results that nobody's link shows. */
  readonly unmatched: readonly string[];
}

export interface PricesReply {
  readonly prices: Requests["regrade"]["prices"];
  /** `cost` is what the spec or the course's settings say. */
  readonly mistakes: readonly {
    readonly id: string;
    readonly hint: string;
    readonly cost: number | "share" | "item";
  }[];
  readonly checks: readonly {
    readonly name: string;
    readonly item: string;
    readonly title: string;
    readonly isWaivedByCourse: boolean;
  }[];
}

export interface JobReply {
  readonly done: number;
  readonly total: number;
  readonly remarks: readonly string[];
  /** One of these two is present once it has ended. */
  readonly moves?: readonly ScoreChange[];
  readonly failure?: string;
}

export interface ReleasesReply {
  readonly releases: readonly { readonly number: number; readonly at: string; readonly students: number }[];
  readonly unsettled: number;
  /** How many scores are not as the latest release has them. */
  readonly changed: number;
}

export interface DownloadReply {
  readonly name: string;
  readonly warnings: readonly string[];
}

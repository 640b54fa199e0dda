/** spec.json as its author writes it. spec-json.schema.json describes each key. */

import type { RandomOptions } from "../../probes/functions/call-at-random.ts";
import type { CallOptions } from "../../probes/functions/call-function.ts";
import type { Fairness } from "../../probes/inputs/domain.ts";
import type { MethodCheck } from "../../probes/sequences/class-subject.ts";
import type { WrittenClass } from "../../probes/sequences/sequences.ts";
import type { TargetOptions } from "../../probes/student-tests/targets.ts";
import type { SuiteTest } from "../../probes/suite/suite.ts";
import type { FollowOptions } from "../../probes/transcript/follow.ts";
import type { Audience } from "../../result/result.ts";

/** The text itself, or a file of the spec's that holds it. */
export type JsonContents = string | { readonly file: string };

/** What a check may set for itself, and the spec for all its checks. */
export interface JsonSettings
  extends Pick<
    FollowOptions,
    "tolerances" | "numberTolerance" | "exact" | "exitStatus" | "limits" | "seeds" | "clock"
  > {
  readonly filesGiven?: Readonly<Record<string, JsonContents>>;
}

export interface JsonCheck
  extends JsonSettings,
    Pick<FollowOptions, "args" | "stillWaiting" | "memory">,
    Pick<CallOptions, "returns" | "changes" | "forbid" | "require" | "keepsArguments" | "anyOrder" | "signOnly">,
    Pick<RandomOptions, "inputs" | "where" | "runs" | "growth">,
    Partial<Omit<TargetOptions, "limits">> {
  readonly $comment?: string;
  readonly id?: string;
  readonly title: string;
  readonly weight?: number;
  readonly audience?: Audience;
  readonly hint?: string;
  readonly transcript?: string;
  readonly transcriptFile?: string;
  readonly input?: JsonContents;
  readonly output?: JsonContents;
  readonly cases?: string;
  readonly suite?: string | readonly string[];
  readonly select?: string | readonly string[];
  readonly command?: string;
  readonly report?: string;
  readonly call?: string;
  readonly throws?: string | CallOptions["throws"];
  readonly random?: string;
  readonly method?: string;
  readonly format?: string;
  readonly ifFair?: boolean;
  readonly filesExpected?: Readonly<Record<string, JsonContents>>;
}

export interface JsonItem {
  readonly $comment?: string;
  readonly id: string;
  readonly title: string;
  readonly marks: number;
  readonly group?: string;
  readonly hint?: string;
  readonly manual?: boolean;
  readonly checks?: readonly JsonCheck[];
}

/** An input that the instructor has ruled out, and with `like`, every other of which that is true. */
export interface Unfair {
  readonly $comment?: string;
  readonly call?: string;
  readonly input?: string;
  readonly like?: string;
}

export interface JsonSpec extends JsonSettings {
  readonly id: string;
  readonly title: string;
  readonly total?: number;
  readonly languages?: readonly string[];
  readonly flags?: Readonly<Record<string, readonly string[]>>;
  readonly libraries?: Readonly<Record<string, readonly string[]>>;
  readonly functions?: Readonly<Record<string, string>>;
  readonly classes?: Readonly<Record<string, WrittenClass>>;
  readonly records?: Readonly<Record<string, string>>;
  readonly run?: string;
  readonly build?: string;
  readonly given?: string;
  readonly showEditLine?: boolean;
  readonly prompts?: readonly string[];
  readonly unfair?: readonly Unfair[];
  readonly items: readonly JsonItem[];
}

/** Text, or bytes in a form that JSON can carry. */
export type InlinedContents = string | { readonly base64: string };

/** One test of a suite, with all of the suite's files. */
export interface SuiteAction extends Pick<JsonCheck, "command" | "report"> {
  readonly suite: Readonly<Record<string, InlinedContents>>;
  readonly test: SuiteTest;
}

/** What is particular to a kind of check. */
export type Action =
  | SuiteAction
  | Omit<TargetOptions, "limits">
  | { readonly transcript: string }
  | ({ readonly call: string } & Omit<CallOptions, keyof Settings>)
  | ({ readonly random: string } & Omit<RandomOptions, keyof Settings>)
  | Omit<MethodCheck, keyof Settings>
  | ({ readonly format: string } & Fairness & Pick<RandomOptions, "runs"> & Pick<JsonSpec, "prompts">)
  | ({ readonly input: InlinedContents; readonly output?: InlinedContents; readonly literal?: boolean } & Pick<
      JsonSpec,
      "prompts"
    >);

/** What every kind shares. */
export interface Settings extends Omit<FollowOptions, "filesGiven" | "filesExpected"> {
  readonly filesGiven: Readonly<Record<string, InlinedContents>>;
  readonly filesExpected: Readonly<Record<string, InlinedContents>>;
}

/** All that decides a check's verdict: the spec's settings are folded in, and so is every file that it names. */
export type CheckInputs = Action & Settings;

export interface ResolvedCheck extends Pick<JsonCheck, "title" | "weight" | "audience" | "hint" | "transcriptFile"> {
  readonly id: string;
  readonly trial: CheckInputs;
}

/** A spec.json that has been checked, and needs no other file for its checks. Its bundle's code is this, as JSON. */
export interface ResolvedSpec
  extends Pick<
    JsonSpec,
    | "id"
    | "title"
    | "total"
    | "languages"
    | "flags"
    | "libraries"
    | "functions"
    | "classes"
    | "records"
    | "run"
    | "build"
    | "given"
    | "showEditLine"
    | "unfair"
  > {
  /** What every check is given. A recording that no check names yet gets this. */
  readonly usual: Pick<CheckInputs, "filesGiven" | "limits" | "seeds" | "clock">;
  readonly items: readonly (Omit<JsonItem, "hint" | "checks"> & { readonly checks: readonly ResolvedCheck[] })[];
}

/** One of the checks that a written check comes to. They share its weight. */
export interface Part {
  /** Left out where there is only ever one. */
  readonly name?: string;
  readonly action: Action;
  /** Its part of the weight, against the others'. The default is 1. */
  readonly share?: number;
  readonly isHidden?: boolean;
}

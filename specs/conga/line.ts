/** Builds and reads a student's list by whichever way works, so that one broken operation is not blamed on another. */
import {
  blocked,
  CallFailed,
  type Chain,
  type ChainLayout,
  Concluded,
  type Instance,
  learnChainLayout,
  readChain,
  review,
  type Scalar,
  type Script,
  type Verdict,
} from "fairmark";
import { areSame, type CongaApi, type CongaSubmission, namesIn } from "./api.ts";

export type List = Instance<CongaApi["List"]>;
type Builder = "append" | "prepend";

export interface Access {
  readonly builder: Builder;
  /** How the nodes are chained. Without it the list is read from its text, if that names the items. */
  readonly layout: ChainLayout | undefined;
  readonly textNamesItems: boolean;
  /** These come from the starter. One that is wrong before any insert is no witness to what an insert did. */
  readonly sizeWorks: boolean;
  readonly lastWorks: boolean;
}

const PROBE_NAMES = ["Pat", "Quin", "Rosa", "Sam"];

export async function buildList(script: Script<CongaApi>, builder: Builder, items: readonly Scalar[]): Promise<List> {
  const list = await script.create("List", typeof items[0] === "number" ? "int" : "string");
  const additions = (builder === "append" ? items : items.toReversed()).map((item) => [item]);
  await script.callEach(list, builder, additions);
  return list;
}

export async function readList(
  script: Script<CongaApi>,
  list: List,
  { layout, textNamesItems }: Access,
): Promise<Chain> {
  if (layout !== undefined) return readChain(await script.snapshot(list), layout);
  if (textNamesItems) return { items: namesIn(await list.output()), end: { kind: "end" } };
  throw new Concluded(review("The list's items could be read neither from its nodes nor from its text."));
}

/** What `look` gives on a freshly built list, or undefined if a call fails. */
export async function attempt<T>(
  submission: CongaSubmission,
  builder: Builder,
  items: readonly Scalar[],
  look: (list: List, script: Script<CongaApi>) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await submission.script(async (script) => look(await buildList(script, builder, items), script));
  } catch (error) {
    if (error instanceof CallFailed) return undefined;
    throw error;
  }
}

async function accessThrough(submission: CongaSubmission, builder: Builder): Promise<Access | undefined> {
  const probe = <T>(look: (list: List, script: Script<CongaApi>) => Promise<T>): Promise<T | undefined> =>
    attempt(submission, builder, PROBE_NAMES, look);
  const graph = await probe((list, script) => script.snapshot(list));
  if (graph === undefined) return undefined;
  return {
    builder,
    layout: learnChainLayout(graph, PROBE_NAMES),
    textNamesItems: areSame(namesIn(await probe((list) => list.output())), PROBE_NAMES),
    sizeWorks: (await probe((list) => list.getSize())) === PROBE_NAMES.length,
    lastWorks: (await probe((list) => list.getLast())) === PROBE_NAMES.at(-1),
  };
}

function isReadable(access: Access | undefined): access is Access {
  return access !== undefined && (access.layout !== undefined || access.textNamesItems);
}

/** The way into a student's list or, where there is none, the verdict for every check that needs one. */
export async function findAccess(submission: CongaSubmission): Promise<Access | Verdict> {
  try {
    const appending = await accessThrough(submission, "append");
    if (isReadable(appending) && appending.sizeWorks) return appending;
    const ways = [appending, await accessThrough(submission, "prepend")];
    const best = ways.find((way) => isReadable(way) && way.sizeWorks) ?? ways.find(isReadable) ?? ways.find(Boolean);
    if (best !== undefined) return best;
    // Neither way works. Building once more, outside `attempt`, raises the failure that is to be shown.
    await submission.script((script) => buildList(script, "append", PROBE_NAMES));
    return review("Adding items to the list worked at one time and not at another.");
  } catch (error) {
    if (error instanceof Concluded) return error.verdict;
    if (!(error instanceof CallFailed)) throw error;
    return blocked(`No list could be built to check this on: ${error.message}`, submission.evidenceOf(error.calls));
  }
}

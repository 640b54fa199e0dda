/** Some mistakes show in several items, and are known only from all the runs together. Each is charged to one. */
import { isFree } from "../mistakes.ts";
import type { Remark } from "./remark.ts";

/** What goes wrong after a DEL that takes the node out, and leaves the size as it was. */
const SIGNS_OF_STALE_SIZE = ["menu/offers", "art/frames", "capacity/room"];
const FOLLOWS_SIZE = /^(menu\/offers|art|capacity\/(room|limit|refusal)|delete\/last|bad-input\/not-offered)/;

export type Problem = Exclude<Remark, { kind: "fine" }>;

export interface Traced {
  readonly remarks: Remark[];
  /** Whether a fault that is found later comes of a mistake that has been charged. */
  explains(fault: Problem): boolean;
}

export function isCostly(remark: Remark): remark is Problem {
  return remark.kind === "fault" && !isFree(remark.observation);
}

/** A command that the menu holds back has been charged there, so it is judged by the turns at which it was on offer. */
function withoutHeldBack(remarks: readonly Remark[]): Remark[] {
  const tried = new Set(remarks.filter(({ wasHeldBack }) => !wasHeldBack).map(({ aspect }) => aspect));
  return remarks.filter(({ aspect, wasHeldBack }) => !wasHeldBack || !tried.has(aspect));
}

/** One sign alone is a mistake in that item. */
function signOfStaleSize(remarks: readonly Remark[]): Problem | undefined {
  const signs = SIGNS_OF_STALE_SIZE.flatMap((aspect) => {
    const faults = remarks.filter(isCostly).filter((fault) => fault.aspect === aspect);
    const isTooMany = ({ observation: { mistake }, followsDelete }: Problem): boolean =>
      followsDelete === true &&
      (aspect === "capacity/room" || mistake === "offered-too-soon" || mistake === "frame-count");
    return faults.every(({ followsDelete }) => followsDelete) ? (faults.find(isTooMany) ?? []) : [];
  });
  return signs.length > 1 ? signs[0] : undefined;
}

export function traceCauses(planned: readonly Remark[]): Traced {
  const remarks = withoutHeldBack(planned);
  const sign = signOfStaleSize(remarks);
  const comesOfSize = ({ aspect, followsDelete }: Remark): boolean =>
    sign !== undefined && followsDelete === true && FOLLOWS_SIZE.test(aspect);
  const explains = (fault: Problem): boolean => fault.wasHeldBack === true || comesOfSize(fault);
  if (sign === undefined) return { remarks, explains };
  const message = `After DEL the program acts as if the frame were still there. ${sign.observation.message}`;
  const observation = { ...sign.observation, mistake: "size-not-lowered", message };
  const excused = remarks.map(
    (remark): Remark => (comesOfSize(remark) ? { aspect: remark.aspect, kind: "fine" } : remark),
  );
  return { remarks: [...excused, { ...sign, aspect: "delete/removes", observation }], explains };
}

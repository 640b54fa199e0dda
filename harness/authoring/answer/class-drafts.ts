import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { CONSTRUCTOR, type WrittenClass } from "../../probes/sequences/sequences.ts";
import { listed } from "../../result/words.ts";
import { type Member, type Members, membersOf, methodsOf } from "./class-members.ts";
import type { Drafts, ItemDraft } from "./draft.ts";
import { fairInWords } from "./in-words.ts";
import { isConstructor, type ModelAnswer, mentions, reachedFrom } from "./model-answer.ts";
import { rulesInWords, statedRules } from "./promises.ts";

import { type Flaws, recordsOf, studyClass } from "./study-class.ts";

/** A class that another's methods use, such as a node, is part of how the answer works, unless a caller passes one. */
function assignedClasses(answer: ModelAnswer): string[] {
  const names = [...new Set(answer.routines.flatMap(({ owner }) => owner ?? []))];
  const offering = names.filter((name) => methodsOf(answer, name).some((it) => !isConstructor(it)));
  const isTaken = (name: string): boolean =>
    answer.routines.some(
      (it) => it.owner !== name && !it.isHelper && it.params.some(({ text }) => mentions(text, name)),
    );
  const isUsed = (name: string): boolean =>
    answer.routines.some(
      ({ owner = name, body }) => owner !== name && offering.includes(owner) && mentions(body, name),
    );
  const isSubclass = (name: string): boolean =>
    answer.classes.some((it) => it.name === name && it.bases.some((base) => offering.includes(base)));
  return names.filter((name) => (offering.includes(name) && (isTaken(name) || !isUsed(name))) || isSubclass(name));
}

function assumedOf(className: string, method: string, written: WrittenClass, members: Members["members"]): string[] {
  const nameOf = (id: string): string => (id === CONSTRUCTOR ? id : (members.get(id)?.routine.name ?? id));
  const saidOf = (id: string): string[] => {
    const { signature, inputs = {} } = members.get(id) ?? {};
    return (signature?.params ?? []).map((param) =>
      param.name in inputs
        ? `In ${nameOf(id)}, ${fairInWords([param], { inputs })}`
        : `In ${nameOf(id)}, ${param.name} is another new ${className}${written.fill ? `, filled by ${written.fill}` : ""}.`,
    );
  };
  const { builders = [], anyOrder, signOnly, methods } = written;
  const before = [...new Set([...builders, method])].map(nameOf);
  return [
    ...(method === Object.keys(methods)[0] ? saidOf(CONSTRUCTOR) : []),
    ...saidOf(method),
    ...(anyOrder?.includes(method) ? ["Its list may be in any order."] : []),
    ...(signOnly?.includes(method) ? ["Only the sign of the result counts."] : []),
    ...(builders.length > 0 ? [`It is tried after up to 7 calls of ${listed(before)}.`] : []),
  ];
}

async function classDraft(folder: string, answer: ModelAnswer, className: string): Promise<Drafts> {
  const fc = await import("fast-check");
  const assigned = methodsOf(answer, className);
  const found = await membersOf(answer, className);
  const [members, unchecked] = [new Map(found.members), new Map(found.unchecked)];
  const methods = (): [string, Member][] => [...members].filter(([id]) => id !== CONSTRUCTOR);
  const made = members.get(CONSTRUCTOR)?.routine;
  const study = (): Promise<WrittenClass | Flaws> | Flaws => {
    const isMute = methods().every(([, { signature }]) => signature.returns.kind === "none");
    if (!isMute && (made !== undefined || !assigned.some(isConstructor)))
      return studyClass(folder, answer, className, members);
    return new Map(
      methods().map(([id]) => [id, isMute ? "no method shows what it does" : `no ${className} can be made`]),
    );
  };

  if (made !== undefined && assigned.length === 1) unchecked.set(made, "its class has no method of its own to check");
  while (methods().length > 0) {
    const written = await study();
    if ("methods" in written) {
      const records = recordsOf(answer, className, members);
      const drafts = methods().map(
        ([method, { routine }]): ItemDraft => ({
          title: `${className}.${routine.name}`,
          subject: new ClassSubject(fc, { className, written, records, method }),
          routines: [routine, made ?? []].flat().flatMap((it) => reachedFrom(answer, it)),
          examples: [],
          random: { random: `${className}.${method}`, ...statedRules(answer, routine) },
          assumed: [...assumedOf(className, method, written, members), ...rulesInWords(statedRules(answer, routine))],
        }),
      );
      return { drafts, declared: { classes: { [className]: written }, records }, unchecked, assigned };
    }
    for (const [id, flaw] of written) {
      unchecked.set((members.get(id) as Member).routine, flaw);
      members.delete(id);
    }
  }
  return { drafts: [], declared: {}, unchecked, assigned };
}

/** `folder` holds the reference. */
export async function classDrafts(folder: string, answer: ModelAnswer): Promise<Drafts[]> {
  const all: Drafts[] = [];
  for (const className of assignedClasses(answer)) all.push(await classDraft(folder, answer, className));
  return all;
}

/** What a routine's comments and handout promise of its result, and what they leave open. */
import { type Type, typesIn } from "../../languages/types.ts";
import type { CodeRules } from "../../probes/functions/rules.ts";
import { listed } from "../../result/words.ts";
import { codeOf, type ModelAnswer, mentions, type Routine, reachedFrom } from "./model-answer.ts";

const THROWN = /\b(?:raise|throw(?: new)?)\s+(?:\w+(?:::|\.))*(\w+)\s*[(\n]/g;
const LEAVES_ORDER_OPEN = /\b(any|no particular|unspecified|arbitrary) order|order (does not|doesn't) matter/i;
const GIVES_A_SIGN =
  /\b(like|as) `?(strcmp|compareTo)|\bnegative\b[^.]*\b(zero|0)\b[^.]*\bpositive\b|<\s*0\b[^.]*>\s*0\b|\bpositive\b[^.]*\bnegative\b[^.]*\b(zero|0)\b|\bnegative\b[^.]*\bpositive\b[^.]*\b(zero|0)\b/i;
const NAMES_A_VALUE = /(?<![\w.])-?1\b/;
const SPARES_ARGUMENTS =
  /\b(not|n't|without|never) (chang|modif|mutat|alter)(e|y|ing|ying)? (the|its|your) (\w+ )?(list|array|input|argument|original)/i;
const LEAVES_TIES_OPEN = /\b(any|either|whichever) (one )?(of|may|will|is)\b|\barbitrar|\bunspecified/i;
const REQUIRES_RECURSION = /\bmust (be recursive|use recursion)/i;
/** What is banned runs to the end of its clause. */
const BANS =
  /\b(?:(?:do|may|must) not|don't|not allowed to|cannot) (?:use|call) (.*?)(?=[.;:](?:\s|$)|,? (?:but|except|unless|to|use|instead|on|in|for|as)\b|$)/gim;
const NAMED_CALL = /`\.?([A-Za-z][\w.]*)(?:\(\))?`|(\w+)\(\)|\b(sort|sorted)\b/g;
const STATES_ORDER = /order|sort|ascend|descend|alphabet|first|oldest|newest|largest|smallest|rank/i;
/** A field that is a set or a map, in Java or C++, and then in Python or TypeScript. */
const UNORDERED_FIELDS = [
  /(?:Map|Set|map|set)\s*<[^;=(]*>\s+(\w+)\s*[;={]/g,
  /(\w+)\s*(?::[^=\n]+)?=\s*(?:\{\}|(?:new )?(?:Map|Set|set|dict|defaultdict|Counter)\b)/g,
];

/** The class of exception that it throws, if that is one class and its comment names it. */
export function promisedException(answer: ModelAnswer, routine: Routine): string | undefined {
  const [thrown, other] = new Set([...codeOf(answer, routine).matchAll(THROWN)].map(([, name = ""]) => name));
  const isGeneral = thrown === "Error" || thrown === "Exception";
  return thrown !== undefined && other === undefined && !isGeneral && mentions(routine.doc, thrown)
    ? thrown
    : undefined;
}

export function saysAnyOrder({ doc }: Routine): boolean {
  return LEAVES_ORDER_OPEN.test(doc);
}

export function leavesTiesOpen({ doc }: Routine): boolean {
  return LEAVES_TIES_OPEN.test(doc);
}

/** A comparison, whose comment promises a sign and no particular number. */
export function promisesOnlyASign({ name, doc }: Routine): boolean {
  return /cmp|compar/i.test(`${name} ${doc}`) && GIVES_A_SIGN.test(doc) && !NAMES_A_VALUE.test(doc);
}

export function sparesArguments({ doc }: Routine): boolean {
  return SPARES_ARGUMENTS.test(doc);
}

/** What the task forbids or requires in so many words, as far as the answer itself keeps to it. */
export function statedRules(answer: ModelAnswer, routine: Routine): CodeRules {
  const code = codeOf(answer, routine);
  const banned = [...routine.doc.matchAll(BANS)].map(([, rest]) => rest).join(" ");
  const named = [...banned.matchAll(NAMED_CALL)].map(([, ...forms]) => forms.find(Boolean) ?? "");
  const calls = [...new Set(named)].filter((name) => !/^(print|input)/.test(name) && !mentions(code, name));
  const loops = (/^\s*(any |a )?loops?\b/.test(banned) && !/\b(for|while)\b/.test(code)) || undefined;
  const recurs = reachedFrom(answer, routine).some(({ name, body }) => mentions(body, name));
  return {
    ...((calls.length > 0 || loops) && { forbid: { calls: calls.length > 0 ? calls : undefined, loops } }),
    ...(recurs && REQUIRES_RECURSION.test(routine.doc) && { require: { recursion: true } }),
  };
}

export function rulesInWords({ forbid, require }: CodeRules): string[] {
  const banned = [...(forbid?.calls ?? []), ...(forbid?.loops ? ["loops"] : [])];
  return [
    ...(require ? ["It must be recursive."] : []),
    ...(banned.length > 0 ? [`The task forbids ${listed(banned)}.`] : []),
  ];
}

/** Whether a method lists what a set or a map holds, and nothing says in which order. */
export function listsInNoOrder(answer: ModelAnswer, routine: Routine, returns: Type): boolean {
  if (!typesIn(returns).some(({ kind }) => kind === "list" || kind === "any")) return false;
  const fields = UNORDERED_FIELDS.flatMap((form) => [...answer.code.matchAll(form)].map(([, name = ""]) => name));
  const walks = (field: string): boolean =>
    new RegExp(String.raw`\b${field}(\.(keys|keySet|values|items|entries|entrySet|begin)\(|\s*[)\]:]|\s+if\b)`).test(
      routine.body,
    );
  const isOrdered = STATES_ORDER.test(`${routine.name} ${routine.doc}`) || /\bsort/.test(codeOf(answer, routine));
  return saysAnyOrder(routine) || (!isOrdered && !/\b(len|sum)\(/.test(routine.body) && fields.some(walks));
}

/** What a routine's comments and handout promise of its result, and what they leave open. */
import { type Type, typesIn } from "../../languages/types.ts";
import { codeOf, type ModelAnswer, mentions, type Routine } from "./model-answer.ts";

const THROWN = /\b(?:raise|throw(?: new)?)\s+(?:\w+(?:::|\.))*(\w+)\s*[(\n]/g;
const LEAVES_ORDER_OPEN = /\b(any|no particular|unspecified|arbitrary) order|order (does not|doesn't) matter/i;
const GIVES_A_SIGN =
  /\b(like|as) `?(strcmp|compareTo)|\bnegative\b[^.]*\b(zero|0)\b[^.]*\bpositive\b|<\s*0\b[^.]*>\s*0\b|\bpositive\b[^.]*\bnegative\b[^.]*\b(zero|0)\b|\bnegative\b[^.]*\bpositive\b[^.]*\b(zero|0)\b/i;
const NAMES_A_VALUE = /(?<![\w.])-?1\b/;
const SPARES_ARGUMENTS =
  /\b(not|n't|without|never) (chang|modif|mutat|alter)(e|y|ing|ying)? (the|its|your) (\w+ )?(list|array|input|argument|original)/i;
const LEAVES_TIES_OPEN = /\b(any|either|whichever) (one )?(of|may|will|is)\b|\barbitrar|\bunspecified/i;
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

/** Whether a method lists what a set or a map holds, and nothing says in which order. */
export function listsInNoOrder(answer: ModelAnswer, routine: Routine, returns: Type): boolean {
  if (!typesIn(returns).some(({ kind }) => kind === "list" || kind === "any")) return false;
  const fields = UNORDERED_FIELDS.flatMap((form) => [...answer.code.matchAll(form)].map(([, name = ""]) => name));
  const walks = (field: string): boolean =>
    new RegExp(String.raw`\b${field}(\.(keys|keySet|values|items|entries|entrySet|begin)\(|\s*[)\]:]|\s+if\b)`).test(
      routine.body,
    );
  const isOrdered = STATES_ORDER.test(`${routine.name} ${routine.doc}`) || /\bsort/.test(codeOf(answer, routine));
  return saysAnyOrder(routine) || (!isOrdered && !/\blen\(/.test(routine.body) && fields.some(walks));
}

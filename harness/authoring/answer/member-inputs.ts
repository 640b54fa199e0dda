import type { Parameter } from "../../languages/types.ts";
import type { FairInputs } from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { guessFairInputs, oftenAmong } from "./fair-values.ts";
import { isConstructor, type ModelAnswer, type Routine, reachedFrom } from "./model-answer.ts";
import { statedBounds } from "./stated-bounds.ts";

const DENOMINATOR = /^(d|den|denom|denominator|bottom)$/i;
const REFUSES = /\b(raise|throw)\b/;
const CALENDAR: FairInputs = {
  year: { min: 1900, max: 2100, often: ["1900", "2000", "2023", "2024"] },
  month: { min: 1, max: 12, often: ["2", "12"] },
  day: { min: 1, max: 31, often: ["1", "28", "29", "30", "31"] },
  hour: { min: 0, max: 23, often: ["0", "12", "23"] },
  minute: { min: 0, max: 59, often: ["0", "59"] },
  second: { min: 0, max: 59, often: ["0", "59"] },
};

/** The fields of a date or a time, if the constructor takes several and nothing else says how far they go. */
function onTheCalendar({ body, doc }: Routine, inputs: FairInputs): FairInputs {
  const known = Object.keys(inputs).filter(
    (name) => name.replace(/s$/, "") in CALENDAR && inputs[name]?.min !== undefined,
  );
  if (known.length < 2 || /%|\//.test(body)) return inputs;
  const entries = known.map((name) => {
    const usual = CALENDAR[name.replace(/s$/, "")] ?? {};
    // A constructor that refuses the 30th of February rules out by itself what is no date.
    const fair = name === "day" && !REFUSES.test(body) ? { min: 1, max: 28 } : usual;
    const { min = fair.min ?? 0, max = fair.max ?? 0 } = statedBounds(doc, name, false, []);
    return [name, { min, max, ...oftenAmong((usual.often ?? []).map(Number), "int", min, max) }];
  });
  return { ...inputs, ...Object.fromEntries(entries) };
}

/** A size that is seldom reached hides what happens when the object is full, and a fraction over 0 has no one meaning. */
function forConstructor(routine: Routine, guessed: FairInputs): FairInputs {
  const inputs = onTheCalendar(routine, guessed);
  const isFraction = Object.keys(inputs).some((it) => DENOMINATOR.test(it));
  const entries = Object.entries(inputs).map(([name, fair]) => {
    if (fair.alphabet !== undefined) return [name, { minLength: 1, ...fair }];
    if (fair.min === undefined) return [name, fair];
    if (/cap|size|limit|max|^[nk]$/i.test(name) && !isFraction) return [name, { min: 1, max: 5 }];
    return [name, isFraction && !REFUSES.test(routine.body) ? { min: 1, max: fair.max } : fair];
  });
  return Object.fromEntries(entries);
}

/** A value that is kept in a field meets its boundaries in other methods, so those are read as if they stood in this one. */
function withUsesOfFields(answer: ModelAnswer, routine: Routine): Routine {
  const { head, body, params, owner } = routine;
  const reached = reachedFrom(answer, routine);
  const tests = params.flatMap(({ name }) => {
    const stores = new RegExp(String.raw`(\w+)(?:\s*=\s*${name}\s*(?:;|$)|[({]${name}[)}]\s*(?:,|$))`, "gm");
    const fields = [...`${head.replace(/^[^)]*/, "")}\n${body}`.matchAll(stores)].map(([, field]) => field);
    const kept = `\\b(?:${[name, ...fields].join("|")})`;
    const test = new RegExp(
      String.raw`${kept}\s*([<>]=?)\s*(-?[\d.]+)|\b(?:min|max)\((?:\w+\.)?${kept},\s*([\d.]+)\)`,
      "g",
    );
    return answer.routines.flatMap((other) =>
      [...(other.owner === owner && other !== routine ? other.body.matchAll(test) : [])]
        .filter(([, , bound, limit]) => reached.includes(other) || Number(bound ?? limit) > 3)
        .map(([, sign = ">", bound, limit]) => `if (${name} ${sign} ${bound ?? limit})`),
    );
  });
  return { ...routine, body: [body, ...tests].join("\n") };
}

export function guessMemberInputs(
  answer: ModelAnswer,
  routine: Routine,
  params: readonly Parameter[],
  examples: readonly Input[],
): FairInputs {
  const { inputs } = guessFairInputs(answer, withUsesOfFields(answer, routine), params, examples);
  return isConstructor(routine) ? forConstructor(routine, inputs) : inputs;
}

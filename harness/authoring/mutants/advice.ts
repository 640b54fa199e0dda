/** Puts what the mutants showed into words. */
import type { Mutant } from "../../languages/mutation/mutants.ts";
import { diffLines } from "../../result/diff-lines.ts";
import { counted, listed } from "../../result/words.ts";
import type { DoubleCharge, MutantReport, Survivor } from "./try-mutants.ts";

export interface Advice {
  readonly label: "mutants" | "survived" | "twice";
  readonly sentence: string;
  readonly details: readonly string[];
}

function placeOf({ file, line, function: name }: Mutant): string {
  return `${file}, line ${line}${name === undefined ? "" : `, in ${name}`}`;
}

function summaryOf({ language, total, caught, unjudged, survivors }: MutantReport): Advice {
  const untried = total - caught - unjudged - survivors.length;
  const sentences = [
    `The checks catch ${caught} of ${counted(caught + survivors.length, "mutant")} of the ${language} reference.`,
    unjudged > 0 && `Another ${unjudged} could not be built or run.`,
    untried > 0 && `Time ran out with ${untried} untried; --seconds gives more.`,
  ];
  const sentence = total === 0 ? `The ${language} reference has no mutants.` : sentences.filter(Boolean).join(" ");
  return { label: "mutants", sentence, details: [] };
}

function survivorAdvice({ mutant, difference }: Survivor): Advice {
  const verdict = difference ?? ["No input was found that tells it from the reference. It may be equivalent."];
  return { label: "survived", sentence: placeOf(mutant), details: [...diffLines(mutant), ...verdict] };
}

/** One example stands for all the mutants of a function that are charged in the same items. */
function doubleChargeAdvice(charges: readonly DoubleCharge[]): Advice[] {
  const keyOf = ({ mutant, items }: DoubleCharge): string => `${mutant.function} ${items}`;
  const keys = charges.map(keyOf);
  return charges.flatMap((charge, index) => {
    if (keys.indexOf(keyOf(charge)) !== index) return [];
    const { mutant, items } = charge;
    const count = counted(keys.filter((key) => key === keyOf(charge)).length, "mutant");
    const which = items.length === 1 ? "which is" : "which are";
    const sentence = `${count} of ${mutant.function} lost marks in ${listed(items)}, ${which} not about ${mutant.function}.`;
    return { label: "twice", sentence, details: [placeOf(mutant), ...diffLines(mutant)] };
  });
}

export function adviceOn(report: MutantReport): Advice[] {
  const provenFirst = report.survivors.toSorted((a, b) => Number(!a.difference) - Number(!b.difference));
  return [summaryOf(report), ...provenFirst.map(survivorAdvice), ...doubleChargeAdvice(report.doubleCharges)];
}

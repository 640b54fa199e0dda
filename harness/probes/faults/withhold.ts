/**
 * Tests that run on the reference can read it, and put it in their names and messages, or in a compiler's. So what is
 * told of such a run is in our words, or is a quotation from the student's own files or from a run without it.
 */
import type { Repair } from "../../languages/language.ts";
import type { TestUnit } from "../../languages/test-runner.ts";
import type { SourceFile } from "../../result/source.ts";
import type { FaultReport } from "./report.ts";

const UNNAMED = "one of your tests";
const LONGEST_NAME = 200;
/** Each quotation is a search of the student's code. */
const MOST_QUOTED = 200;
const REASONS: Readonly<Record<TestUnit["outcome"], string>> = {
  passed: "",
  failed: "it failed on the reference, where its message is not shown",
  crashed: "it crashed on the reference, where its message is not shown",
  skipped: "it was skipped",
  unsure: "it could not be given correct code",
  unsupported: "something",
};

/** The longest run of the name's words that is in `code`. It is one run, since several could spell anything. */
export function quotation(name: string, code: string): string {
  const start = name.slice(0, LONGEST_NAME);
  const words = [...start.matchAll(/[\p{L}\p{N}_]+/gu)];
  let longest = "";
  for (const [index, first] of words.entries()) {
    for (const last of words.slice(index)) {
      const run = start.slice(first.index, last.index + last[0].length);
      if (run.length <= longest.length) continue;
      if (!code.includes(run)) break;
      longest = run;
    }
  }
  return longest || UNNAMED;
}

function withheldRepair({ diagnostic: { place }, ...repair }: Repair): Repair {
  return { ...repair, diagnostic: { message: "this does not compile with the reference", ...(place && { place }) } };
}

/** `report` is of a run on the reference. `own` has the same tests on the student's own class, if they were run there. */
export function withheld(report: FaultReport, files: readonly SourceFile[], own: readonly TestUnit[]): FaultReport {
  const code = files.map(({ text }) => text).join("\n");
  const ownUnits = new Map(own.map((unit) => [unit.name, unit]));
  let quoted = 0;
  const nameOf = (name: string): string => {
    if (ownUnits.has(name)) return name;
    return quoted++ < MOST_QUOTED ? quotation(name, code) : UNNAMED;
  };
  const reasonOf = ({ name, outcome, reason }: TestUnit): string => {
    const same = ownUnits.get(name);
    if (same?.outcome === outcome) return same.reason;
    const reachedStub = report.repairs.some((repair) => reason === `${repair.name} does not compile`);
    return reachedStub ? reason : REASONS[outcome];
  };
  return {
    kind: "ran",
    caughtBy: new Map([...report.caughtBy].map(([fault, name]) => [fault, nameOf(name)])),
    units: report.units.map((unit) => ({ ...unit, name: nameOf(unit.name), reason: reasonOf(unit) })),
    repairs: report.repairs.map(withheldRepair),
    // It gives only a line of the student's, and what that needs.
    partlyUnsupported: report.partlyUnsupported,
  };
}

/** Reads a term.json, and holds it against the term's assignments. */
import path from "node:path";
import type { JsonPath, JsonSource } from "../assignment/schema-errors.ts";
import { checkSchema, problemAt, readJsonFile, suggestion } from "../assignment/schema-errors.ts";
import { folded } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import type { GradedAssignment } from "./folder.ts";
import schema from "./term.schema.json" with { type: "json" };

const SYNONYMS = {
  name: ["title"],
  drop: ["dropLowest"],
  drops: ["dropLowest"],
  keep: ["neverDrop"],
  freeLateDays: ["lateDays"],
  slipDays: ["lateDays"],
  graceDays: ["lateDays"],
  days: ["budget"],
  free: ["budget"],
  total: ["budget"],
  max: ["mostPerAssignment"],
  perAssignment: ["mostPerAssignment"],
};

export interface LateDaysRule {
  readonly budget: number;
  readonly mostPerAssignment?: number;
  readonly except?: readonly string[];
  /** Students' own budgets. */
  readonly students?: Readonly<Record<string, number>>;
}

/** term.schema.json describes each. */
export interface TermSettings {
  readonly title?: string;
  readonly roster?: string;
  readonly weights?: Readonly<Record<string, number>>;
  readonly dropLowest?: number;
  readonly neverDrop?: readonly string[];
  readonly lateDays?: LateDaysRule;
  readonly behindBelowPercent?: number;
  readonly columns?: Readonly<Record<string, string>>;
  readonly ignore?: readonly string[];
  /** The file that they were read from, so that an error can give its line. */
  readonly source?: JsonSource;
}

/** An assignment, with what the settings say of it. */
export interface Assignment extends GradedAssignment {
  readonly weight: number;
  readonly mayDrop: boolean;
  readonly takesLateDays: boolean;
  readonly column: string | undefined;
}

export async function readTermSettings(file: string): Promise<TermSettings> {
  const source = readJsonFile(file);
  const { lateDays } = (source.value ?? {}) as { lateDays?: unknown };
  if (typeof lateDays === "number") throw problemAt(source, ["lateDays"], `write { "budget": ${lateDays} }`);
  const written = await checkSchema<TermSettings>(schema, source, SYNONYMS);
  const roster = written.roster && path.resolve(path.dirname(file), written.roster.replaceAll("\\", "/"));
  return { ...written, roster, source };
}

export function settingsProblem({ source }: TermSettings, place: JsonPath, problem: string): InputError {
  return source ? problemAt(source, place, problem) : new InputError(`${place.join(".")}: ${problem}`);
}

/** Every name of an assignment that the settings use outside `weights`, with its place. */
function namesUsed({ neverDrop = [], lateDays, columns = {} }: TermSettings): [JsonPath, string][] {
  return [
    ...neverDrop.map((name, index): [JsonPath, string] => [["neverDrop", index], name]),
    ...(lateDays?.except ?? []).map((name, index): [JsonPath, string] => [["lateDays", "except", index], name]),
    ...Object.keys(columns).map((name): [JsonPath, string] => [["columns", name], name]),
  ];
}

/** The weights may name assignments that are still to come. Any other name must be theirs, or one of `assignments`. */
export function withSettings(
  assignments: readonly GradedAssignment[],
  settings: TermSettings,
  warnings: string[],
  isUnderWay = false,
): Assignment[] {
  const { weights, neverDrop = [], lateDays, columns = {} } = settings;
  const called = (name: string): GradedAssignment | undefined =>
    assignments.find((it) => folded(it.name) === folded(name)) ??
    assignments.find((it) => folded(it.title) === folded(name));
  const toCome = Object.keys(weights ?? {}).filter((name) => called(name) === undefined);
  for (const [place, name] of namesUsed(settings)) {
    if ((isUnderWay && weights === undefined) || called(name) !== undefined || toCome.includes(name)) continue;
    const known = [...assignments.map((it) => it.name), ...toCome];
    throw settingsProblem(settings, place, `the term has no assignment \`${name}\`${suggestion(name, known)}`);
  }
  if (toCome.length > 0) warnings.push(`The totals leave out ${listed(toCome, 30)}, for which no folder was given.`);

  return assignments.map((assignment) => {
    const isIt = (name: string): boolean => called(name) === assignment;
    const [weighed, twice] = Object.entries(weights ?? {}).filter(([name]) => isIt(name));
    if (weights !== undefined && weighed === undefined) {
      const others = toCome.length > 0 ? ` No folder goes by ${listed(toCome.map((name) => `\`${name}\``))}.` : "";
      throw settingsProblem(
        settings,
        ["weights"],
        `has no weight for \`${assignment.name}\`. Give it one, or 0.${others}`,
      );
    }
    if (twice) throw settingsProblem(settings, ["weights", twice[0]], `is a second weight for \`${assignment.name}\``);
    return {
      ...assignment,
      weight: assignment.possible > 0 ? (weighed?.[1] ?? assignment.possible) : 0,
      mayDrop: !neverDrop.some(isIt),
      takesLateDays: !lateDays?.except?.some(isIt),
      column: Object.entries(columns).find(([name]) => isIt(name))?.[1],
    };
  });
}

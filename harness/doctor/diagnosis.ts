/** What to do about a part that does not work. */
export interface Mend {
  /** Debian's names. */
  readonly packages?: readonly string[];
  readonly command?: string;
}

export interface Diagnosis {
  readonly part: string;
  /** `limited`: grading works, with a weaker promise. */
  readonly state: "works" | "limited" | "broken";
  readonly detail: string;
  readonly mend?: Mend;
}

/** One command line for all that can be mended by a command, or undefined if nothing can. */
export function mendingCommand(diagnoses: readonly Diagnosis[]): string | undefined {
  const packages = new Set(diagnoses.flatMap(({ mend }) => mend?.packages ?? []));
  const install = packages.size > 0 ? [`sudo apt-get install ${[...packages].join(" ")}`] : [];
  const commands = new Set([...install, ...diagnoses.flatMap(({ mend }) => mend?.command ?? [])]);
  return commands.size > 0 ? [...commands].join(" && ") : undefined;
}

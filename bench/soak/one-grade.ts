/** The same work gets the same grade, whatever the jobs, the order, the load and the instructor's settings. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { type Claim, differing, hasError, type Results, type Setting, type Workshop } from "./workshop.ts";

const MANY_JOBS = 8;
const ORDER_PREFIX = /^\d+-/;

function oddSetting(workshop: Workshop): Setting {
  const traps = workshop.folder({ "sitecustomize.py": "raise SystemExit(9)\n", iostream: "#error\n" });
  const temporary = path.join(workshop.folder(), "a long name, with spaces and an é");
  fs.mkdirSync(temporary, { mode: 0o755 });
  const env = {
    LC_ALL: "tr_TR.ISO-8859-9",
    TZ: "Pacific/Kiritimati",
    TERM: "dumb",
    COLUMNS: "20",
    FORCE_COLOR: "1",
    NODE_OPTIONS: "--stack-trace-limit=0",
    PYTHONPATH: traps,
    PYTHONOPTIMIZE: "2",
    CPLUS_INCLUDE_PATH: traps,
    JAVA_TOOL_OPTIONS: "-Xmx1m -Duser.language=tr",
    TMPDIR: temporary,
  };
  return { env, wrapper: ["sh", "-c", 'umask 077; ulimit -S -s 4096; exec "$@"', "sh"] };
}

/** Students are graded by name, so a number before each name changes the order. */
function shuffled(workshop: Workshop, folders: readonly string[]): string {
  const copy = workshop.folder();
  for (const folder of folders) {
    const name = `${Math.floor(workshop.random() * 1000)}-${path.basename(folder)}`;
    fs.cpSync(folder, path.join(copy, name), { recursive: true });
  }
  return copy;
}

/** Each bit of `run` switches one condition, so that eight runs meet every combination. */
async function gradeUnder(workshop: Workshop, run: number, spec: string, folders: readonly string[]): Promise<Results> {
  const [hasManyJobs, isOdd, isBusy] = [run & 1, (run ^ (run >> 1)) & 1, (run ^ (run >> 2)) & 1];
  const spin = (): ReturnType<Workshop["start"]> => workshop.start(["sha256sum", "/dev/zero"]);
  const spinners = isBusy ? Array.from({ length: os.availableParallelism() }, spin) : [];
  try {
    const args = [spec, shuffled(workshop, folders), "--jobs", String(hasManyJobs ? MANY_JOBS : 1)];
    const results = await workshop.resultsOf(args, isOdd ? oddSetting(workshop) : {});
    return new Map([...results].map(([name, result]) => [name.replace(ORDER_PREFIX, ""), result]));
  } finally {
    for (const { child } of spinners) child.kill("SIGKILL");
  }
}

async function compareRuns(workshop: Workshop, spec: string, folders: readonly string[], runs: number): Promise<Claim> {
  const first = await gradeUnder(workshop, 0, spec, folders);
  const errors = [...first.values()].filter(hasError).length;
  const differences: string[] = [];
  for (let run = 1; run < runs; run++) {
    const results = await gradeUnder(workshop, run, spec, folders);
    for (const name of differing(first, results)) {
      const kept = fs.mkdtempSync(path.join(os.tmpdir(), "soak-difference-"));
      fs.writeFileSync(path.join(kept, "first.json"), JSON.stringify(first.get(name), null, 1));
      fs.writeFileSync(path.join(kept, "other.json"), JSON.stringify(results.get(name) ?? null, null, 1));
      differences.push(`\n         ${name}, run ${run + 1}: ${kept}`);
    }
  }
  return {
    holds: first.size === folders.length && errors === 0 && differences.length === 0,
    counts: `${first.size} graded, ${runs} runs, ${errors} errors, ${differences.length} differences${differences.join("")}`,
  };
}

export async function* oneGrade(
  workshop: Workshop,
  { runs, classes, students }: { runs: number; classes?: readonly string[]; students?: number },
): AsyncGenerator<Claim> {
  const samples = path.join(packageRoot, "submissions");
  for (const assignment of classes ?? fs.readdirSync(samples)) {
    const entries = fs.readdirSync(path.join(samples, assignment), { withFileTypes: true });
    const folders = entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => path.join(samples, assignment, name));
    const { holds, counts } = await compareRuns(workshop, assignment, folders.slice(0, students), runs);
    yield { holds, counts: `${assignment}: ${counts}` };
  }
}

/** The program prints what its stray pointers hold and find, so any change in its memory changes the evidence. */
export async function* danglingPointer(workshop: Workshop, runs: number): AsyncGenerator<Claim> {
  yield compareRuns(workshop, workshop.greeter(2), [path.join(packageRoot, "bench", "soak", "dangling")], runs);
}

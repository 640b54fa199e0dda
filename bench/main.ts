/** Measures fairmark beside other ways to do the same work, and prints a Markdown table. docs/speed.md has the method. */
import yargs from "yargs";
import { messageOf } from "../harness/result/errors.ts";
import { describeMachine } from "./table/machine.ts";
import { Rows } from "./table/rows.ts";
import type { Line } from "./table/targets.ts";
import { Workshop } from "./table/workshop.ts";

const ROWS = [
  "dialogue",
  "pauses",
  "floor",
  "piped",
  "suite",
  "functions",
  "cpp",
  "java",
  "typescript",
  "regrade",
  "jobs",
  "help",
  "scale",
  "uploads",
] as const;
const HEADINGS = ["Work", "fairmark", "Beside", "Measured", "Target", "Reached"];
const MS_PER_MINUTE = 60_000;
const INTERRUPTED_STATUS = 130;

function printCells(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printLine({ work, ours, beside, measured, target, isReached }: Line): void {
  printCells([work, ours, beside, measured, target, isReached ? "yes" : "**no**"]);
}

const options = yargs(process.argv.slice(2))
  .scriptName("npm run bench --")
  .option("rows", { type: "string", array: true, choices: ROWS, describe: "the rows to measure; all by default" })
  .option("scale", { type: "number", default: 1, describe: "the share of each class to grade, for a quick look" })
  .check(({ scale }) => (scale > 0 && scale <= 1) || "--scale takes a number above 0, and at most 1.")
  .example("$0 --rows cpp help --scale 0.1", "two rows, on a tenth of the submissions")
  .epilogue("Exits with 0 when every row was measured, whether or not it reached its target.")
  .version(false)
  .strict()
  .parseSync();

const workshop = new Workshop(options.scale);
process.on("exit", () => workshop.dispose());
process.on("SIGINT", () => process.exit(INTERRUPTED_STATUS));

const rows = new Rows(workshop);
const machine = await describeMachine();
printCells(HEADINGS);
printCells(HEADINGS.map(() => "---"));
for (const name of options.rows ?? ROWS) {
  try {
    for (const line of await rows[name]()) printLine(line);
  } catch (error) {
    printCells([name, "", "", "not measured", "", "**no**"]);
    console.error(`${name}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
console.log(`\n${machine} The run took ${(performance.now() / MS_PER_MINUTE).toFixed(1)} minutes.`);
if (options.scale < 1)
  console.log(`Scaled down to ${options.scale}, where start-up weighs more than it does in a class.`);

// Repeats the long claims of docs/sandbox.md with the real command, and prints its counts. Exits 1 if one fails.
import yargs from "yargs";
import { endlessLoops, manySubmissions } from "./soak/costs.ts";
import { fullDisk, interruptions, twoAtOnce } from "./soak/mishaps.ts";
import { danglingPointer, oneGrade } from "./soak/one-grade.ts";
import { type Claim, Workshop } from "./soak/workshop.ts";

const PARTS = ["one-grade", "dangling", "loops", "kills", "together", "full-disk", "many"] as const;

const options = await yargs(process.argv.slice(2))
  .scriptName("npm run soak --")
  .option("only", { type: "string", array: true, choices: PARTS, default: [...PARTS], describe: "the parts to run" })
  .option("runs", { type: "number", default: 20, describe: "gradings of each class, and pairs of runs at once" })
  .option("classes", { type: "string", array: true, describe: "sample classes", defaultDescription: "all" })
  .option("students", { type: "number", describe: "how many of each sample class", defaultDescription: "all" })
  .option("kills", { type: "number", default: 30, describe: "interrupted gradings" })
  .option("submissions", { type: "number", default: 3_000, describe: "the size of the large class" })
  .option("seed", { type: "number", default: 1, describe: "for the orders and the moments" })
  .example("$0 --runs 4 --classes conga --students 3 --kills 6 --submissions 200", "a few minutes' worth")
  .version(false)
  .strict()
  .parseAsync();

const workshop = new Workshop(options.seed);
const parts: Record<(typeof PARTS)[number], () => AsyncGenerator<Claim>> = {
  "one-grade": () => oneGrade(workshop, options),
  dangling: () => danglingPointer(workshop, options.runs),
  loops: () => endlessLoops(workshop),
  kills: () => interruptions(workshop, options.kills),
  together: () => twoAtOnce(workshop, options.runs),
  "full-disk": () => fullDisk(workshop),
  many: () => manySubmissions(workshop, options.submissions),
};

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
for (const part of options.only) {
  for await (const { holds, counts } of parts[part]()) {
    console.log(`${holds ? "holds" : "FAILS"}  ${part.padEnd(10)} ${counts}`);
    if (!holds) process.exitCode = 1;
  }
}

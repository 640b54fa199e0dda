/** The program that an exported autograder's scripts start: `prove`, or `grade <seconds>` in Gradescope's folder. */
import fs from "node:fs";
import path from "node:path";
import { gradeSubmission, proveToolchains } from "../kit/gradescope/run.ts";
import { unpackParcel } from "../kit/parcel.ts";
import { PARCEL_FILE } from "../kit/places.ts";
import { packageRoot } from "../sandbox/package-root.ts";

const [task, seconds] = process.argv.slice(2);
const unpacked = await unpackParcel(path.join(packageRoot, PARCEL_FILE));
if (task === "prove") process.exit((await proveToolchains(unpacked)) ? 0 : 1);

fs.writeFileSync("results/graded.json", await gradeSubmission(unpacked, process.cwd(), Number(seconds)));
// A check that ran out of time may still be at work.
process.exit(0);

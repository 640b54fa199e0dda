/** The process that does jobs, one at a time. */
import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../assignment/assignment.ts";
import { reviveAssignment } from "../assignment/load.ts";
import { messageOf } from "../result/errors.ts";
import { keepSpares } from "../sandbox/spares.ts";
import { doJob, type Job } from "./job.ts";
import type { WorkerReply } from "./worker-process.ts";

let assignment: Assignment | undefined;

async function reply(job: Job): Promise<WorkerReply> {
  try {
    if (assignment === undefined || !isDeepStrictEqual(assignment.bundle, job.spec))
      assignment = await reviveAssignment(job.spec);
    return { output: await doJob(assignment, job, job.selfCheck && ((run) => process.send?.({ run }))) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

keepSpares();
process.on("message", async (job: Job) => process.send?.(await reply(job)));
// Exiting, and not dying by the signal, lets the sandbox end its processes and remove its folders.
for (const event of ["disconnect", "SIGINT", "SIGTERM"]) process.on(event, () => process.exit());

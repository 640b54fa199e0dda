import type { Argv, CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";
import { JOBS_OPTION, lastGiven, SANDBOX_OPTION, textOption } from "./arguments.ts";
import { onRemark } from "./say.ts";

interface WorkerArguments {
  queue: string;
  jobs: number | undefined;
  lease: number;
  sandbox: boolean;
}

const LEASE_SECONDS = { least: 1, usual: 15, most: 3600 };

function leaseSeconds(given: string | string[]): number {
  const seconds = Number(lastGiven(given));
  if (Number.isInteger(seconds) && seconds >= LEASE_SECONDS.least && seconds <= LEASE_SECONDS.most) return seconds;
  throw new InputError(`--lease takes a whole number from ${LEASE_SECONDS.least} to ${LEASE_SECONDS.most}.`);
}

async function runWorker({ queue, jobs, lease, sandbox }: WorkerArguments): Promise<void> {
  // The title takes the place of the command line, where any process could read the password.
  process.title = "fairmark worker";
  const { requireSandbox } = await import("../grading/grade-class.ts");
  const { startWorker } = await import("../queue/worker.ts");
  await startWorker(queue, { isolation: sandbox ? requireSandbox() : "none", jobs, leaseSeconds: lease, onRemark });
}

export const workerCommand: CommandModule<object, WorkerArguments> = {
  command: "worker",
  describe: "Grade jobs from a queue, on this machine",
  builder: (yargs: Argv) =>
    yargs
      .option("queue", { ...textOption("the redis:// or rediss:// URL that `grade` is given"), demandOption: true })
      .option("jobs", JOBS_OPTION)
      .option("lease", {
        ...textOption("seconds of silence before its jobs go to another worker"),
        coerce: leaseSeconds,
        default: String(LEASE_SECONDS.usual),
        defaultDescription: String(LEASE_SECONDS.usual),
      })
      .option("sandbox", SANDBOX_OPTION)
      .example("$0 worker --queue redis://localhost", "runs until it is stopped"),
  handler: runWorker,
};

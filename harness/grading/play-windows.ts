import type { Assignment } from "../assignment/assignment.ts";
import type { Submission } from "../assignment/submission.ts";
import { serveWindow } from "../canvas/server.ts";
import { type Prepared, Stage } from "../canvas/stage.ts";
import type { HandIn } from "../intake/hand-in.ts";
import type { Diagnostic } from "../result/calls.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { withSubmission } from "./run-checks.ts";

export interface WindowPlay {
  /** Whose work it is, for the page's heading. */
  readonly whose: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Hears the page's address once it is served, and settles when the serving should stop. */
  until(address: string): Promise<void>;
}

function worded({ place, message }: Diagnostic): string {
  return place === undefined ? message : `${place.file}:${place.line}: ${message}`;
}

async function prepare(submission: Submission, program: string): Promise<Prepared> {
  const build = await submission.windowBuild(program);
  switch (build.kind) {
    case "absent":
      return { problems: [submission.describeAbsence(build.lookedFor)] };
    case "broken":
      return { problems: [`${program} does not compile: ${worded(build.diagnostic)}`] };
    case "unsupported":
      return { problems: [`${program} cannot be run: ${build.reason}.`] };
    case "built": {
      const lost = build.repairs.filter(({ kind }) => kind !== "corrected");
      const problems = lost.map(
        ({ name, diagnostic }) => `Left out ${name ?? "a part"}, which does not compile: ${worded(diagnostic)}`,
      );
      return { host: await submission.windowHost(program), problems };
    }
  }
}

/** Shows the assignment's programs that have a window in a browser. Each is built when it is first chosen. */
export function playWindows(assignment: Assignment, handIn: HandIn, { whose, port, until }: WindowPlay): Promise<void> {
  return withSubmission(assignment, handIn, bestIsolation(), async (submission) => {
    const stage = new Stage((program) => prepare(submission, program));
    const programme = { title: `${assignment.title}: ${whose}`, programs: assignment.windows ?? [] };
    const server = await serveWindow(stage, programme, port);
    try {
      await until(server.address);
    } finally {
      await server.close();
    }
  });
}

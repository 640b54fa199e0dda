/** The files with which GitHub and GitLab run a kit's public checks on each push. */
import { stringify } from "yaml";
import type { BinaryFile } from "../../result/source.ts";
import { textFile } from "../runtime.ts";

const MOST_MINUTES = 15;

export interface Container {
  readonly image: string;
  /** The command that installs what the spec needs, or "" if Node is enough. */
  readonly install: string;
}

/** `check` is the command. It fails the job when a mark is lost, or something could not be checked. */
export function workflows({ image, install }: Container, check: string): BinaryFile[] {
  const commands = [install, check].filter(Boolean);
  const github = {
    name: "Public checks",
    on: ["push", "workflow_dispatch"],
    permissions: { contents: "read" },
    jobs: {
      check: {
        "runs-on": "ubuntu-latest",
        container: image,
        "timeout-minutes": MOST_MINUTES,
        steps: [
          { uses: "actions/checkout@v4", with: { "persist-credentials": false } },
          ...commands.map((run) => ({ run })),
        ],
      },
    },
  };
  const gitlab = { check: { image, timeout: `${MOST_MINUTES} minutes`, script: commands } };
  return [
    textFile(".github/workflows/check.yml", stringify(github, { lineWidth: 0 })),
    textFile(".gitlab-ci.yml", stringify(gitlab, { lineWidth: 0 })),
  ];
}

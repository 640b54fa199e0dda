import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const reportCommand: CommandModule = {
  command: "report",
  describe: "Write a grading's results in another format",
  handler: () => {
    throw new InputError("fairmark report is not built yet.");
  },
};

import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const exportCommand: CommandModule = {
  command: "export",
  describe: "Write a student's kit or a Gradescope autograder",
  handler: () => {
    throw new InputError("fairmark export is not built yet.");
  },
};

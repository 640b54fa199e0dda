import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const initCommand: CommandModule = {
  command: "init",
  describe: "Start a new assignment",
  handler: () => {
    throw new InputError("fairmark init is not built yet.");
  },
};

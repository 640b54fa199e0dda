import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const doctorCommand: CommandModule = {
  command: "doctor",
  describe: "Show which toolchains work, and how to mend the rest",
  handler: () => {
    throw new InputError("fairmark doctor is not built yet.");
  },
};

import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const verifyCommand: CommandModule = {
  command: "verify",
  describe: "Prove a spec before it meets a class",
  handler: () => {
    throw new InputError("fairmark verify is not built yet.");
  },
};

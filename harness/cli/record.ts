import type { CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";

export const recordCommand: CommandModule = {
  command: "record",
  describe: "Save a session with a model answer as a transcript",
  handler: () => {
    throw new InputError("fairmark record is not built yet.");
  },
};

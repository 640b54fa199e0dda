// Written by `npm run api`, from harness/. Do not edit it.
import { importBuilt } from "../scripts/dist.mjs";

export const {
  describeAssignment,
} = await importBuilt("vitest");

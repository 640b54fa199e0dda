/** The limits and files that a check gives to a function. */
import type { Surroundings } from "../../assignment/submission.ts";
import { hashOf } from "../../result/hash.ts";
import { type RunSetup, setUp } from "../transcript/setup.ts";

export type CallSetup = Pick<RunSetup, "filesGiven" | "limits">;

export function surroundingsFor({ filesGiven = {}, limits = {} }: CallSetup): Surroundings | undefined {
  const given = Object.entries(filesGiven);
  if (given.length + Object.keys(limits).length === 0) return undefined;
  const isKept = ({ path }: { path: string }): boolean => !Object.hasOwn(filesGiven, path);
  return {
    key: hashOf([JSON.stringify(limits), ...given.flat()]),
    adapt(command) {
      const { sources = [], binaries = [] } = "copyOf" in command.workplace ? command.workplace.copyOf : {};
      const added = given.map(([path, contents]) => ({ path, bytes: Buffer.from(contents) }));
      const files = { sources: sources.filter(isKept), binaries: [...binaries.filter(isKept), ...added] };
      return setUp(command, { files, home: ".", aliases: [] }, { limits });
    },
  };
}

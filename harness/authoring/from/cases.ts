/** Makes an item of each folder of input and output files. */
import path from "node:path";
import type { JsonCheck } from "../../assignment/json/format.ts";
import { slugOf } from "../../assignment/slug.ts";
import { type Case, casesAmong } from "../../probes/piped/cases.ts";
import { decodeText } from "../../result/decode-text.ts";
import type { BinaryFile } from "../../result/source.ts";
import { counted } from "../../result/words.ts";
import { type FoundTests, PRIVATE_FOLDER } from "./material.ts";

const ARGUMENTS = /\.args?$/i;

/** As a shell would split them. */
function wordsIn(file: BinaryFile | undefined): string[] {
  const text = (file && decodeText(Buffer.from(file.bytes))?.text) ?? "";
  return [...text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, ...forms]) => forms.join(""));
}

export function casesIn(material: readonly BinaryFile[]): FoundTests | undefined {
  const cases = casesAmong(
    material.map((file) => file.path),
    ".",
  );
  if (cases.length === 0) return undefined;
  const byFolder = new Map<string, Case[]>();
  for (const found of cases) {
    const folder = path.posix.dirname(found.name);
    byFolder.set(folder, [...(byFolder.get(folder) ?? []), found]);
  }

  const groups = [...byFolder].map(([from, members]) => {
    const name = from.replace(/^(\.|tests?|cases)(\/|$)/i, "");
    const isHidden = PRIVATE_FOLDER.test(from);
    const id = slugOf(name) || "cases";
    const title =
      name === "" ? "Test cases" : name.replaceAll(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());
    return { from, members, id, title, isHidden, folder: `${isHidden ? "hidden" : "tests"}/${id}` };
  });
  const bytesOf = new Map(material.map((file) => [file.path, file.bytes]));
  const copies = groups.flatMap(({ members, folder }) =>
    members.flatMap(({ name, input, output }) =>
      Object.entries({ in: input, out: output }).flatMap(([ending, from]) => {
        const bytes = from === undefined ? undefined : bytesOf.get(from);
        return bytes === undefined ? [] : [{ path: `${folder}/${path.posix.basename(name)}.${ending}`, bytes }];
      }),
    ),
  );
  const argumentsOf = ({ input }: Case): BinaryFile | undefined =>
    material.find(
      (file) => ARGUMENTS.test(file.path) && file.path.replace(ARGUMENTS, "") === input.replace(/\.\w+$/, ""),
    );
  /** Arguments are a check's own, so a case that has them is a check by itself. */
  const checksOf = (members: readonly Case[], folder: string): JsonCheck[] => {
    if (!members.some(argumentsOf)) return [{ title: "case", cases: folder }];
    return members.map((member) => {
      const stem = `${folder}/${path.posix.basename(member.name)}`;
      const output = member.output === undefined ? undefined : { file: `${stem}.out` };
      return {
        title: `case ${path.posix.basename(member.name)}`,
        args: wordsIn(argumentsOf(member)),
        input: { file: `${stem}.in` },
        output,
      };
    });
  };
  return {
    items: groups.map(({ id, title, members, folder, isHidden }) => ({
      ...{ id, title, marks: members.length },
      checks: checksOf(members, folder).map((check) => ({ ...check, ...(isHidden && { audience: "staff" as const }) })),
    })),
    files: copies,
    used: cases.flatMap((found) => [found.input, found.output ?? [], argumentsOf(found)?.path ?? []].flat()),
    found: groups.map(
      ({ from, members, folder }) =>
        `${counted(members.length, "case")}${from === "." ? "" : ` in ${from}`}, now in ${folder}`,
    ),
    assumed: [
      "Each case is worth 1 mark.",
      'Spaces at line ends, and the line ends that close the output, cost nothing. Add "exact": true to have them count.',
      ...(cases[0]?.output === undefined ? ["No outputs were found, so the model answer's are expected."] : []),
      ...groups.filter(({ isHidden }) => isHidden).map(({ from }) => `The cases in ${from} are hidden from students.`),
    ],
  };
}

import type { IdenticalFiles } from "../../result/similarity.ts";
import type { ComparedWork } from "./parts.ts";

/** Every file that two or more works have, one of them the class's. Those that the fewest share come first. */
export function identicalIn(works: readonly ComparedWork[]): IdenticalFiles[] {
  const headers = new Set(works.flatMap(({ files }) => files.flatMap((file) => (file.onlyDeclares ? file.hash : []))));
  const classSize = works.filter(({ archived }) => !archived).length;
  const byHash = new Map<string, { lines: number; holders: IdenticalFiles["holders"][number][] }>();
  for (const { name, archived, files } of works) {
    for (const { hash, path, lines } of new Map(files.map((file) => [file.hash, file])).values()) {
      if (!byHash.has(hash)) byHash.set(hash, { lines, holders: [] });
      byHash.get(hash)?.holders.push({ name, archived, file: path });
    }
  }
  return [...byHash]
    .filter(([hash, { holders }]) => {
      const inClass = holders.filter(({ archived }) => !archived).length;
      // Declarations that most of a class has were handed out, though the spec lacks them.
      return holders.length > 1 && inClass > 0 && !(headers.has(hash) && inClass > classSize / 2);
    })
    .map(([, files]) => files)
    .sort((a, b) => a.holders.length - b.holders.length || b.lines - a.lines);
}

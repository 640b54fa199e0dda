import { projectFiles, replacing } from "../../harness/testing/work.ts";
import { EVERYTHING, testNecklaces } from "./fixtures/variants.ts";

const reference = projectFiles("reference/necklace/java");
const inNecklace = (find: string, replacement: string, files = reference) =>
  replacing(files, "Necklace.java", find, replacement);
const inBead = (find: string, replacement: string, files = reference) =>
  replacing(files, "Bead.java", find, replacement);

testNecklaces({
  "the starter": [projectFiles("specs/necklace/starter/java"), EVERYTHING, ["blocked", "not-written"]],
  "compareTo without Comparable": [
    inBead("@Override", "", inBead(" implements Comparable<Bead>", "")),
    { comparable: 1 },
    ["not-comparable"],
  ],
  "a count that is never raised, beside a final field": [
    inNecklace("count++;", "", inNecklace("private Bead head;", "private final int most = 99; private Bead head;")),
    { size: 1 },
    ["size-wrong"],
  ],
  "a loop that reads no field": [
    inNecklace("at < index; at++", "at < index; at += 0", inNecklace("            current = current.next;\n", "")),
    { "get-bead": 0.75 },
    ["never-ends"],
  ],
});

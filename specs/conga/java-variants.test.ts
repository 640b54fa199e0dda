import { describe } from "vitest";
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

const reference = projectFiles("reference/conga/java");

function inPackage(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`src/${name}`, `package dance;\n${text}`]));
}

const withOpenSize = replacing(reference, "List.java", "private int size;", "int size;");
const readingSize = replacing(withOpenSize, "ListTest.java", "names.length, list.getSize()", "names.length, list.size");
const renamedSize = Object.fromEntries(
  Object.entries(readingSize).map(([name, text]) => [name, text.replaceAll(/\bsize\b/g, "length")]),
);

describe("Conga in Java", () => {
  testVariants("conga", {
    "tests that read a field still catch the faults, though insertBefore forgets the size": {
      files: inPackage(
        replacing(
          renamedSize,
          "List.java",
          "}\n                length++;\n                return true;\n            }\n            previous",
          "}\n                return true;\n            }\n            previous",
        ),
      ),
      loses: { "insert-before": 0.5 },
    },
    "a main that only runs tests is replaced by the starter's": {
      files: inPackage(replacing(reference, "Main.java", 'new CongaLine("Ann", "Bob").run();', "new ListTest();")),
      loses: { requirements: 0.5 },
      findings: ["main-skips-dance"],
    },
  });
});

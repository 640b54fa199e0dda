import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const GRADES_A_CLASS = /(variants|sample-class|verify)\.test\.ts$/;

/** A long file that started last would leave the other cores idle, and its size does not show that it is long. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (GRADES_A_CLASS.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: { fairmark: fileURLToPath(new URL("./harness/index.ts", import.meta.url)) } },
  test: {
    include: ["{harness,specs,reference,scripts}/**/*.test.ts"],
    // Starters, faults and fixtures are material for the grader, not tests of the project.
    exclude: ["**/starter/**", "**/fixtures/**"],
    // Most tests wait on processes of their own, so even two cores are best used by two files at a time.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    // Tests compile and run real programs, and the first C++ test builds the shared toolchain parts.
    testTimeout: 240_000,
    hookTimeout: 600_000,
  },
});

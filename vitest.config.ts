import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { fairmark: fileURLToPath(new URL("./harness/index.ts", import.meta.url)) } },
  test: {
    include: ["{harness,specs,reference,scripts}/**/*.test.ts"],
    // Starters, faults and fixtures are material for the grader, not tests of the project.
    exclude: ["**/starter/**", "**/fixtures/**"],
    // Most tests wait on processes of their own, so even two cores are best used by two files at a time.
    maxWorkers: "100%",
    // Tests compile and run real programs, and the first C++ test builds the shared toolchain parts.
    testTimeout: 240_000,
    hookTimeout: 600_000,
  },
});

// Counts how often each DeShredder reference highlights the true neighbour. docs/deshredder.md says how to run it.
import { loadAssignment } from "../harness/assignment/load.ts";
import { languagesOf } from "../harness/grading/materials.ts";
import { withSubmission } from "../harness/grading/run-checks.ts";
import { readWork } from "../harness/intake/index.ts";
import { bestIsolation } from "../harness/sandbox/confine.ts";
import { givenDocuments } from "../specs/lists-and-stacks/deshredder/documents/document.ts";
import { Launcher } from "../specs/lists-and-stacks/deshredder/launcher.ts";
import { solutionOf } from "../specs/lists-and-stacks/deshredder/libraries.ts";
import { sampleSuggestions } from "../specs/lists-and-stacks/deshredder/suggest/samples.ts";

const assignment = await loadAssignment("lists-and-stacks");

for (const language of languagesOf(assignment)) {
  const handIn = await readWork(`reference/lists-and-stacks/${language.id}`, [language]);
  if (!("files" in handIn)) throw new Error(`There is no reference in ${language.title}.`);
  await withSubmission(assignment, handIn, bestIsolation(), async (submission) => {
    const launcher = new Launcher(submission, [], { redraws: [], lift: "drag" });
    for (const [folder, document] of Object.entries(givenDocuments())) {
      const samples = await sampleSuggestions(launcher, folder, solutionOf(folder, document), {});
      const found = samples.filter(({ isFound }) => isFound).length;
      const most = Math.max(...samples.map(({ marks }) => marks.columns.length));
      console.log(`${language.title} ${folder}: ${found} of ${samples.length}, with at most ${most} highlighted`);
    }
  });
}

import { defineAssignment, review } from "fairmark";
import { deshredderAssigned, deshredderItems, deshredderMistakes, surveyDeShredder } from "./deshredder/index.ts";

const GIVEN_CLASSES = ["Shred", "Cell", "Position", "ActionRecord"];

export default defineAssignment({
  id: "lists-and-stacks",
  title: "Lists and Stacks",
  languages: {
    typescript: {
      reference: "../../reference/lists-and-stacks/typescript",
      starter: "starter/typescript",
      library: "library/typescript",
      given: GIVEN_CLASSES.map((name) => `${name}.ts`),
    },
    java: {
      reference: "../../reference/lists-and-stacks/java",
      starter: "starter/java",
      library: "library/java",
      given: GIVEN_CLASSES.map((name) => `${name}.java`),
    },
  },
  windows: ["DeShredder", "Sokoban"],
  api: {},
  assigned: deshredderAssigned,
  given: "given",
  mistakes: deshredderMistakes,
  survey: async (submission) => ({ deshredder: await surveyDeShredder(submission) }),
  items: [
    ...deshredderItems,
    {
      id: "undo",
      title: "Undo",
      marks: 16,
      checks: [{ id: "undo", title: "undo", run: () => review("Not checked.") }],
    },
  ],
});

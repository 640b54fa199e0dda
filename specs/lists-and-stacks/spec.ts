import { defineAssignment } from "fairmark";
import { deshredderAssigned, deshredderItems, deshredderMistakes, surveyDeShredder } from "./deshredder/index.ts";
import { sokobanItems, sokobanMistakes, surveySokoban } from "./sokoban/index.ts";
import { styleItem, styleMistakes } from "./style.ts";

const GROUPS = ["Core", "Completion", "Challenge"];
const ITEMS = [...deshredderItems, ...sokobanItems];
const GIVEN_CLASSES = ["Shred", "Cell", "Position", "ActionRecord"];

export default defineAssignment({
  id: "lists-and-stacks",
  title: "Lists and Stacks",
  total: 90,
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
  assigned: [...deshredderAssigned, "pull"],
  given: "given",
  mistakes: { ...deshredderMistakes, ...sokobanMistakes, ...styleMistakes },
  survey: async (submission) => ({
    deshredder: await surveyDeShredder(submission),
    sokoban: await surveySokoban(submission),
  }),
  items: [...GROUPS.flatMap((group) => ITEMS.filter((item) => item.group === group)), styleItem],
});

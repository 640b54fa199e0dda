import type { Api, Item } from "fairmark";
import { redoChecks, resetChecks, undoChecks } from "./history-checks.ts";
import type { SokobanSurvey } from "./survey.ts";
import { walkChecks } from "./walk-checks.ts";

export { sokobanMistakes } from "./mistakes.ts";
export { surveySokoban } from "./survey.ts";

export const sokobanItems: readonly Item<Api, { readonly sokoban: SokobanSurvey }>[] = [
  { id: "undo", title: "Sokoban: undo", marks: 16, group: "Core", checks: undoChecks },
  { id: "undo-reset", title: "Sokoban: a load empties the history", marks: 4, group: "Core", checks: resetChecks },
  { id: "redo", title: "Sokoban: redo", marks: 6, group: "Completion", checks: redoChecks },
  { id: "walk", title: "Sokoban: walk to a click", marks: 4, group: "Challenge", checks: walkChecks },
];

/** DeShredder's part of the spec. */
export { items as deshredderItems } from "./items.ts";
export { mistakes as deshredderMistakes } from "./mistakes.ts";
export { type DeShredderSurvey, surveyDeShredder } from "./survey.ts";

/** The functions that the student is asked to write in the starter's file. */
export const deshredderAssigned: readonly string[] = ["load", "rotateList", "shuffleList", "completeStrip", "doMouse"];

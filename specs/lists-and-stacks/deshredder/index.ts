import type { Api, Item, Mistake, Submission } from "fairmark";

export type DeShredderSurvey = Record<string, never>;

export async function surveyDeShredder(_submission: Submission): Promise<DeShredderSurvey> {
  return {};
}

export const deshredderMistakes: Record<string, Mistake> = {};

/** The functions that the student is asked to write in the starter's file. */
export const deshredderAssigned: readonly string[] = ["load", "rotateList", "shuffleList", "completeStrip", "doMouse"];

export const deshredderItems: readonly Item<Api, { readonly deshredder: DeShredderSurvey }>[] = [];

import { expect, test } from "vitest";
import { opened } from "../../testing/downloads.ts";
import { folderWith } from "../../testing/work.ts";

test.each([
  ["Identifier,Grade,Status", "Draft (not submitted) - Assignment is overdue by: 2 days", "Submitted for grading"],
  ["ID,Bewertung,Status", "Entwurf (nicht abgegeben)", "Zur Bewertung abgegeben"],
  ["Identifiant,Note,Statut", "Brouillon (non remis)", "Remis pour évaluation"],
  ["Identificador,Calificación,Estado", "Borrador (no enviado)", ""],
])("a draft waits for a person, in a worksheet with %s", async (header, draft, submitted) => {
  const { work } = await opened(
    folderWith({
      "Ada Okafor_1_assignsubmission_file/main.py": "a",
      "Bo Ng_2_assignsubmission_file/main.py": "b",
      "Grades.csv": `${header}\nParticipant 1,,${draft}\nParticipant 2,,${submitted}\n`,
    }),
  );
  expect(work).toEqual({ 1: expect.stringMatching(/^unreadable: .* draft that was never/), 2: { "main.py": "b" } });
});

/** Moodle's offline grading worksheet, which is both a source of times and the file that takes the marks. */
import { type HeaderRule, hasColumns, type Row } from "./spreadsheet.ts";

/** In English, German, French and Spanish: the headings follow the instructor's own language setting. */
export const WORKSHEET = {
  identifier: ["Identifier", "ID", "Identifiant", "Identificador"],
  name: ["Full name", "Vollständiger Name", "Nom complet", "Nombre completo"],
  email: ["Email address", "E-Mail-Adresse", "Adresse de courriel", "Dirección de correo"],
  username: ["Username", "Anmeldename", "Nom d’utilisateur", "Nombre de usuario"],
  sid: ["ID number", "ID-Nummer", "Numéro d’identification", "Número de ID"],
  status: ["Status", "Statut", "Estado"],
  group: ["Group", "Gruppe", "Groupe", "Grupo"],
  grade: ["Grade", "Bewertung", "Note", "Calificación"],
  maximum: ["Maximum Grade", "Bestwertung", "Note maximale", "Calificación máxima"],
  scale: ["Scale", "Skala", "Barème", "Escala"],
  changeable: [
    "Grade can be changed",
    "Bewertung kann geändert werden",
    "La note peut être modifiée",
    "La calificación puede ser cambiada",
  ],
  submitted: [
    "Last modified (submission)",
    "Zuletzt geändert (Abgabe)",
    "Dernière modification (travail remis)",
    "Última modificación (entrega)",
  ],
  graded: [
    "Last modified (grade)",
    "Zuletzt geändert (Bewertung)",
    "Dernière modification (note)",
    "Última modificación (calificación)",
  ],
  feedback: [
    "Feedback comments",
    "Feedback als Kommentar",
    "Feedback par commentaires",
    "Comentarios de retroalimentación",
  ],
} as const;

export const WORKSHEET_HEADER: HeaderRule = {
  wanted: `"Identifier" and "Grade", as the assignment's "Download grading worksheet" gives`,
  matches: (cells) => hasColumns(cells, [WORKSHEET.identifier, WORKSHEET.grade]),
};

/** The number in "Participant 7731". */
export function participantOf(row: Row): string | undefined {
  return /(?<!\d)\d+$/.exec(row.get(WORKSHEET.identifier))?.[0];
}

export function saysLate(row: Row): boolean {
  return /\blate\b|zu spät|verspätet|en retard|tarde|después/i.test(row.get(WORKSHEET.status));
}

/** Moodle's download holds the files of a draft like any others. */
export function saysDraft(row: Row): boolean {
  return /\b(draft|entwurf|brouillon|borrador)\b/i.test(row.get(WORKSHEET.status));
}

/** The date in a status such as "Submitted for grading - Extension granted until: Friday, 6 March 2026, 8:00 PM". */
export function extensionIn(row: Row): string | undefined {
  const parts = row.get(WORKSHEET.status).split(/ - /);
  const granted = parts.find((part) => /extension|verlänger|prolongation|prórroga/i.test(part));
  return granted?.replace(/^[^:\d]*:/, "").trim();
}

/** Where Moodle puts everyone who is in no group. They do not work together. */
export function isDefaultGroup(name: string): boolean {
  return /^(default group|standardgruppe|groupe par défaut|grupo (predeterminado|por defecto))$/i.test(name);
}

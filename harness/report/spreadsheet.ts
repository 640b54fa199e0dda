/** Cells for spreadsheets. The class page saves marks with this too, where csv-stringify would triple its script. */

/** A spreadsheet runs a cell that starts with one of these, even after spaces. A typed "'" gets a second, to survive. */
export const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

export function spreadsheetText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

function cellOf(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = spreadsheetText(value);
  // Semicolons and tabs are quoted as well, since some spreadsheets split at them.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvRow(cells: readonly (string | number)[]): string {
  return `${cells.map(cellOf).join(",")}\n`;
}

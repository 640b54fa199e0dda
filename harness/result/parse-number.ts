/** A number of the size of a mark, with a decimal point or comma. Undefined for anything else, the empty cell too. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

/** The longest start that all of `texts` have and that ends in `separator`. Empty if there is none. */
export function sharedStart(texts: readonly string[], separator: string): string {
  const parts = (texts[0] ?? "").split(separator).slice(0, -1);
  const starts = parts.map((_, index) => parts.slice(0, index + 1).join(separator) + separator);
  return starts.findLast((start) => texts.every((text) => text.startsWith(start))) ?? "";
}

/** Boxes one or three emojis, with the pointer over the middle box. */
export function picture(faces: string[]): string {
  const row = (cell: (face: string) => string) => faces.map(cell).join("  ");
  const pointer = " ".repeat(faces.length === 1 ? 3 : 13) + "↓↓";
  return [pointer, row(() => "╔══════╗"), row((face) => `║  ${face}  ║`), row(() => "╚══════╝")].join("\n");
}

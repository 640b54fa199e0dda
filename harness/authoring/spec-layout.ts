const WIDTH = 120;

export function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, it]) => it !== undefined);
  const inner = entries.map(([key, it]) => `${JSON.stringify(key)}: ${onOneLine(it)}`).join(", ");
  return inner === "" ? "{}" : `{ ${inner} }`;
}

/** JSON as a person would lay it out: whatever fits on a line stays on one. `taken` is the width of its key. */
export function laidOut(value: unknown, margin = "", taken = 0): string {
  const line = onOneLine(value);
  if (typeof value !== "object" || value === null || margin.length + taken + line.length < WIDTH) return line;
  const inner = `${margin}  `;
  const parts = Object.entries(value).flatMap(([key, it]) => {
    const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
    return it === undefined ? [] : inner + label + laidOut(it, inner, label.length);
  });
  return `${line[0]}\n${parts.join(",\n")}\n${margin}${line.at(-1)}`;
}

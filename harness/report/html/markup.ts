/** HTML that is safe by default: whatever is put into an `html` template is text, unless it is Markup already. */
import { visible } from "../visible.ts";

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  const shown = String(content).split(/\r?\n/).map(visible).join("\n");
  return shown.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The indentation of a template is only layout, and is dropped. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  const pieces = template.map((piece, index) => piece.replaceAll(/\n\s*/g, "\n") + sourceOf(values[index]));
  return new Markup(pieces.join(""));
}

export function joined(parts: readonly Content[], separator: string): Content[] {
  return parts.map((part, index) => (index === 0 ? part : [separator, part]));
}

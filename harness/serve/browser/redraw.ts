import morphdom from "morphdom";
import { type Content, html } from "../../report/html/markup.ts";

/** Draws `element` again, and leaves alone the focus, whatever is being typed, and what has been folded open. */
export function redraw(element: HTMLElement, content: Content): void {
  morphdom(element, html`<div>${content}</div>`.source, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
      const isBeingTyped = from === document.activeElement && from.matches("input, textarea");
      return !isBeingTyped && !from.matches(".new-comment :is(input, textarea), .new-answer textarea, .problem input");
    },
  });
}

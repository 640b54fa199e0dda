import type { Comment } from "../../result/result.ts";
import { placeWords } from "../wording.ts";
import { type Content, html, type Markup } from "./markup.ts";

export function costTag(cost: number | undefined): Content {
  return cost !== undefined && html`<span class="tag ${cost > 0 && "lost"}">${cost > 0 && "−"}${cost}</span>`;
}

/** `isPlaced` names its lines, for where they are not in sight. */
export function commentNote(comment: Comment, more: { isPlaced?: boolean; beside?: Content } = {}): Markup {
  const { text, cost, place, by, stale } = comment;
  const where = stale ? "on an earlier submission" : more.isPlaced && place && placeWords(place);
  const particulars = [where, by].filter(Boolean).join(" · ");
  return html`<p class="comment">${costTag(cost)} <span class="words">${text}</span>
    ${particulars && html`<small class="quiet">${particulars}</small>`}${more.beside}</p>`;
}

/** The heading, the tabs and the view. The address's fragment names the view, so links, Back and reloading all work. */
import { messageOf } from "../../result/errors.ts";
import { type Content, html } from "../html/markup.ts";
import { colourCode } from "./colour.ts";
import { overview } from "./data.ts";
import { address, draw, emptyNote, find, showAllRows, type View } from "./dom.ts";

export interface Route {
  readonly name: string;
  readonly view: View;
  /** Left out for a view that has no tab. */
  readonly label?: string;
  readonly count?: number;
}

export interface Frame {
  /** What kind of page it is. */
  readonly kind: string;
  /** The first is shown when the address names none. */
  readonly routes: readonly [Route, ...Route[]];
  /** Goes beside the title. */
  readonly tools?: Content;
}

function named(): [name: string, subject: string | undefined] {
  const [name = "", subject] = location.hash.slice(1).split("/");
  return [name, subject];
}

function routeIn({ routes }: Frame): Route {
  return routes.find(({ name }) => name === named()[0]) ?? routes[0];
}

export function drawHeading(frame: Frame): void {
  const { kind, routes, tools } = frame;
  const tabs = routes.map((route) => {
    const { name, label, count } = route;
    const current = route === routeIn(frame) ? "page" : "false";
    return (
      label &&
      html`<a href="${address(name)}" aria-current="${current}">${label}${count ? html` <span class="tag">${count}</span>` : ""}</a>`
    );
  });
  document.title = `${overview.title}: ${kind}`;
  const top = find(document, ".top");
  const heading = html`<p class="eyebrow">${kind} <span class="quiet">· for staff only</span></p>
    <h1>${overview.title}</h1>${tools}<nav aria-label="Views">${tabs}</nav>`;
  draw(top, heading);
}

let showings = 0;

/** Shows the view that the address names. `frameFor` may first fetch what it needs. */
export async function showView(frameFor: (view: string) => Frame | Promise<Frame>): Promise<HTMLElement> {
  const showing = ++showings;
  const [name, subject] = named();
  const main = document.createElement("main");
  main.tabIndex = -1;
  try {
    const frame = await frameFor(name);
    const route = routeIn(frame);
    main.className = `${route.name}-view`;
    drawHeading(frame);
    await route.view(main, subject && decodeURIComponent(subject));
  } catch (error) {
    draw(main, emptyNote(`This cannot be shown: ${messageOf(error)}`));
  }
  // The reader may have moved on while it was being fetched.
  if (showing !== showings) return main;
  colourCode(main);
  find(document, "main").replaceWith(main);
  return main;
}

/** `show` is called at each change of address. */
export function openFrame(show: () => Promise<HTMLElement>, ...furniture: Element[]): void {
  const app = find(document, "#app");
  draw(app, html`<header class="top"></header><main></main>`);
  app.append(...furniture);
  addEventListener("hashchange", async () => {
    (await show()).focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  addEventListener("beforeprint", showAllRows);
}

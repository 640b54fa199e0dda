/** links.json: markers' links. Only a hash of each secret is kept, so the folder gives none away. */
import { randomBytes } from "node:crypto";
import { folded } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import type { Store } from "../store/store.ts";

const LINKS_FILE = "links.json";
const RANDOM_BYTES = 24;

export interface Link {
  readonly name: string;
  readonly hidesNames: boolean;
  /** The items that they mark. With none, they mark any. */
  readonly items: readonly string[];
}

interface Links {
  readonly format: 1;
  readonly links: readonly (Link & { readonly hash: string })[];
}

/** Whoever has the staff link. */
export const INSTRUCTOR: Link = { name: "instructor", hidesNames: false, items: [] };

export function newSecret(): string {
  return randomBytes(RANDOM_BYTES).toString("base64url");
}

export function linksIn(store: Store): Links["links"] {
  return store.readJson<Links>(LINKS_FILE, 1)?.links ?? [];
}

export function linkWith(store: Store, secret: string): Link | undefined {
  const wanted = hashOf([secret]);
  return linksIn(store).find(({ hash }) => hash === wanted);
}

function save(store: Store, links: Links["links"]): void {
  store.write(LINKS_FILE, `${JSON.stringify({ format: 1, links }, null, 2)}\n`, { flush: true });
}

/** Gives the secret, which cannot be had again. */
export function addLink(store: Store, link: Link): string {
  const links = linksIn(store);
  if ([INSTRUCTOR, ...links].some(({ name }) => folded(name) === folded(link.name))) {
    throw new InputError(`${link.name} has a link already. Withdraw it first, or choose another name.`);
  }
  const secret = newSecret();
  save(store, [...links, { ...link, hash: hashOf([secret]) }]);
  return secret;
}

export function withdrawLink(store: Store, marker: string): void {
  save(
    store,
    linksIn(store).filter(({ name }) => name !== marker),
  );
}

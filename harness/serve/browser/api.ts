import type { Clash, Refusal, ReleasedFall } from "../replies.ts";
import type { Requests } from "../requests.ts";

const HIDING_KEY = "fairmark hides names";

export class Refused extends Error {
  readonly clashes: readonly Clash[];
  readonly falls: readonly ReleasedFall[];

  constructor({ message, clashes = [], falls = [] }: Refusal) {
    super(message);
    this.clashes = clashes;
    this.falls = falls;
  }
}

export function isHiding(): boolean {
  return sessionStorage.getItem(HIDING_KEY) === "true";
}

export function setHiding(isHidden: boolean): void {
  sessionStorage.setItem(HIDING_KEY, String(isHidden));
}

async function call<T>(path: string, query: Record<string, string>, init?: RequestInit): Promise<T> {
  const parameters = new URLSearchParams({ ...query, ...(isHiding() && { names: "hidden" }) });
  const response = await fetch(`api/${path}?${parameters}`, init).catch(() => {
    throw new Error("The desk does not answer. Is fairmark serve still running?");
  });
  if (!response.ok) throw new Refused(await response.json());
  return response.json();
}

export function get<T>(path: string, query: Record<string, string> = {}): Promise<T> {
  return call(path, query);
}

export function post<T>(path: string, body?: Requests[keyof Requests]): Promise<T> {
  return call(
    path,
    {},
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
  );
}

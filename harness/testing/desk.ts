/** A running `fairmark serve`, and a small class to serve. */
import type { Page } from "playwright-core";
import { check, finding, item, result, waiting, writeGrading } from "../report/fixtures/invented-results.ts";
import type { Result } from "../result/result.ts";
import type { SubmissionReply } from "../serve/replies.ts";
import type { Action } from "../serve/requests.ts";
import { type Started, start } from "./small-course.ts";
import { FAIRMARK, folderWith } from "./work.ts";

/** `push` has 1 of 3 if there is a `wrongAnswer`, and `design` waits for a person. */
export function pupil(student: string, wrongAnswer?: number, more: Partial<Result> = {}): Result {
  const outcome = { kind: "returned", value: wrongAnswer ?? 0 } as const;
  const evidence = [
    { kind: "calls", calls: [{ name: "push", args: [7], outcome }], expected: 1 },
    { kind: "source", place: { file: "main.py", line: 2 }, lines: [`    items.append(item)  # ${student}`] },
  ] as const;
  const findings = wrongAnswer === undefined ? [] : [finding("off-by-one", "push", 2, { evidence })];
  const design = { ...waiting("design", 4), manual: true as const, checks: [check("design", "review")] };
  return result(student, [item("push", wrongAnswer === undefined ? 3 : 1, 3), design], { findings, ...more });
}

export function gradedFolder(results: readonly Result[], others: Record<string, object> = {}): string {
  return writeGrading(folderWith({}), results, others);
}

/** Makes the requests that a page with this link would. */
export class Client {
  constructor(readonly link: string) {}

  send(path: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
    return fetch(`${this.link}1/api/${path}`, { method: body ? "POST" : "GET", body: JSON.stringify(body), headers });
  }

  async ask<T>(path: string, body?: object): Promise<T> {
    const response = await this.send(path, body);
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
    return (await response.json()) as T;
  }

  open(student: string): Promise<SubmissionReply> {
    return this.ask(`submission?student=${encodeURIComponent(student)}`);
  }

  /** Looks at the item, and changes it. */
  async edit(student: string, item: string, action: Action): Promise<void> {
    const seen = (await this.open(student)).versions[item];
    await this.ask("edit", { item, students: [{ student, seen }], action });
  }

  async invite(name: string, more: object = {}): Promise<Client> {
    const { secret } = await this.ask<{ secret: string }>("staff/link", {
      name,
      hidesNames: false,
      items: [],
      ...more,
    });
    return new Client(new URL(`/${secret}/`, this.link).href);
  }
}

export async function serve(...folders: string[]): Promise<{ staff: Client; server: Started }> {
  const server = start(process.execPath, [FAIRMARK, "serve", ...folders, "--port", "0"], process.cwd());
  const link = /^http:.*\/$/m;
  await server.said(link);
  return { staff: new Client(link.exec(server.output())?.[0] ?? ""), server };
}

/** The serious faults that axe finds in what is on show. */
export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate((await import("axe-core")).default.source);
  const { violations } = (await page.evaluate(
    "axe.run({ resultTypes: ['violations'] })",
  )) as import("axe-core").AxeResults;
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

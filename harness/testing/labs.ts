/** Grades small programs with a spec.json that a test makes up. */
import { expect } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { checkFolder } from "../grading/grade.ts";
import { renderResult } from "../report/terminal.ts";
import type { Result } from "../result/result.ts";
import { folderWith, type Tree } from "./work.ts";

type Keys = Record<string, unknown>;

/** Each check gets an item of its own, worth 1. `settings` are the spec's other keys. */
export async function gradeLab(settings: Keys, checks: Keys[], work: Tree, specFiles: Tree = {}): Promise<Result> {
  const items = checks.map((check, index) => ({
    id: `item-${index}`,
    title: "An item",
    marks: 1,
    ...(check.manual ? check : { checks: [{ title: "a check", ...check }] }),
  }));
  const spec = JSON.stringify({ id: "lab", title: "Lab", items, ...settings });
  return checkFolder(await loadAssignment(folderWith({ "spec.json": spec, ...specFiles })), folderWith(work));
}

/** Each item's first finding, or else its status. */
export function toldOf({ items, findings }: Result): string[] {
  return items.map(({ id, status }) => findings.find(({ item }) => item === id)?.message ?? status);
}

export function statusesOf({ items }: Result): string[] {
  return items.map(({ status }) => status);
}

/** What `fairmark check` prints. */
export function shownOf(result: Result): string {
  return renderResult(result, (_, text) => text);
}

/** Each row is a line of shell, a check of it, and what the student is told. Shell scripts start fastest. */
export async function expectVerdicts(
  rows: [line: string, check: Keys, told: unknown][],
  specFiles: Tree = {},
): Promise<Result> {
  const checks = rows.map(([line, check]) => ({
    args: [line],
    ...(!("input" in check) && { transcript: "" }),
    ...check,
  }));
  const work = { main: '#!/bin/sh\r\neval "$1"\r\n', "in.txt": "own" };
  const result = await gradeLab({ run: "./main" }, checks, work, specFiles);
  expect(toldOf(result)).toEqual(rows.map(([, , told]) => told));
  return result;
}

import path from "node:path";
import { expect, test } from "vitest";
import { item, result } from "../../report/fixtures/invented-results.ts";
import { folderWith } from "../../testing/work.ts";
import { withMetadata } from "./metadata.ts";

const day = (number) => `2026-02-0${number}T23:00:00.000000-08:00`;

test.each([
  ["no extension", 1, [1], {}, 7],
  ["an extension that covers the delay", 1, [4], {}, 10],
  ["an extension that covers some of it", 1, [3], {}, 9],
  ["a partner's extension", 1, [1, 4], {}, 10],
  ["a later extension in the course's settings", 1, [2], { "s0@example.edu": day(4) }, 10],
  ["a due date that is later for everyone, to let late work in", 8, [8], {}, 7],
])("work that is three days late, with %s", (_, general, own, extensions, score) => {
  const users = own.map((due, place) => ({ email: `s${place}@example.edu`, assignment: { due_date: day(due) } }));
  const metadata = { created_at: day(4), assignment: { due_date: day(general) }, users };
  const file = path.join(folderWith({ "metadata.json": JSON.stringify(metadata) }), "metadata.json");
  const course = { due: day(1), late: { percentPerDay: 10 }, extensions };
  expect(withMetadata(result("ada", [item("push", 10, 10)]), course, file).score).toBe(score);
});

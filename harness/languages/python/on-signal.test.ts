import { expect, test } from "vitest";
import { liveHeap } from "../../terminal/live-heap.ts";
import { started } from "../../testing/programs.ts";
import { python } from "./index.ts";

test("the heap can be read though the student's modules have the names of Python's, and they stay the student's", async () => {
  const session = await started(python, {
    "main.py": "import json\ninput()\nimport json\nprint(json.word)\n",
    "json.py": 'word = "fig"\n',
    "typing.py": 'raise SystemExit("nothing of the student\'s imports this")\n',
  });
  expect((await liveHeap(session))?.objects[0].fields).toEqual({ "json.word": "fig" });
  expect((await session.type("")).text.trim()).toBe("fig");
});

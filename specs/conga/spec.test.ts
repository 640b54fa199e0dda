import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { referenceOf } from "../../harness/grading/play.ts";
import { withSubmission } from "../../harness/grading/run-checks.ts";
import { loadAssignment, parseTranscript, replay } from "../../harness/index.ts";
import { findCatch } from "../../harness/languages/cpp/catch-install.ts";
import { formatTranscript } from "../../harness/terminal/transcript.ts";
import { HANDOUT_TRACE } from "./dance/dialogues.ts";
import { movesIn, transcriptOf } from "./dance/model.ts";

const conga = await loadAssignment("conga");
const handoutText = fs.readFileSync("specs/conga/transcripts/handout.txt", "utf8");
const handout = parseTranscript(handoutText);
const withReference = (language, use) => withSubmission(conga, referenceOf(conga, language), "bubblewrap", use);

test("the model of the dance gives the handout's trace", () => {
  expect(formatTranscript(transcriptOf(movesIn(HANDOUT_TRACE), "="))).toBe(handoutText);
});

describe.each(Object.keys(conga.languages))("in %s", (language) => {
  test("the reference reproduces the trace with no tolerance at all", async () => {
    const played = await withReference(language, (submission) =>
      submission.session((session) => replay(session, handout, [])),
    );
    expect(played.turns.flatMap(({ differences }) => differences)).toEqual([]);
    expect(played.outcome).toBe("finished");
  });
});

test("our own C++ builds clean under -Wall -Wextra", () => {
  const unitsIn = (folder) =>
    fs
      .readdirSync(folder)
      .filter((name) => name.endsWith(".cpp"))
      .map((name) => `${folder}/${name}`);
  const runtime = "harness/languages/cpp/runtime";
  // Catch2 3 needs C++14, and has no catch.hpp but ours.
  const withCatch =
    findCatch().version === 2 ? ["-std=c++11", "-isystem/usr/include/catch2"] : ["-std=c++14", `-I${runtime}`];
  const builds = [
    [...withCatch, ...unitsIn("reference/conga/cpp"), ...unitsIn("specs/conga/starter/cpp")],
    ["-std=c++14", ...unitsIn(runtime)],
    ["-std=c++14", "-include", `${runtime}/testing.h`, "-x", "c++", "specs/conga/faults/cpp/faults.h"],
  ];
  for (const args of builds) {
    const { status, stderr } = spawnSync("g++", ["-Wall", "-Wextra", "-fsyntax-only", ...args], { encoding: "utf8" });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  }
});

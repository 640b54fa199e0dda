import { parse } from "csv-parse/sync";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import { playbackOf } from "../result/playback.ts";
import { check, everyEvidence, finding, HOSTILE, item, result, waiting } from "./fixtures/invented-results.ts";
import {
  renderClassMarkdown,
  renderCsv,
  renderGradescope,
  renderJUnit,
  renderStudentMarkdown,
  renderStudentPage,
  studentView,
} from "./index.ts";
import { painterFor, renderResult } from "./terminal.ts";

const whole = (pieces) => [...pieces].join("");
const STUDENT_FORMATS = {
  html: renderStudentPage,
  md: renderStudentMarkdown,
  "class md": (each, options) => whole(renderClassMarkdown([each], options)),
  junit: (each, options) => whole(renderJUnit([each], options)),
  gradescope: renderGradescope,
  terminal: (each, options) => renderResult(studentView(each, options), painterFor({})),
  json: (each, options) => JSON.stringify(studentView(each, options)),
};
const parseXml = (xml) =>
  new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true }).parse(xml);

describe.each(Object.entries(STUDENT_FORMATS))("%s, as a student gets it", (_, render) => {
  const hidden = (id, status) => check(id, status, { title: "SECRETtitle", audience: "staff" });
  const told = {
    audience: "staff",
    message: "SECRETmessage",
    hint: "SECREThint",
    evidence: everyEvidence("SECRETinput"),
  };
  const marked = { source: "person", automatic: { earned: 0.25, pending: 0, status: "partial" }, stale: true };
  const graded = result(
    "ada",
    [
      item("push", 1, 3, {
        checks: [hidden("SECRETa", "failed"), hidden("SECRETb", "passed"), hidden("SECRETc", "review")],
      }),
      item("pop", 2, 2, { marked: { ...marked, by: "STAFFmarker", submission: "STAFFhash", comment: "Well argued" } }),
      waiting("peek", 1, "error"),
    ],
    {
      findings: [
        finding("SECRETmistake", "push", 2, { ...told, check: "SECRETa" }),
        finding("SECRETadvice", "push", 0, { ...told, check: "SECRETb" }),
        finding("review", "push", 0, { ...told, check: "SECRETc" }),
        finding("error", "peek", 0, { message: "STAFF: the reference does not compile" }),
      ],
      partners: ["STAFFpartner"],
      origin: { layout: "canvas", ids: { user: "STAFFid" } },
      addedLater: "STAFF",
    },
  );

  test("has nothing of a hidden check but its cost, until it is revealed", () => {
    expect(render(graded)).not.toContain("SECRET");
    expect(render(graded)).toContain("A hidden check did not pass.");
    for (const part of ["message", "hint", "input"])
      expect(render(graded, { reveal: true })).toContain(`SECRET${part}`);
  });

  test("never has other people, the seed or the grader's own errors", () => {
    expect(render(graded, { reveal: true })).not.toMatch(/STAFF|987654321/);
    expect(render(graded)).toContain("not checked here");
  });

  test("has a person's comment, and the automatic mark beside theirs", () => {
    expect(render(graded)).toContain("Well argued");
    expect(render(graded)).toContain("0.25");
  });
});

test("the terminal says when hidden checks exist, even when they all pass", () => {
  const passing = (audience) => result("ada", [item("push", 1, 1, { checks: [check("a", "passed", { audience })] })]);
  expect(STUDENT_FORMATS.terminal(passing("staff"))).toContain("1 hidden check,");
  expect(STUDENT_FORMATS.terminal(passing("student"))).not.toContain("hidden");
});

test("whoever ran the grader reads its error, which is never called a failure", () => {
  const findings = [finding("error", "push", 0, { message: "Install g++." })];
  const unchecked = result("ada", [waiting("push", 1, "error")], { findings });
  expect(STUDENT_FORMATS.terminal(unchecked, { selfCheck: true })).toContain("Install g++.");
  for (const format of ["terminal", "md", "gradescope"])
    expect(STUDENT_FORMATS[format](unchecked)).not.toContain("fail");
  expect(JSON.parse(renderGradescope(unchecked)).tests[0]).not.toHaveProperty("max_score");
});

test("a finding that a person has overruled is not shown as a loss, and a marked item no longer waits", () => {
  const marked = { source: "person", automatic: { earned: 0, pending: 0, status: "failed" } };
  const findings = [finding("slip", "push", 2), finding("review", "push", 0)];
  const text = renderStudentMarkdown(result("ada", [item("push", 2, 2, { marked })], { findings }));
  expect(text.match(/^## .*/gm)).toEqual(["## was -2: Item push"]);
});

describe("a class with fractions, a deduction and an item that waits", () => {
  const late = item("late", -0.07, 0, { deducts: 5 });
  const ada = result("ada", [item("push", 0.1, 1), item("pop", 0.2, 1), waiting("essay", 2), late]);
  const bo = result("00417", [item("push", 1, 1), item("extra", 0, 1)], { excused: true });

  test("every format shows the same total", () => {
    expect(renderStudentPage(ada)).toContain("<strong>0.23</strong> / 4");
    for (const format of ["md", "class md", "terminal", "gradescope"]) {
      expect(STUDENT_FORMATS[format](ada)).toContain("Total: 0.23 / 4, and 2 not yet marked");
    }
  });

  test("CSV has a column for every item of anyone's, and no 0 for what is not marked", () => {
    expect(whole(renderCsv([ada, bo])).split("\n")).toEqual([
      "student,name,language,score,possible,pending,status,push,pop,essay,late,extra",
      "ada,,python,0.23,4,2,unsettled,0.1,0.2,,-0.07,",
      "00417,,python,1,2,0,excused,1,,,,0",
      "",
    ]);
  });

  test("JUnit has a case for each item, and skips what waits", () => {
    const suite = parseXml(whole(renderJUnit([ada, bo]))).testsuites.testsuite[0];
    expect(suite).toMatchObject({ name: "ada", tests: "4", failures: "3", errors: "0", skipped: "1" });
    expect(suite.properties.property).toContainEqual({ name: "score", value: "0.23" });
    expect(suite.testcase.map((each) => "skipped" in each)).toEqual([false, false, true, false]);
  });

  test("Gradescope gets the score, and a test for each item", () => {
    const { score, tests } = JSON.parse(renderGradescope(ada));
    expect(score).toBe(0.23);
    expect(tests.map((each) => [each.score, each.max_score, each.status])).toEqual([
      [0.1, 1, "failed"],
      [0.2, 1, "failed"],
      [0, 2, undefined],
      [-0.07, 0, "failed"],
    ]);
  });
});

describe("what a student wrote stays text", () => {
  const hostile = result(HOSTILE, [item("push", 0, 1)], {
    findings: [finding("slip", "push", 1, { message: HOSTILE, evidence: everyEvidence(HOSTILE) })],
    notes: [HOSTILE],
    origin: { layout: "moodle", name: " @SUM(1);+2", ids: {} },
    sources: [{ path: HOSTILE, text: HOSTILE }],
  });

  test.each(["html", "md", "class md", "junit", "terminal"])("%s has no control character", (format) => {
    expect(STUDENT_FORMATS[format](hostile)).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test("in HTML", () => {
    expect(renderStudentPage(hostile)).not.toMatch(/<img|<\/?script/);
  });

  test("in Markdown, where it can neither close a fence nor make a link or a column", () => {
    const prose = STUDENT_FORMATS["class md"](hostile).replaceAll(/^(`{3,})text\n[\s\S]*?^\1$/gm, "");
    expect(prose).toContain("\\=cmd\\|");
    expect(prose).not.toMatch(/<img|(?<!\\)[[`]|cmd\|/);
  });

  test("in XML", () => {
    const xml = STUDENT_FORMATS.junit(hostile);
    expect(XMLValidator.validate(xml)).toBe(true);
    expect(xml).not.toContain("\uffff");
    expect(parseXml(xml).testsuites.testsuite.testcase.failure["#text"]).toContain("<img src=x");
  });

  test("in a spreadsheet", () => {
    const [row] = parse(whole(renderCsv([hostile])), { columns: true });
    expect(row.student).toMatch(/^'=cmd\|"<img/);
    expect(row.name).toBe("' @SUM(1);+2");
  });

  test("on Gradescope, whose default for the summary is HTML", () => {
    expect(JSON.parse(renderGradescope(hostile))).toMatchObject({ output_format: "text", test_output_format: "text" });
  });
});

test("a playback keeps the last turns, and stays small whatever was printed", () => {
  const turns = (output) => Array.from({ length: 500 }, (_, turn) => ({ input: String(turn), output }));
  const short = playbackOf(turns("Name? "));
  expect([short.skipped, short.steps.length, short.steps.at(-1)]).toEqual([480, 20, { input: "499", output: "Name?" }]);
  const long = playbackOf(turns(`${"x".repeat(500)}\n`.repeat(100)));
  expect(long.steps.at(-1).input).toBe("499");
  expect(JSON.stringify(long).length).toBeLessThan(9000);
});

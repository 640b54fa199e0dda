/** The references with one thing changed: each mistake is charged to its own item, and each free choice to none. */
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

const reference = projectFiles("reference/amida/typescript");
const java = projectFiles("reference/amida/java");
const board = (find, replacement, files = reference) => replacing(files, "AmidaBoard.ts", find, replacement);
const line = (find, replacement, files = reference) => replacing(files, "LineNode.ts", find, replacement);
const tests = (find, replacement, files = reference) => replacing(files, "AmidaBoard.test.ts", find, replacement);
const javaBoard = (find, replacement, files = java) => replacing(files, "hw5/AmidaBoard.java", find, replacement);
const javaTests = (find, replacement, files = java) => replacing(files, "hw5/AmidaBoardTest.java", find, replacement);

const NUM_LINES = "return this.last === null ? 0 : this.last.line;";
const IS_RIGHTMOST = "if (node.next === null) throw";
const ADD_LINES = "for (let count = 0; count < 5; count++) board.addLine();";
const FIELDS = "private last: LineNode | null = null;";

const FLAT_BOARD = `import { AmidaException } from "./AmidaException.ts";
import type { AmidaInterface } from "./AmidaInterface.ts";
import { Edge } from "./Edge.ts";
/** A count of lines, and every edge from the top down. */
export class AmidaBoard implements AmidaInterface {
  private lines = 0;
  private edges: Edge[] = [];
  private on(line) { return this.edges.filter((edge) => edge.getStartLine() === line); }
  private check(isFine) { if (!isFine) throw new AmidaException("no"); }
  numLines() { return this.lines; }
  addLine() { this.lines++; }
  removeLine() {
    this.edges = this.edges.filter((edge) => edge.getEndLine() < this.lines);
    return this.lines > 0 && this.lines-- > 0;
  }
  addEdge(line, at) {
    this.check(line < this.lines && ![-1, 0, 1].some((side) => this.tooClose(line + side, at)));
    this.edges = [...this.edges, new Edge(line, at)].sort((a, b) => a.getVerticalPosition() - b.getVerticalPosition());
  }
  removeEdge(edge) {
    const [had, kept] = [this.edges.length, this.edges.filter((other) => !other.equals(edge))];
    this.edges = kept;
    return kept.length < had;
  }
  removeAll() { this.edges = []; }
  numEdges(line) { this.check(line > 0 && line <= this.lines); return this.on(line).length; }
  getEdge(line, num) { return num <= this.numEdges(line) ? (this.on(line)[num - 1] ?? null) : null; }
  tooClose(line, at) { return this.on(line).some((edge) => Math.abs(edge.getVerticalPosition() - at) <= 5); }
  exitLine(line) {
    return this.edges.reduce((at, e) => at + Number(at === e.getStartLine()) - Number(at === e.getEndLine()), line);
  }
}`;

function withCountedEdges(files) {
  const counting = line("const edge = new Edge(", "this.count++;\n    const edge = new Edge(", files);
  const cleared = line("this.head = null;\n  }", "this.head = null;\n    this.count = 0;\n  }\n  count = 0;", counting);
  return line("    return count;", "    return this.count;", cleared);
}

/** The list of lines ends with a node that is no line. */
const WITH_SENTINEL = [
  ["first: LineNode | null = null;", "first: LineNode | null = new LineNode(null);"],
  [FIELDS, "private last: LineNode | null = this.first;"],
  [NUM_LINES, "return this.last.line - 1;"],
  ["if (this.last === null) return false;", "if (this.last === this.first) return false;"],
  ["this.last.removeAll();", "this.last.removeAll();\n      this.last.previous?.removeAll();"],
  ["node = node.next;\n    return node;", "node = node.next;\n    return node === this.last ? null : node;"],
].reduce((files, [find, replacement]) => board(find, replacement, files), reference);

testVariants("amida", {
  "an addEdge that takes a sentinel for the last line's neighbour is charged once": {
    files: WITH_SENTINEL,
    loses: { "add-edge": 1 },
    findings: ["edge-on-rightmost-line"],
  },
  "a numLines that counts the sentinel is charged once": {
    files: board("line - 1;", "line;", board(IS_RIGHTMOST, "if (node.next === this.last) throw", WITH_SENTINEL)),
    loses: { lines: 1 },
    findings: ["miscounts-lines"],
  },
  "a numLines that is one too high is not charged again in the addEdge that relies on it": {
    files: board(
      IS_RIGHTMOST,
      "if (line >= this.numLines()) throw",
      board(NUM_LINES, "return (this.last?.line ?? 0) + 1;"),
    ),
    loses: { lines: 1 },
    findings: ["miscounts-lines"],
  },
  "an addEdge that refuses the last gap leaves the rest to be tried on a wider board": {
    files: board(IS_RIGHTMOST, "if (!node.next?.next) throw"),
    loses: { "add-edge": 2 },
    findings: ["refuses-last-gap"],
  },
  "an addEdge that loses the edges below the new one leaves the rest to be built from the top down": {
    files: line("new EdgeNode(edge, above.next)", "new EdgeNode(edge, null)"),
    loses: { "add-edge": 3 },
    says: "After addEdge(1, 60), numEdges(1) returned 2, and should return 3.",
  },
  "an addEdge that does nothing blocks what needs an edge, and nothing else": {
    files: board("node.add(verticalPos);", ""),
    loses: {
      nodes: 12,
      lines: 1,
      "add-edge": 7,
      "read-edges": 6,
      "remove-edges": 6,
      "too-close": 6,
      "exit-line": 10,
    },
    findings: ["edge-not-added", "blocked"],
  },
  "lists in the order of adding are charged to getEdge, though exitLine needs them sorted": {
    files: line("this.lastAbove(verticalPos);\n    if (above", "this.lastAbove(Infinity);\n    if (above"),
    loses: { "read-edges": 2 },
    findings: ["edges-out-of-order"],
  },
  "a count that removeEdge forgets is charged to removeEdge, and not to numEdges": {
    files: withCountedEdges(reference),
    loses: { "remove-edges": 2 },
    says: "After removeEdge(new Edge(1, 60)), numEdges(1) returned 1, and should return 0.",
  },
  "with numEdges and getEdge unwritten, the heap shows that the rest works": {
    files: board("this.existingLine(line).getEdge(num)", "null", board("this.existingLine(line).numEdges()", "0")),
    loses: { "read-edges": 6 },
    findings: ["never-works"],
  },
  "a tooClose that sees no edge takes no marks from the addEdge that leaves the distances to it": {
    files: line("Math.abs(node.position() - verticalPos) <= TOO_CLOSE", "false"),
    loses: { "too-close": 3, "add-edge": "review" },
  },
  "a tooClose that only looks down is not charged again in the addEdge that uses it": {
    files: line(
      "Math.abs(node.position() - verticalPos) <= TOO_CLOSE",
      "node.position() >= verticalPos && node.position() - verticalPos <= TOO_CLOSE",
    ),
    loses: { "too-close": 3 },
    findings: ["close-edge-missed"],
  },
  "a plain Error in place of AmidaException costs little, and its tests nothing": {
    files: board('new AmidaException("line is too', 'new Error("line is too'),
    loses: { "add-edge": 0.5 },
    findings: ["wrong-exception"],
  },
  "an exitLine that never ends costs only its own marks": {
    files: line("node.position() <= verticalPos) node", "node.position() < verticalPos) node"),
    loses: { "exit-line": 10 },
  },
  "a board whose edges are in one flat list works, and loses only its nodes": {
    files: { ...reference, "AmidaBoard.ts": FLAT_BOARD },
    loses: { nodes: 24 },
  },
  "in that shape too, a removeEdge that removes nothing is the only other loss": {
    files: { ...reference, "AmidaBoard.ts": FLAT_BOARD.replace("this.edges = kept;", "") },
    loses: { nodes: 24, "remove-edges": 2 },
  },
  "the board's class needs a doc comment, and a plain one will not do": {
    files: board("/** A board kept", "/* A board kept"),
    loses: { style: 0.5 },
    findings: ["undocumented-class"],
  },
  "an exitLine that fails through a wrong numEdges goes to a person": {
    files: board(
      "let height = -1;",
      "let height = -1;\n    if (this.numEdges(line) + (line > 1 ? this.numEdges(line - 1) : 0) === 0) return line;",
      line("    return count;", "    return Math.max(0, count - 1);"),
    ),
    loses: { "read-edges": 2, "exit-line": "review" },
  },
  "tests may build on the board's own extra methods and constructors": {
    files: tests(
      `board = new AmidaBoard();\n  ${ADD_LINES}`,
      "board = new AmidaBoard(3);\n  board.grow();\n  board.addLine();",
      board(
        FIELDS,
        `${FIELDS}
  /** Starts with some lines. */
  constructor(lines = 0) {
    while (lines-- > 0) this.grow();
  }
  /** Adds a line. */
  grow(): void {
    const added = new LineNode(this.last);
    if (this.last) this.last.next = added;
    this.first ??= added;
    this.last = added;
  }`,
      ),
    ),
    findings: [],
  },
  "a board may keep an edge at position 0, and its tests may count on that": {
    files: tests(
      'test("refuses a negative position", () => {',
      'test("refuses a negative position", () => {\n    board.addEdge(3, 0);\n    expect(board.numEdges(3)).toBe(1);',
      line("new Edge(this.line, verticalPos)", "new Edge(this.line, verticalPos || 1)"),
    ),
    findings: [],
  },
  "lines that are numbered by a static counter spoil a second board": {
    files: line(
      "this.line = previous === null ? 1 : previous.line + 1;\n  }",
      "this.line = ++LineNode.made;\n  }\n  static made = 0;",
      board("this.last = this.last.previous;", "this.last = this.last.previous;\n    LineNode.made--;"),
    ),
    loses: { lines: 1 },
    findings: ["boards-share-state"],
  },
  "tests may follow the other reading than the board does": {
    files: tests(
      "expect(board.tooClose(4, 20)).toBe(false);",
      "expect(board.tooClose(3, 20)).toBe(true);\n  expect(() => board.getEdge(5, 1)).toThrow();",
    ),
    findings: [],
  },
  "tests that never try the distance of 5 miss those two faults": {
    files: tests(
      "[25, 30, 35]",
      "[27, 30, 33]",
      tests("[14, 15, 20, 25, 26, 44, 45, 55, 56]", "[14, 17, 23]", tests("[15, 20, 25, 45, 55]", "[17, 23]")),
    ),
    loses: { tests: 2 },
    findings: ["fault-missed"],
  },
  "tests that only let an exception through have asserted nothing": {
    files: {
      ...reference,
      "AmidaBoard.test.ts": `import { test } from "vitest";
import { AmidaBoard } from "./AmidaBoard.ts";
test("runs", () => {
  const board = new AmidaBoard();
  board.addLine();
  board.addLine();
  board.addEdge(1, 10);
  board.removeAll();
  board.addEdge(1, 10);
  for (let line = 1; line <= board.numLines(); line++) console.log(board.numEdges(line));
});`,
    },
    loses: { tests: 32 },
    findings: ["tests-assert-nothing", "no-tests"],
  },
  "in Java, a removeAll that does not compile costs its own marks, and not its test's": {
    files: javaBoard("node.removeAll();", "node.removeAl();"),
    loses: { "remove-edges": 2 },
    findings: ["does-not-compile"],
  },
  "in Java, a board with no constructor of no arguments keeps the marks of its tests": {
    files: javaTests(
      "board = new AmidaBoard();",
      "board = new AmidaBoard(0);",
      javaTests(
        "new AmidaBoard().numLines()",
        "new AmidaBoard(0).numLines()",
        javaBoard("private LineNode last;", "private LineNode last;\n\n    AmidaBoard(int unused) {}"),
      ),
    ),
    loses: { nodes: 24, lines: 6, "add-edge": 10, "read-edges": 6, "remove-edges": 6, "too-close": 6, "exit-line": 10 },
    findings: ["no-constructor", "blocked"],
  },
});

import { describe, expect, it } from "vitest";
import { readStyle, type StyleOptions } from "../../probes/style/index.ts";
import { projectFiles } from "../../testing/work.ts";
import { runtimeSources } from "../files.ts";
import { javaSyntax } from "./syntax.ts";

async function notesOn(text: string, options: Partial<StyleOptions> = {}): Promise<string[]> {
  const { notes } = await readStyle(javaSyntax, [{ path: "Box.java", text }], {
    starter: [],
    assigned: [],
    ...options,
  });
  return notes.map(({ rule, subject }) => `${rule} ${subject}`);
}

const BOX = `import shapes.Shape;

/** A box. */
public class Box extends Base implements Comparable<Box> {
    // Opens it.
    public void open() { lid = true; }

    /** Shuts it. */
    @Deprecated
    public void shut() { lid = false; }

    private void creak() { noise++; }

    public int area() { return width * width; }

    public int compareTo(Box other) { return width - other.width; }

    @Override
    public void run() { open(); }
}

/** What boxes share. */
abstract class Base implements shapes.Shape { int width; }
`;
const starter = [{ path: "Shape.java", text: "interface Shape {\n  /** Its area. */\n  int area();\n}" }];

describe("the style of Java", () => {
  it("takes any comment as documentation by default", async () => {
    expect(await notesOn(BOX, { starter })).toEqual([
      "undocumented creak",
      "undocumented compareTo",
      "undocumented run",
    ]);
  });

  it("can ask for doc comments, on public methods that override nothing", async () => {
    expect(await notesOn(BOX, { starter, comments: "doc" })).toEqual(["undocumented open"]);
  });

  it("finds a method that has lost its indentation", async () => {
    const text =
      "/** A box. */\nclass Box {\n  /** Fills it. */\n  void fill() {\nint at = 0;\nwhile (at < 3) {\nat++;\nadd(at);\n}\n  }\n}";
    expect(await notesOn(text)).toEqual(["indentation fill"]);
  });

  it("finds no fault with the indentation of our own code", async () => {
    const reference = Object.entries(projectFiles("reference/conga/java")).map(([path, text]) => ({ path, text }));
    const files = [...runtimeSources("java"), ...reference];
    const { notes, written } = await readStyle(javaSyntax, files, { starter: [], assigned: [] });
    expect(written.length).toBeGreaterThan(100);
    expect(notes.filter(({ rule }) => rule !== "undocumented")).toEqual([]);
  });
});

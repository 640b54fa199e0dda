import { describe } from "vitest";
import { projectFiles, replacing } from "../../harness/testing/work.ts";
import { changed, DOUBLY, type Parts, PLAIN, student } from "./fixtures/typescript-student.ts";
import { EVERYTHING, testNecklaces } from "./fixtures/variants.ts";

const reference = projectFiles("reference/necklace/typescript");
const starter = projectFiles("specs/necklace/starter/typescript");
const edit = (part: keyof Parts, find: string, replacement: string, parts: Parts = PLAIN) =>
  student(changed(parts, part, find, replacement));
const withTail = (find: string, replacement: string) => replacing(reference, "Necklace.ts", find, replacement);
const everywhere = (files: Record<string, string>, find: RegExp, replacement: string) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll(find, replacement)]));

const LINK = '[Symbol.for("link")]';
const SELF_LINK = "this.head = bead; bead.next = this.head; this.count++;";
const HANDS_OVER = `if (!this.head || bead.compareTo(this.head) < 0) return this.addFirstBead(bead); ${PLAIN.addBead}`;
const TRUSTS_COUNT = `if (index >= this.count) return null; ${PLAIN.getBead}`;
const COUNTS = "let n = 0; for (let at = this.head; at; at = at.next) n++; return n;";
const IN_ARRAY = {
  fields: "beads = [];",
  size: "return this.beads.length;",
  addFirstBead: "this.beads.unshift(bead);",
  getBead: "return this.beads[index];",
  addLastBead: "this.beads.push(bead);",
  addBead: "this.beads.push(bead); this.beads.sort((a, b) => a.compareTo(b));",
  removeBead: `const at = this.beads.findIndex((bead) => bead.getColor() === color);
    return at < 0 ? null : this.beads.splice(at, 1)[0];`,
};
const RING = {
  fields: `last = null; count = 0;
    hang(on, bead) { bead.next = on ? on.next : bead; if (on) on.next = bead; this.last ??= bead; this.count++; }`,
  addFirstBead: "this.hang(this.last, bead);",
  addLastBead: "this.hang(this.last, bead); this.last = bead;",
  getBead: `if (index < 0 || index >= this.count) return null;
    let at = this.last.next; while (index-- > 0) at = at.next; return at;`,
  addBead: `if (!this.last || this.last.compareTo(bead) <= 0) return this.addLastBead(bead);
    let at = this.last; while (at.next.compareTo(bead) < 0) at = at.next; this.hang(at, bead);`,
  removeBead: `for (let n = 0, at = this.last; n < this.count; n++, at = at.next) {
      const found = at.next;
      if (found.getColor() !== color) continue;
      at.next = found.next;
      if (found === this.last) this.last = --this.count ? at : null; else this.count--;
      return found;
    }
    return null;`,
};
const dummyHead = everywhere(student({ fields: "dummy = new Bead(); count = 0;" }), /this\.head/g, "this.dummy.next");
const statics = everywhere(
  student({ fields: "static head = null; static count = 0;" }),
  /this\.(head|count)/g,
  "Necklace.$1",
);

describe("what the student may choose", () =>
  testNecklaces({
    "no tail, and no Palette handed in": [student()],
    "a dummy head that is a random bead": [dummyHead],
    "nodes with double links, exceptions, and removing the last of a colour": [student(DOUBLY)],
    "a ring held by its last bead": [student(RING)],
    "copies, going in and coming out": [
      everywhere(
        edit("getBead", "return at;", "return at && new Bead(at.getColor(), at.getSize());"),
        /(add\w*Bead\(bead\) \{)/g,
        "$1 bead = new Bead(bead.getColor(), bead.getSize());",
      ),
    ],
    "a Palette of another year, in another folder": [
      {
        ...everywhere(student(), /\.\/Palette\.ts/g, "./given/palette"),
        "given/palette.ts": starter["Palette.ts"].replaceAll("getPalette", "all").replaceAll("getColors", "getPalette"),
      },
    ],
    "no comments, and any answer for a negative index": [
      everywhere(edit("getBead", "index < 0 ? null : ", ""), /^\s*\/\/.*/gm, ""),
      {},
      ["no-partner-names", "no-inline-comments", "negative-index"],
    ],
    "a link that is kept under a symbol": [
      everywhere(
        everywhere(replacing(reference, "Bead.ts", "next: Bead", `${LINK}: Bead`), /\?\.next\b/g, `?.${LINK}`),
        /\.next\b/g,
        LINK,
      ),
    ],
  }));

describe("one mistake is charged once", () =>
  testNecklaces({
    "an array": [student(IN_ARRAY), { class: 1 }, ["library-list"]],
    "a constructor that puts a bead on": [
      student({ fields: "head = new Bead(); count = 1;" }),
      { class: 1 },
      ["starts-with-a-bead"],
    ],
    "static fields": [statics, { class: 1 }, ["shared-beads"]],
    "a count that nothing raises, and that getBead and addLastBead trust": [
      everywhere(
        student({ getBead: TRUSTS_COUNT, addLastBead: `if (!this.count) this.head = null; ${PLAIN.addLastBead}` }),
        /this\.count\+\+;/g,
        "",
      ),
      { size: 1 },
      ["size-wrong"],
    ],
    "a #private count that is not lowered": [
      edit("removeBead", "this.#n--;", "", DOUBLY),
      { size: 0.5 },
      ["size-not-updated"],
    ],
    "a size that is remembered, and that removeBead does not forget": [
      everywhere(
        student({
          fields: "head = null; known = null;",
          size: `return (this.known ??= (() => { ${COUNTS} })());`,
          removeBead: PLAIN.removeBead.replace("this.count--;", ""),
        }),
        /this\.count\+\+;/g,
        "this.known = null;",
      ),
      { size: 0.5, efficiency: 0.5 },
      ["size-not-updated", "needless-walk"],
    ],
    "counting twice after handing over": [
      student({
        addBead: HANDS_OVER.replace("return this.addFirstBead(bead);", "return this.addFirstBead(bead), this.count++;"),
      }),
      { size: 0.5 },
      ["size-not-updated"],
      "After addBead, size returned 2, and not 1.",
    ],
    "a broken addFirstBead that addBead calls": [
      student({ addFirstBead: SELF_LINK, addBead: HANDS_OVER }),
      { "add-first": 1 },
      ["never-works", "same-cause"],
    ],
    "addFirstBead drops the rest": [
      edit("addFirstBead", "bead.next = this.head;", ""),
      { "add-first": 0.75 },
      ["loses-beads"],
    ],
    "getBead walks with the head": [
      student({
        getBead:
          "if (index < 0 || index >= this.count) return null; while (index--) this.head = this.head.next; return this.head;",
      }),
      { "get-bead": 0.75 },
      ["changes-necklace"],
    ],
    "getBead crashes past the end": [edit("getBead", "at && ", ""), { "get-bead": 0.25 }, ["crashes"]],
    "a wrong getBead that addLastBead calls": [
      student({
        ...changed(PLAIN, "getBead", "index-- > 0", "index-- > 1"),
        addLastBead: "if (this.head) this.getBead(this.count - 1).next = bead; else this.head = bead; this.count++;",
      }),
      { "get-bead": 1, "add-last": "review" },
      ["wrong-bead-returned"],
    ],
    "addLastBead crashes when empty": [
      edit("addLastBead", "if (at) at.next = bead; else this.head = bead;", "at.next = bead;"),
      { "add-last": 0.5 },
      ["crashes"],
    ],
    "removeBead leaves the tail stale": [
      withTail("if (found === this.tail) this.tail = before;", ""),
      { "add-last": 0.5 },
      ["stale-tail"],
      "An earlier removeBead left the end",
    ],
    "addBead leaves a back link stale": [
      edit(
        "addBead",
        "this.#link(bead, at);",
        "const old = at.before; this.#link(bead, at); if (at.bead) at.before = old;",
        DOUBLY,
      ),
      { "add-bead": 0.5 },
      ["stale-link"],
    ],
    "addBead just appends": [student({ addBead: "this.addLastBead(bead);" }), { "add-bead": 3 }, ["ignores-order"]],
    "addBead drops an equal bead": [
      edit("addBead", "bead.next = at;", "if (at && at.compareTo(bead) === 0) return; bead.next = at;"),
      { "add-bead": 0.25 },
      ["bead-not-added"],
    ],
    "addBead has its own wrong idea of order, beside a wrong compareTo": [
      student({
        compareTo: "return rank(this) - rank(other) || this.size - other.size;",
        addBead: PLAIN.addBead.replace(
          "if (before) before.next = bead;",
          "if (before) { before.next = bead; bead.next = null; }",
        ),
      }),
      { "add-bead": 0.75, "bead-order": 1 },
      ["loses-beads", "wrong-size-order"],
    ],
    "compareTo is backwards": [
      student({ compareTo: "return rank(other) - rank(this) || this.size - other.size;" }),
      { "bead-order": 2 },
      ["wrong-colour-order", "wrong-size-order"],
    ],
    "compareTo ignores size": [
      student({ compareTo: "return rank(this) - rank(other);" }),
      { "bead-order": 1 },
      ["wrong-size-order"],
    ],
    "compareTo never ends for a smaller bead of the same colour": [
      student({
        compareTo: `const order = rank(this) - rank(other) || other.size - this.size;
          if (rank(this) === rank(other) && order > 0) for (;;);
          return order;`,
      }),
      { "bead-order": 1 },
      ["wrong-size-order"],
    ],
    "compareTo ignores colour": [
      student({ compareTo: "return other.size - this.size;" }),
      { "bead-order": 1 },
      ["wrong-colour-order"],
    ],
    "compareTo is never negative": [
      student({ compareTo: "return (rank(this) - rank(other) || other.size - this.size) > 0 ? 1 : 0;" }),
      { comparable: 1 },
      ["inconsistent-order"],
    ],
    "no compareTo, and the order written out in addBead": [
      student({
        ...changed(PLAIN, "addBead", "at.compareTo(bead)", "(rank(at) - rank(bead) || bead.getSize() - at.getSize())"),
        compareTo: undefined,
      }),
      { comparable: 2 },
      ["not-written"],
    ],
    "removeBead takes every bead of the colour": [
      edit("removeBead", "return at;", "this.removeBead(color); return at;"),
      { "remove-bead": 0.25, efficiency: 0.5 },
      ["removes-wrong-bead", "walks-twice"],
    ],
    "removeBead returns nothing": [
      edit("removeBead", "return at;", ""),
      { "remove-bead": 0.25 },
      ["wrong-bead-returned"],
    ],
    "removeBead crashes when the colour is absent": [
      edit("removeBead", "at && ", ""),
      { "remove-bead": 0.25 },
      ["crashes"],
    ],
    "removeBead has a syntax error": [
      edit("removeBead", "return at;", "return at at;"),
      { "remove-bead": 2 },
      ["does-not-compile"],
    ],
    "size walks, and getBead calls it": [
      student({ size: COUNTS, getBead: TRUSTS_COUNT.replace("this.count", "this.size()") }),
      { efficiency: 0.5 },
      ["needless-walk"],
    ],
    "addBead walks on": [
      student({
        addBead: `let before = null;
          for (let at = this.head; at; at = at.next) if (at.compareTo(bead) < 0) before = at;
          bead.next = before ? before.next : this.head;
          if (before) before.next = bead; else this.head = bead;
          this.count++;`,
      }),
      { efficiency: 0.5 },
      ["keeps-walking"],
    ],
  }));

describe("work that is not done", () =>
  testNecklaces({
    "the starter": [starter, EVERYTHING, ["blocked", "not-written"]],
    "empty methods": [
      student({
        ...{ addFirstBead: "", addLastBead: "", addBead: "" },
        ...{ size: "return 0;", getBead: "return null;", removeBead: "return null;", compareTo: "return 0;" },
      }),
      EVERYTHING,
      ["blocked", "never-works"],
    ],
    "only the first half of the lab": [
      student({ addLastBead: undefined, addBead: undefined, removeBead: undefined, compareTo: undefined }),
      { "add-last": 2, "add-bead": 3, comparable: 2, "bead-order": 2, "remove-bead": 2, efficiency: 1 },
      ["blocked", "not-written"],
    ],
  }));

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../testing/work.ts";
import { classOnDisk, linksFileOf, updateLinks } from "./links.ts";
import { linksTable } from "./links-table.ts";

const URL = "https://marks.example.edu";
const ROSTER = "id,name,username\n1,Ada Quillfeather,ada\n2,=Bo Marrowby,bo@example.edu\n";

function classOf(text = ROSTER) {
  const roster = path.join(folderWith({ "roster.csv": text }), "roster.csv");
  const [remarks, onDisk] = [[], classOnDisk(roster)];
  const update = (change = {}) =>
    updateLinks(roster, { url: URL, withdraw: [], renew: [], onRemark: (it) => remarks.push(it), ...change });
  return { roster, remarks, update, opens: ({ link }) => onDisk().studentWith(link.split("/")[4]) };
}

test("links last, and one can be withdrawn or renewed while the server runs", () => {
  const { roster, update, opens } = classOf();
  expect(() => update({ url: undefined })).toThrow("--url");
  const [ada, bo] = update();
  const { key } = opens(ada);
  expect(ada.link).toMatch(/^https:\/\/marks\.example\.edu\/student\/[\w-]{32}\/$/);
  expect(fs.statSync(linksFileOf(roster)).mode & 0o777).toBe(0o600);
  expect(update({ url: undefined }).map(({ link }) => link)).toEqual([ada.link, bo.link]);

  update({ withdraw: ["Ada Quillfeather"] });
  expect([update().length, opens(ada), opens(bo).person.id]).toEqual([1, undefined, "bo@example.edu"]);
  const [renewed] = update({ renew: ["ADA"] });
  expect([renewed.isNew, opens(ada), opens(renewed).key]).toEqual([true, undefined, key]);
  expect(() => update({ withdraw: ["zed"] })).toThrow('has no student "zed"');

  fs.writeFileSync(linksFileOf(roster), "{");
  for (const use of [update, () => opens(bo)]) expect(use).toThrow("is damaged");
});

test("a link stops with its student's row, and never passes to another who has the same id", () => {
  const { roster, remarks, update, opens } = classOf("id,name\n1,Ada Quillfeather\n2,Bo Marrowby\n");
  const [ada, bo] = update();
  const { key } = opens(ada);
  fs.writeFileSync(roster, "id,name\n1,Cy Tull\n");
  expect([opens(ada), opens(bo)]).toEqual([undefined, undefined]);
  const [cy] = update();
  expect([opens(ada), opens(cy).key === key]).toEqual([undefined, false]);
  expect(remarks.slice(-2)).toEqual(["New, so send them out: 1.", "Not on the roster, so their links do not work: 2."]);
  fs.appendFileSync(roster, "2,Bo Marrowby\n");
  expect(opens(bo).person.name).toBe("Bo Marrowby");
});

test("links are written for a mail merge and for a gradebook, with no formula", () => {
  const links = classOf()
    .update()
    .map((each) => ({ ...each, link: "L" }));
  const remarks = [];
  expect(["csv", "blackboard", "brightspace"].map((it) => linksTable(it, links, (said) => remarks.push(said)))).toEqual(
    [
      "name,email,username,student id,link\nAda Quillfeather,,ada,1,L\n'=Bo Marrowby,bo@example.edu,bo@example.edu,2,L\n",
      "Username,Self-check link\nada,L\nbo@example.edu,L\n",
      "Username,Self-check link Text Grade,End-of-Line Indicator\n#ada,L,#\n#bo@example.edu,L,#\n",
    ],
  );
  expect(remarks).toEqual(["The roster has no email for ada."]);
});

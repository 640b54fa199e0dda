import path from "node:path";
import { expect, test } from "vitest";
import type { Origin } from "../result/origin.ts";
import { folderWith } from "../testing/work.ts";
import { resultKeys } from "./match-roster.ts";
import { type Roster, readRoster } from "./roster.ts";

function rosterOf(text: string | Uint8Array): Roster {
  return readRoster(path.join(folderWith({ "roster.csv": text }), "roster.csv"));
}

function keysIn(roster: string, ...results: (string | [string, Origin])[]): Record<string, string> {
  const owners = results.map((it) => (typeof it === "string" ? { student: it } : { student: it[0], origin: it[1] }));
  return Object.fromEntries(
    resultKeys(
      rosterOf(roster),
      owners.map((owner) => ({ ...owner, assignment: "fuel" })),
    ),
  );
}

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Okafor, Ada",5120,00417,ada,A
"Lind, Bo",5121,00418,bo,A
"Student, Test",9,,f00d,A
`;
const PLAIN = "name,email,github\nAda Okafor,ada@example.edu,octo-ada\nBo Lind,bo@example.edu,\n";
const canvas = (userId: string, name: string): [string, Origin] => [
  userId,
  { layout: "canvas", name, ids: { userId } },
];
const moodle = (id: string, name: string): [string, Origin] => [
  id,
  { layout: "moodle", name, ids: { participantId: id } },
];

test.each([
  [CANVAS, ["ada", "Okafor, Ada"], 2],
  [PLAIN, ["ada@example.edu", "Ada Okafor"], 2],
  ["OrgDefinedId,Username,Last Name,First Name\n#00417,#ada,Okafor,Ada\n", ["ada", "Ada Okafor"], 1],
  [
    "Identifier,Full name,Email address,Grade\nParticipant 7,Ada Okafor,a@example.edu,\n",
    ["a@example.edu", "Ada Okafor"],
    1,
  ],
  ["identifier,github_username,github_id,name\nada,octo-ada,1,\n", ["ada", ""], 1],
  ["student;section\nAda Okafor;A\n", ["Ada Okafor", "Ada Okafor"], 1],
  ["username,name,section\nada,Ada Okafor,A\nada,Ada Okafor,B\n", ["ada", "Ada Okafor"], 1],
])("reads the roster %j", (text, first, count) => {
  const { people } = rosterOf(Buffer.from(`\ufeff${text}`, "utf16le"));
  expect([people[0]?.id, people[0]?.name]).toEqual(first);
  expect(people).toHaveLength(count);
});

test("a roster that cannot tell people apart is refused", () => {
  expect(() => rosterOf("name\nSam Lee\nSam Lee\n")).toThrow('rows 2 and 3 are both "Sam Lee"');
  expect(() => rosterOf("username,name\nsl,Sam Lee\nSL,Sue Lim\n")).toThrow('rows 2 and 3 are both "sl"');
  expect(() => rosterOf("a,b\n1,2\n")).toThrow('needs a header row with "name", "email"');
  expect(() => rosterOf("name,email\n")).toThrow("has no students");
});

test("a person is found under a folder's name, a login, a number or a whole name", () => {
  expect(keysIn(CANVAS, "fuel-ada")).toEqual({ ada: "fuel-ada" });
  expect(keysIn(CANVAS, "ada_week3", "bo_week3")).toEqual({ ada: "ada_week3", bo: "bo_week3" });
  expect(keysIn(CANVAS, canvas("5121", "lindbo"), moodle("77", "Ada Okafor"))).toEqual({ ada: "77", bo: "5121" });
  expect(keysIn(PLAIN, "fuel-octo-ada", canvas("5121", "lindbo"))).toEqual({
    "ada@example.edu": "fuel-octo-ada",
    "bo@example.edu": "5121",
  });
});

test("a namesake, a part of a name and another's number match nobody", () => {
  expect(keysIn("name,username\nSam Lee,sl1\nSam Lee,sl2\n", moodle("77", "Sam Lee"))).toEqual({});
  expect(keysIn("name,username\nAda Okafor,aok\n", "fuel-ada")).toEqual({});
  expect(keysIn(CANVAS, canvas("6000", "okaforada"))).toEqual({});
  expect(keysIn("id,name\n1,Ada Okafor\n2,Bo Lind\n", "team-1", "team-2")).toEqual({});
});

test("the roster's own column has a term's keys, and a team's result goes to each member", () => {
  const roster = "username,fairmark,team\nada,x; fuel/y,\nbo,caesar/y,\ncy,,Owls\ndi,,Owls\n";
  expect(keysIn(roster, "y", "fuel-owls")).toEqual({ ada: "y", cy: "fuel-owls", di: "fuel-owls" });
});

import type { Row, Table } from "../../intake/spreadsheet.ts";
import { parseNumber } from "../../result/parse-number.ts";
import {
  columnFor,
  type GradebookDialect,
  type ItemColumn,
  nameIn,
  type Person,
  titleOf,
  type Wanted,
} from "./dialect.ts";
import { scoreCell, usernameOf } from "./mark.ts";

const KEY_COLUMNS = ["OrgDefinedId", "Username"];
const END_COLUMN = "End-of-Line Indicator";
/** Ends each row, and starts each key so that a spreadsheet keeps it as text. */
const GUARD = "#";
/** "Lab 2 Points Grade <Numeric MaxPoints:20>" */
const ITEM = /^(.*?) +Points Grade(?: *<.*>)?$/is;
const MAXIMUM = /MaxPoints: ?([\d.,]+)/i;

function itemsIn({ header }: Table): ItemColumn[] {
  return header.flatMap((heading, index) => {
    const title = ITEM.exec(heading)?.[1];
    return title === undefined ? [] : [{ index, heading, title }];
  });
}

function keyIn(row: Row, column: string): string {
  return row.get(column).replace(/^#/, "");
}

function guarded(key: string): string {
  return key === "" ? "" : `${GUARD}${key}`;
}

function newHeading(wanted: Wanted): string {
  return ITEM.test(titleOf(wanted)) ? titleOf(wanted) : `${titleOf(wanted)} Points Grade`;
}

function personIn(row: Row): Person {
  const keys = { sid: keyIn(row, "OrgDefinedId"), username: keyIn(row, "Username"), email: row.get("Email") };
  return { row, name: nameIn(row), number: "", ...keys };
}

export const brightspace: GradebookDialect = {
  title: "Brightspace",
  header: [KEY_COLUMNS],
  manyColumns: {
    itemsIn,
    rosterOf: (people) => [
      KEY_COLUMNS,
      ...people.map(({ sid, username, email }) => [sid, username || (sid ? "" : email)]),
    ],
    closing: 1,
  },

  sheetOf(roster, wanted, warnings) {
    const item = columnFor(itemsIn(roster), roster, wanted, warnings);
    const keys = KEY_COLUMNS.filter((name) => roster.indexOf(name) !== undefined);
    return {
      top: [[...keys, item?.heading ?? newHeading(wanted), END_COLUMN]],
      people: roster.rows.map(personIn),
      maximum: parseNumber(MAXIMUM.exec(item?.heading ?? "")?.[1] ?? ""),
      markAt: keys.length,
      rowFor({ row }, mark) {
        const score = scoreCell(mark, row.cells[item?.index ?? -1]);
        return [...keys.map((name) => guarded(keyIn(row, name))), score, GUARD];
      },
    };
  },

  withoutRoster(marks, wanted, warnings) {
    if (marks.some(({ origin }) => origin.layout === "brightspace")) {
      warnings.push(
        "The numbers in Brightspace's download may not be its gradebook's keys. Give --roster an export that has names.",
      );
    }
    const rows = marks.map((mark) => [guarded(usernameOf(mark)), scoreCell(mark), GUARD]);
    return [["Username", newHeading(wanted), END_COLUMN], ...rows];
  },
};

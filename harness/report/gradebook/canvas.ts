import { hasColumns, headingKey, type Row, type Table } from "../../intake/spreadsheet.ts";
import { parseNumber } from "../../result/parse-number.ts";
import { columnFor, type GradebookDialect, type ItemColumn, nameIn, type Person, titleOf } from "./dialect.ts";
import { type Mark, portableKey, scoreCell } from "./mark.ts";

/** Canvas refuses a file unless these are spelled so, and come in this order. */
const NAME_COLUMNS = ["Student", "LastName", "FirstName"];
const KEY_COLUMNS = ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];
const OWN_HEADER = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
const POINTS_ROW = "Points Possible";
const EXCUSED = "EX";
const ITEM = /^(.*?) *\((\d+)\)$/s;

function cellFor(mark: Mark | undefined, existing?: string): string {
  return mark?.state === "excused" ? EXCUSED : scoreCell(mark, existing);
}

function itemsIn({ header }: Table): ItemColumn[] {
  return header.flatMap((heading, index) => {
    const [, title, number] = ITEM.exec(heading) ?? [];
    return title === undefined ? [] : [{ index, heading, title, number }];
  });
}

function personIn(row: Row): Person {
  const keys = { number: row.get("ID"), sid: row.get("SIS User ID"), username: row.get("SIS Login ID") };
  return { row, name: nameIn(row), ...keys, email: "" };
}

export const canvas: GradebookDialect = {
  title: "Canvas",
  excuses: true,
  manyColumns: {
    itemsIn,
    rosterOf: (people) => [
      OWN_HEADER,
      ...people.map(({ name, number, sid, username, email }) => [name || username, number, sid, username || email, ""]),
    ],
    closing: 0,
  },
  header: {
    wanted: `"Student" and "ID", as Canvas's gradebook export has`,
    matches: (cells) => hasColumns(cells, [NAME_COLUMNS, "ID"]),
  },

  sheetOf(roster, wanted, warnings) {
    const item = columnFor(itemsIn(roster), roster, wanted, warnings);
    const isKept = (name: string): boolean => name === "Section" || roster.indexOf(name) !== undefined;
    const columns = [...NAME_COLUMNS, ...KEY_COLUMNS].filter(isKept);
    const existing = (row: Row): string => row.cells[item?.index ?? -1] ?? "";
    const points = roster.rows.find((row) => headingKey(nameIn(row)) === headingKey(POINTS_ROW));
    const maximum = item && points && parseNumber(existing(points));
    // The row sets the assignment's maximum, so it is written only with Canvas's own figure, or for a new assignment.
    const shown = item === undefined ? wanted.possible : maximum;
    const pointsRows = shown === undefined ? [] : [[POINTS_ROW, ...columns.slice(1).fill(""), String(shown)]];
    return {
      top: [[...columns, item?.heading ?? titleOf(wanted)], ...pointsRows],
      people: roster.rows.map(personIn),
      maximum,
      markAt: columns.length,
      rowFor: ({ row, name }, mark) => {
        const staysExcused = existing(row).trim().toUpperCase() === EXCUSED;
        if (staysExcused && mark?.state === "settled") warnings.push(`${name} is excused in Canvas, and stays so.`);
        return [...columns.map((column) => row.get(column)), staysExcused ? EXCUSED : cellFor(mark, existing(row))];
      },
    };
  },

  withoutRoster(marks, wanted, warnings) {
    warnings.push(`Canvas will offer "${titleOf(wanted)}" as a new assignment, unless one has exactly that title.`);
    // Canvas takes a blank over a score as a change, and here there is no score to put back.
    const rows = marks
      .filter(({ state }) => state !== "unsettled")
      .map((mark) => {
        const { layout, name = mark.student, ids } = mark.origin;
        const number = layout === "canvas" ? (ids.userId ?? "") : "";
        const login = ids.username ?? ids.rosterId ?? ids.email ?? portableKey(mark) ?? "";
        return [name, number, ids.sid ?? "", login, "", cellFor(mark)];
      });
    return [[...OWN_HEADER, titleOf(wanted)], [POINTS_ROW, "", "", "", "", String(wanted.possible)], ...rows];
  },
};

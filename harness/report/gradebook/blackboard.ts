import { hasColumns, type Row, type Table } from "../../intake/spreadsheet.ts";
import { parseNumber } from "../../result/parse-number.ts";
import { columnFor, type GradebookDialect, type ItemColumn, nameIn, type Person, titleOf } from "./dialect.ts";
import { commentCell, scoreCell, usernameOf } from "./mark.ts";

const PERSON_COLUMNS = [
  "Last Name",
  "First Name",
  "Username",
  "Student ID",
  "Last Access",
  "Availability",
  "Child Course ID",
];
const COMMENT = "Feedback to Learner";
const COMMENT_FORMAT = "Feedback Format";
/** These follow an item's column when it was downloaded by itself. */
const FEEDBACK_COLUMNS = ["Grading Notes", "Notes Format", COMMENT, COMMENT_FORMAT];
/** "Lab 2 [Total Pts: 20 Score] |90377" */
const ITEM = /^(.*?) *(?:\[[^[\]]*\])? *\|(\d+)$/s;
const MAXIMUM = /\[[^[\]\d]*([\d.,]+)[^[\]]*\] *\|/;
/** The columns that Blackboard works out itself. */
const CALCULATED = /^(weighted )?total$|^overall grade$/i;
const NEW_COLUMN =
  "Blackboard will make a new text column, worth 0 points. Give --roster a download that has the assignment's.";

function itemsIn({ header }: Table): ItemColumn[] {
  return header.flatMap((heading, index) => {
    const [, title, number] = ITEM.exec(heading) ?? [];
    return title === undefined || CALCULATED.test(title) ? [] : [{ index, heading, title, number }];
  });
}

function personIn(row: Row): Person {
  const keys = { username: row.get("Username"), sid: row.get("Student ID"), email: row.get("Email") };
  return { row, name: nameIn(row), number: "", ...keys };
}

export const blackboard: GradebookDialect = {
  title: "Blackboard",
  quotesEverything: true,
  header: ["Username"],
  manyColumns: {
    itemsIn,
    rosterOf: (people) => [["Username"], ...people.map(({ username, email }) => [username || email])],
    closing: 0,
  },

  sheetOf(roster, wanted, warnings) {
    const item = columnFor(itemsIn(roster), roster, wanted, warnings);
    if (item === undefined) warnings.push(NEW_COLUMN);
    const keys = roster.header.flatMap((heading) => PERSON_COLUMNS.filter((name) => hasColumns([heading], [name])));
    const at = item?.index ?? roster.header.length;
    const hasFeedback = FEEDBACK_COLUMNS.every((name, step) =>
      hasColumns([roster.header[at + 1 + step] ?? ""], [name]),
    );
    return {
      top: [[...keys, item?.heading ?? titleOf(wanted), ...(hasFeedback ? FEEDBACK_COLUMNS : [])]],
      people: roster.rows.map(personIn).filter(({ username }) => username !== ""),
      maximum: parseNumber(MAXIMUM.exec(item?.heading ?? "")?.[1] ?? ""),
      markAt: keys.length,
      rowFor({ row }, mark) {
        const [score, notes = "", notesFormat = "", existing = "", format = ""] = row.cells.slice(at);
        const comment = commentCell(mark, existing);
        const feedback = [notes, notesFormat, comment, comment === existing ? format : "SMART_TEXT"];
        return [...keys.map((name) => row.get(name)), scoreCell(mark, score), ...(hasFeedback ? feedback : [])];
      },
    };
  },

  withoutRoster(marks, wanted, warnings) {
    if (!ITEM.test(titleOf(wanted))) warnings.push(NEW_COLUMN);
    return [["Username", titleOf(wanted)], ...marks.map((mark) => [usernameOf(mark), scoreCell(mark)])];
  },
};

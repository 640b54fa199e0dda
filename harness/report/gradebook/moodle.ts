import { DateTime } from "luxon";
import { participantOf, saysDraft, WORKSHEET, WORKSHEET_HEADER } from "../../intake/moodle-worksheet.ts";
import { headingKey, type Row, type Table } from "../../intake/spreadsheet.ts";
import { orderOf, timestampIfAny } from "../../intake/timestamps.ts";
import { InputError } from "../../result/errors.ts";
import { parseNumber } from "../../result/parse-number.ts";
import { listed } from "../../result/words.ts";
import type { GradebookDialect, Person } from "./dialect.ts";
import { commentCell, labelOf, scoreCell } from "./mark.ts";
import { OWN_KEY_COLUMN } from "./match.ts";

const NEVER_GRADED = "-";
const MOODLES_DATE = "cccc, d LLLL yyyy, h:mm a";
const TO_OVERWRITE =
  'When you upload, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".';
const { identifier, name, grade, graded, submitted, maximum, feedback } = WORKSHEET;

function personIn(row: Row): Person {
  return {
    row,
    name: row.get(name),
    number: participantOf(row) ?? "",
    username: row.get(WORKSHEET.username),
    sid: row.get(WORKSHEET.sid),
    email: row.get(WORKSHEET.email),
    group: row.get(WORKSHEET.group),
    isLocked: /^(no|nein|non)$/i.test(row.get(WORKSHEET.changeable)),
  };
}

/** Moodle wants each heading letter for letter. */
function moodlesSpelling(heading: string): string {
  const known: readonly string[] = Object.values(WORKSHEET).flat();
  return known.find((spelling) => headingKey(spelling) === headingKey(heading)) ?? heading;
}

/** Puts back the dates that a spreadsheet rewrote, since Moodle would read 03/02/2026 as March. */
function datesIn(roster: Table): (text: string) => string {
  const order = orderOf(roster.rows.flatMap((row) => [row.get(graded), row.get(submitted)]));
  return (text) => {
    const timestamp = /\p{L}{4}/u.test(text) ? undefined : timestampIfAny(text, "UTC", { order });
    if (timestamp === undefined) return text || NEVER_GRADED;
    return DateTime.fromMillis(timestamp, { zone: "UTC", locale: "en-US" }).toFormat(MOODLES_DATE);
  };
}

export const moodle: GradebookDialect = {
  title: "Moodle",
  header: WORKSHEET_HEADER,

  sheetOf(roster, _wanted, warnings) {
    if (roster.rows.some((row) => row.get(WORKSHEET.scale) !== "")) {
      throw new InputError(
        `${roster.file} is for an assignment that is graded on a scale. Set its grade type to points.`,
      );
    }
    if (roster.indexOf(graded) === undefined) {
      throw new InputError(`${roster.file} lacks the column "${graded[0]}", which Moodle needs. Download it again.`);
    }
    const most = roster.rows.map((row) => row.get(maximum)).find((text) => parseNumber(text) !== undefined) ?? "";
    // The decimal mark follows the language of the instructor's Moodle, and not that of their spreadsheet.
    const usesComma = roster.indexOf(identifier[0]) === undefined && !most.includes(".");
    const isKept = (_: string, index: number): boolean =>
      index !== roster.indexOf(OWN_KEY_COLUMN) && roster.header[index] !== "";
    const dateOf = datesIn(roster);
    warnings.push(
      `Moodle skips each row whose grade has changed since this worksheet was downloaded, even by an earlier upload. ${TO_OVERWRITE}`,
    );
    return {
      top: [roster.header.filter(isKept).map(moodlesSpelling)],
      people: roster.rows.map(personIn).filter(({ number }) => number !== ""),
      maximum: parseNumber(most),
      markAt: roster.header.slice(0, roster.indexOf(grade)).filter(isKept).length,
      rowFor({ row, name: fullName }, given) {
        const waits = given?.state === "settled" && saysDraft(row) && !given.isByHand;
        if (waits) {
          warnings.push(
            `${fullName} left a draft that was never submitted, so no mark is written. To write it, empty their Status in the worksheet.`,
          );
        }
        const mark = waits ? { ...given, state: "unsettled" as const } : given;
        // Moodle passes over a blank, which leaves even a newer grade alone.
        const standing = mark === undefined ? row.get(grade) : "";
        const number = (text: string): string => text.replace(/[.,]/, usesComma ? "," : ".");
        const written = new Map([
          [roster.indexOf(grade), number(scoreCell(mark, standing))],
          [roster.indexOf(maximum), number(row.get(maximum))],
          [roster.indexOf(feedback), commentCell(mark, row.get(feedback))],
          [roster.indexOf(graded), dateOf(row.get(graded))],
          [roster.indexOf(submitted), dateOf(row.get(submitted))],
        ]);
        return roster.header.map((_, index) => written.get(index) ?? row.cells[index] ?? "").filter(isKept);
      },
    };
  },

  withoutRoster(marks, _, warnings) {
    const unknown = marks.filter(({ origin }) => origin.ids.participantId === undefined).map(labelOf);
    if (unknown.length > 0) {
      warnings.push(`Moodle will pass over ${listed(unknown, 20)}, who have no participant number. Use --roster.`);
    }
    if (unknown.length < marks.length) {
      warnings.push("A group's number looks like a participant's. If groups handed in, give --roster the worksheet.");
    }
    warnings.push(`Without a worksheet's dates, Moodle skips everyone who already has a grade. ${TO_OVERWRITE}`);
    const rows = marks.map((mark) => {
      const { name: fullName = mark.student, ids } = mark.origin;
      const key = ids.participantId === undefined ? "" : `Participant ${ids.participantId}`;
      return [key, fullName, scoreCell(mark), NEVER_GRADED, commentCell(mark)];
    });
    return [[identifier, name, grade, graded, feedback].map(([english]) => english), ...rows];
  },
};

/** Dates and times as spreadsheets, LMSs and people write them. What could mean two times is refused. */
import { createRequire } from "node:module";
import type { DateTime } from "luxon";
import { InputError } from "../result/errors.ts";
import type { ColumnName, Row, Table } from "./spreadsheet.ts";

export type DateOrder = "day-first" | "month-first";

export interface TimestampOptions {
  /** How to read 03/02/2026. */
  readonly order?: DateOrder | undefined;
  /** Which end of its day a date with no time means. Without this, such a date is refused. */
  readonly bareDate?: "start" | "end";
}

type Units = Partial<Record<"year" | "month" | "day" | "hour" | "minute" | "second" | "millisecond", number>>;

const LONGEST_TEXT = 100;
const EXAMPLE = "2026-10-31 20:00";
const LOCALES = ["en", "en-GB", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "ca", "tr"];
const FILLERS = ["at", "of", "the", "on", "oclock", "um", "uhr", "à", "a", "las", "às", "de", "del", "om", "kl", "h"];
/** Hours from UTC. An abbreviation that the course's own zone goes by is read as that zone first. */
const ZONE_HOURS: Readonly<Record<string, number>> = {
  ...{ z: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3, sast: 2 },
  ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10 },
  ...{ sgt: 8, hkt: 8, awst: 8, jst: 9, kst: 9, acst: 9.5, acdt: 10.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
};
const ZONE_NAME_LOCALES = ["en-US", "en-GB", "en-IE", "en-IN", "en-CA", "en-AU"];

const CLOCK_12 = /(?<![\d:/])(\d{1,2})(?:[:._]?(\d\d))?(?:[:._](\d\d)(?:[.,](\d+))?)? ?([ap])\.? ?m\b\.?/;
const CLOCK_24 = /(?<![\d:+])(\d{1,2})(?::| ?h ?)(\d\d)(?::(\d\d)(?:[.,](\d+))?)?/;
/** 21.07 and 2107 are times only after a whole date. */
const CLOCK_LAST = /(?<=\d{4},? (?:kl\.? )?|\d{4}-\d\d-\d\d )(\d{1,2})[._]?(\d\d)(?:[._](\d\d))?$/;
const OFFSET = /^ ?(?:utc|gmt)? ?([+-]\d{1,2})(?::?(\d\d))?(?![\d/-])(?: \(.*\)| utc)?/;
const NUMERIC_DATE = /(?<!\d)(\d{1,4})([/.-]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d)/;
/** Days since the end of 1899, which is what a spreadsheet shows once a cell has lost its format. */
const SERIAL_DAY = /^[3-6]\d{4}([.,]\d+)?$/;

let library: typeof import("luxon") | undefined;
function luxon(): typeof import("luxon") {
  library ??= createRequire(import.meta.url)("luxon") as typeof import("luxon");
  return library;
}

const namesByLocale = new Map<string, { months: string[][]; weekdays: string[] }>();
function namesIn(locale: string): { months: string[][]; weekdays: string[] } {
  const { Info } = luxon();
  const wordsOf = (names: string[]): string[] => names.map((name) => name.toLowerCase().replaceAll(/^d[e’] ?|\./g, ""));
  const lengths = ["long", "short"] as const;
  const names = namesByLocale.get(locale) ?? {
    months: lengths.map((length) => wordsOf(Info.monthsFormat(length, { locale }))),
    weekdays: lengths.flatMap((length) => wordsOf(Info.weekdaysFormat(length, { locale })).join("-").split("-")),
  };
  namesByLocale.set(locale, names);
  return names;
}

/** The month that `words` name, 0 if they name none, and undefined if no one language knows them all. */
function monthIn(words: readonly string[]): number | undefined {
  for (const locale of LOCALES) {
    const { months, weekdays } = namesIn(locale);
    const monthOf = (word: string): number => Math.max(...months.map((names) => names.indexOf(word))) + 1;
    const isKnown = (word: string): boolean => monthOf(word) > 0 || weekdays.includes(word) || FILLERS.includes(word);
    // "mar" is both Tuesday and March in Spanish, and the weekday comes first.
    if (words.every(isKnown)) return words.map(monthOf).findLast((month) => month > 0) ?? 0;
  }
  return undefined;
}

function refuse(text: string, why = "is not a date and time"): never {
  throw new InputError(`"${text.slice(0, LONGEST_TEXT)}" ${why}. Write it like ${EXAMPLE}.`);
}

function fullYear(digits: string): number {
  return Number(digits) + (digits.length <= 2 ? 2000 : 0);
}

function orderShownBy(text: string): DateOrder | undefined {
  const [, first = "", , second = ""] = NUMERIC_DATE.exec(text) ?? [];
  if (first.length > 2) return undefined;
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : undefined;
}

function dateIn(rest: string, text: string, given: DateOrder | undefined): Units {
  const month = monthIn(rest.match(/\p{L}+/gu) ?? []);
  const numbers = rest.match(/\d+/g) ?? [];
  if (month === undefined) refuse(text);
  if (month > 0) {
    const [day, year] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers;
    if (numbers.length !== 2 || day === undefined || year === undefined) refuse(text, "needs a day and a year");
    return { year: fullYear(year), month, day: Number(day) };
  }
  const [, first, separator, second, third] = NUMERIC_DATE.exec(rest) ?? [];
  if (first === undefined || third === undefined || numbers.length !== 3) refuse(text);
  if (first.length === 4) return { year: Number(first), month: Number(second), day: Number(third) };
  // No spreadsheet puts the month first in a date with dots.
  const isPlain = separator === "." || Number(first) === Number(second);
  const order = orderShownBy(rest) ?? given ?? (isPlain ? "day-first" : undefined);
  if (order === undefined) refuse(text, "could have the day or the month first");
  const [day, numbered] = order === "day-first" ? [first, second] : [second, first];
  return { year: fullYear(third), month: Number(numbered), day: Number(day) };
}

function timeIn([, hours, minutes = "0", seconds = "0", fraction = "", half]: RegExpExecArray, text: string): Units {
  const isAfternoonAlready = Number(hours) > 12;
  if (isAfternoonAlready && half === "a") refuse(text);
  const hour =
    half === undefined || isAfternoonAlready ? Number(hours) : (Number(hours) % 12) + (half === "p" ? 12 : 0);
  const millisecond = Number(fraction.padEnd(3, "0").slice(0, 3));
  return { hour, minute: Number(minutes), second: Number(seconds), millisecond };
}

function inNamedZone(units: Units, name: string, timeZone: string): DateTime | undefined {
  const { DateTime, FixedOffsetZone } = luxon();
  const local = DateTime.fromObject(units, { zone: timeZone });
  const isOwn = ZONE_NAME_LOCALES.some((locale) => local.setLocale(locale).offsetNameShort?.toLowerCase() === name);
  if (isOwn) return local;
  if (name.includes("/")) return DateTime.fromObject(units, { zone: name });
  if (!Object.hasOwn(ZONE_HOURS, name)) return undefined;
  return DateTime.fromObject(units, { zone: FixedOffsetZone.instance((ZONE_HOURS[name] ?? 0) * 60) });
}

function onBareDate(day: DateTime, text: string, { bareDate }: TimestampOptions): DateTime {
  if (day.isValid && bareDate === undefined) refuse(text, "has no time of day");
  return bareDate === "end" ? day.endOf("day") : day;
}

function fromWords(text: string, timeZone: string, options: TimestampOptions): DateTime {
  const { DateTime } = luxon();
  const plain = text
    .toLowerCase()
    .replace(/^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$/, "$1 $2:$3:$4")
    .replace(/(\d\d:\d\d:\d\d) (\d{4}) (?=[+-]\d{4}$)/, "$2 $1 ")
    .replace(/(?<=\d)t(?=\d)/, " ")
    .replace(/(?<=\d)(st|nd|rd|th|er)\b/, "")
    .replace(/ o['’]clock/, "");
  const clock = CLOCK_12.exec(plain) ?? CLOCK_24.exec(plain) ?? CLOCK_LAST.exec(plain);
  if (clock === null) {
    return onBareDate(DateTime.fromObject(dateIn(plain, text, options.order), { zone: timeZone }), text, options);
  }
  const after = plain.slice(clock.index + clock[0].length);
  const unitsWith = (end: string): Units => ({
    ...dateIn(`${plain.slice(0, clock.index)} ${end}`, text, options.order),
    ...timeIn(clock, text),
  });
  const [offset, hours, minutes = "00"] = OFFSET.exec(after) ?? [];
  if (offset !== undefined) {
    return DateTime.fromObject(unitsWith(after.slice(offset.length)), { zone: `UTC${hours}:${minutes}` });
  }
  const [named, name] = /^ ?\(?([a-z_]+(?:\/[a-z_-]+)*)\)?(?= \d{4}$|$)/.exec(after) ?? [];
  const zoned = named && name ? inNamedZone(unitsWith(after.slice(named.length)), name, timeZone) : undefined;
  return zoned ?? DateTime.fromObject(unitsWith(after), { zone: timeZone });
}

function fromSerialDay(text: string, timeZone: string, options: TimestampOptions): DateTime {
  const days = Number(text.replace(",", "."));
  const wallClock = luxon()
    .DateTime.utc(1899, 12, 30)
    .plus({ seconds: Math.round(days * 24 * 60 * 60) });
  const timestamp = wallClock.setZone(timeZone, { keepLocalTime: true });
  return Number.isInteger(days) ? onBareDate(timestamp, text, options) : timestamp;
}

function timestampOf(text: string, timeZone: string, options: TimestampOptions): DateTime {
  const { DateTime } = luxon();
  if (SERIAL_DAY.test(text)) return fromSerialDay(text, timeZone, options);
  if (/^1\d{9}$/.test(text)) return DateTime.fromSeconds(Number(text));
  if (/^1\d{12}$/.test(text)) return DateTime.fromMillis(Number(text));
  if (/^\d{8}$/.test(text)) return onBareDate(DateTime.fromISO(text, { zone: timeZone }), text, options);
  if (/^\d{8}T/.test(text)) return DateTime.fromISO(text, { zone: timeZone });
  return fromWords(text, timeZone, options);
}

/** Milliseconds since 1970. A time that names no zone is in `timeZone`, an IANA name, or else in this machine's. */
export function parseTimestamp(text: string, timeZone: string | undefined, options: TimestampOptions = {}): number {
  const tidy = text.normalize("NFKC").trim().replace(/^'/, "").replaceAll(/\s+/g, " ");
  if (tidy.length > LONGEST_TEXT) refuse(tidy);
  const timestamp = timestampOf(tidy, timeZone ?? "system", options);
  if (!timestamp.isValid || timestamp.year < 1970 || timestamp.year > 2200) refuse(tidy);
  return timestamp.toMillis();
}

/** The order of day and month that some of `texts` prove, and none contradicts. */
export function orderOf(texts: readonly string[]): DateOrder | undefined {
  const orders = new Set(texts.map(orderShownBy).filter((order) => order !== undefined));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** Reads one column's timestamps, row by row. An empty cell gives undefined, and an error names the row. */
export function timestampColumn(
  table: Table,
  column: ColumnName,
  timeZone: string | undefined,
  options: TimestampOptions = {},
): (row: Row) => number | undefined {
  const order = orderOf(table.rows.map((row) => row.get(column))) ?? options.order;
  return (row) => {
    const text = row.get(column);
    try {
      return text === "" || text === "-" ? undefined : parseTimestamp(text, timeZone, { ...options, order });
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${row.place}: ${error.message}`) : error;
    }
  };
}

/** ISO 8601, with the offset that `timeZone` has at that time. */
export function isoTimestamp(milliseconds: number, timeZone: string | undefined): string {
  const timestamp = luxon().DateTime.fromMillis(milliseconds, { zone: timeZone ?? "system" });
  return timestamp.toISO({ suppressMilliseconds: true }) ?? new Date(milliseconds).toISOString();
}

/** The time at which the clock of zone `to` shows what that of `from` shows at this one. */
export function onOtherClock(milliseconds: number, from: string, to: string): number {
  return luxon().DateTime.fromMillis(milliseconds, { zone: from }).setZone(to, { keepLocalTime: true }).toMillis();
}

/** For a time that a download may or may not give in a form that is known. */
export function timestampIfAny(
  text: string,
  timeZone: string | undefined,
  options?: TimestampOptions,
): number | undefined {
  try {
    return parseTimestamp(text, timeZone, options);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Reads which commands a menu offers, and by which keys. */
import type { Plan } from "./plan.ts";

export interface Offer {
  readonly command: string;
  readonly key: string;
  readonly number?: string;
}

const NUMBERED = /^\W*(?<number>\d{1,2})\s*[.):\]-]\s*(?<rest>.*)$/;
/** "KEY: text", "[key] text", "KEY - text", "KEY   text", "L/R: text", or the key alone. */
const ENTRY = /^\W*(?<keys>[a-z]+(?:\s*(?:\/|,| or )\s*[a-z]+)*)(?:\s*[:=)\]>→–—-]|['"`]|\s{2}|\.\s|$)(?<rest>.*)$/i;

export function isEntry(line: string): boolean {
  return NUMBERED.test(line) || /\p{L}/u.test(ENTRY.exec(line)?.groups?.rest ?? "");
}

function offersOf(plan: Plan, isShown: (key: string) => boolean): Offer[] {
  return Object.entries(plan.commands).flatMap(([command, { keys }]) => {
    const key = keys.find(isShown);
    return key === undefined ? [] : [{ command, key }];
  });
}

/** Whether a sentence or a list sets `key` apart as something to type. */
function isSetApart(key: string, line: string): boolean {
  const word = `(?<![\\w'’-])${key}(?![\\w'’-])`;
  const forms = [
    `[(\\[<'"\`]${key}[)\\]>'"\`]`,
    `${word}\\s*[/|,=]`,
    `[/|,]\\s*(or )?${word}\\s*($|[/|,:)\\]?>.(])`,
    `\\b(type|enter|press|or) ${word}( to | for |\\W*$)`,
    `(^\\W*|[,;] )${word} (to |for |\\()`,
    `(\\s{2}|[|,;] )${word}\\s*:`,
    `[:-] ${word}( or \\w+)?\\W*$`,
  ];
  // "A" and "I" are words of their own, so capitals alone do not set them apart.
  const isInCapitals = !["a", "i"].includes(key) && new RegExp(`\\b${key.toUpperCase()}\\b`).test(line);
  return isInCapitals || new RegExp(forms.join("|"), "i").test(line);
}

function entryOffers(plan: Plan, line: string): Offer[] {
  const { keys = "", rest = "" } = ENTRY.exec(line)?.groups ?? {};
  const leading = keys.toLowerCase().split(/\s*(?:\/|,| or )\s*/);
  // In "Quit: Q" the key comes last.
  const trailing = /^\W*([A-Z]+|[a-z])\W*$/.exec(rest)?.[1]?.toLowerCase();
  const offers = offersOf(plan, (key) => leading.includes(key) || key === trailing);
  if (!offersOf(plan, (key) => leading.includes(key)).length) return [];
  const furtherEntry = (key: string): RegExp => new RegExp(`(\\s{2}|[|,;/] ?|[\\[(])${key}(\\s*[:=|/\\])]| - )`, "i");
  // The rest of an entry is its description, where a command's name means nothing unless another entry starts.
  const further = offersOf(plan, (key) => furtherEntry(key).test(rest) && !/\([^)]*\/[^)]*\)/.test(rest));
  return [...offers, ...further];
}

function readOffers(plan: Plan, line: string): Offer[] {
  const { number, rest = line } = NUMBERED.exec(line)?.groups ?? {};
  const entries = entryOffers(plan, rest);
  const offers = entries.length > 0 ? entries : offersOf(plan, (key) => isSetApart(key, rest));
  if (number === undefined) return offers;
  const described = offersOf(plan, (key) => key.length > 1 && new RegExp(`\\b${key}\\b`, "i").test(rest));
  return [...offers, ...described].slice(0, 1).map((offer) => ({ ...offer, number }));
}

const MOST_LINES_REMEMBERED = 1000;
/** A program prints the same few lines after every command. */
const linesRead = new WeakMap<Plan["commands"], Map<string, readonly Offer[]>>();

/** The commands that one line offers. */
export function offersIn(plan: Plan, line: string): readonly Offer[] {
  const known = linesRead.get(plan.commands) ?? new Map<string, readonly Offer[]>();
  if (known.size >= MOST_LINES_REMEMBERED) known.clear();
  const offers = known.get(line) ?? readOffers(plan, line);
  linesRead.set(plan.commands, known.set(line, offers));
  return offers;
}

export interface Menu {
  readonly offers: readonly Offer[];
  /** The place of its last line. */
  readonly end: number;
}

/** The last menu among `lines`: a block of lines that offer commands, one of which marks a menu. */
export function findMenu(plan: Plan, lines: readonly string[]): Menu | undefined {
  const offered = lines.map((line) => offersIn(plan, line));
  const marksMenu = ({ command }: Offer): boolean => plan.commands[command]?.marksMenu === true;
  const anchor = offered.findLastIndex((offers) => offers.some(marksMenu));
  if (anchor < 0) return undefined;

  const belongs = (index: number): boolean => {
    const line = lines[index];
    return line !== undefined && (isEntry(line) || offered[index]?.length !== 0 || /^\s|:$/.test(line));
  };
  let [start, end] = [anchor, anchor];
  const isOfferingEntry = (index: number): boolean => isEntry(lines[index] ?? "") && !!offered[index]?.length;
  // One heading may come between two groups of entries.
  while (belongs(start - 1) || isOfferingEntry(start - 2)) start--;
  while (isEntry(lines[end + 1] ?? "") || offered[end + 1]?.length || isOfferingEntry(end + 2)) end++;

  const block = Array.from({ length: end + 1 - start }, (_, offset) => start + offset);
  const inEntries = block.filter(isOfferingEntry).flatMap((index) => offered[index] ?? []);
  const sentences = block.filter((index) => !isOfferingEntry(index)).map((index) => offered[index] ?? []);
  // A prompt may list every command that there is, under entries that show which of them apply now.
  const repeatsMenu = (mentioned: readonly Offer[]): boolean =>
    inEntries.length > 1 && mentioned.length > 2 && mentioned.some(marksMenu);
  const offers = [...inEntries, ...sentences.filter((mentioned) => !repeatsMenu(mentioned)).flat()];
  const isFirst = (offer: Offer): boolean => offers.find(({ command }) => command === offer.command) === offer;
  return { offers: offers.filter(isFirst), end };
}

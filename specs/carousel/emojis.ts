/** The emojis that a submission knows, read from its own emojis.json, and which of them the checks use. */
import type { Submission } from "fairmark";

export interface Emoji {
  readonly name: string;
  readonly symbol: string;
  readonly category: string;
}

export interface Catalogue {
  readonly all: readonly Emoji[];
  /** Emojis that any way of searching finds and any terminal draws alike, from each class in turn. */
  readonly plain: readonly Emoji[];
  /** Emojis that a careless search misses. */
  readonly tricky: readonly Emoji[];
}

const FILE_NAME = /(^|\/)emojis?\.json$/i;
const PLAIN_NEEDED = 9;
const WIDE_SYMBOL = /^\p{Emoji_Presentation}$/u;
/** Names that could be mistaken for the words of a menu or of INFO's labels are no use as evidence. */
const SHORTEST_PLAIN_NAME = 4;

function parse(text: string): Emoji[] {
  try {
    const groups: { class: string; emojis: Record<string, string> }[] = JSON.parse(text);
    return groups.flatMap((group) =>
      Object.entries(group.emojis).map(([name, symbol]) => ({
        name,
        symbol: symbol.trim(),
        category: group.class.trim(),
      })),
    );
  } catch {
    // It is not in the course's layout.
    return [];
  }
}

function takingTurns(emojis: readonly Emoji[]): Emoji[] {
  const rank = (emoji: Emoji): number => emojis.filter(({ category }) => category === emoji.category).indexOf(emoji);
  return emojis.toSorted((a, b) => rank(a) - rank(b));
}

function catalogueOf(all: readonly Emoji[]): Catalogue {
  const others = (emoji: Emoji): Emoji[] => all.filter((other) => other !== emoji);
  const usable = all.filter(
    (emoji) =>
      WIDE_SYMBOL.test(emoji.symbol) &&
      emoji.name === emoji.name.toLowerCase() &&
      !others(emoji).some(({ name, symbol }) => name === emoji.name || symbol.includes(emoji.symbol)),
  );
  const standsAlone = (emoji: Emoji): boolean =>
    !others(emoji).some(({ name }) => name.includes(emoji.name) || emoji.name.includes(name));
  const plain = usable.filter(
    (emoji) => /^[a-z]+$/.test(emoji.name) && emoji.name.length >= SHORTEST_PLAIN_NAME && standsAlone(emoji),
  );
  const isInsideEarlier = (emoji: Emoji): boolean =>
    all.slice(0, all.indexOf(emoji)).some(({ name }) => name.includes(emoji.name));
  const isInsideLater = (emoji: Emoji): boolean =>
    all.slice(all.indexOf(emoji) + 1).some(({ name }) => name.includes(emoji.name));
  const tricky = [
    usable.findLast(isInsideEarlier),
    usable.find(({ name }) => name.includes(" ")),
    usable.find(({ name }) => name.includes("-")),
    usable.findLast(isInsideLater),
  ].filter((emoji) => emoji !== undefined);
  const spare = plain.length < PLAIN_NEEDED ? usable.filter((emoji) => !plain.includes(emoji)) : [];
  return { all, plain: [...takingTurns(plain), ...spare].slice(0, PLAIN_NEEDED), tricky: [...new Set(tricky)] };
}

/** Where their file is in a layout of their own, the course's emojis that it mentions are used. */
export function readCatalogue(submission: Submission): Catalogue {
  const depth = (path: string): number => path.split("/").length;
  const files = submission.files.sources.filter(({ path }) => FILE_NAME.test(path));
  const text = files.toSorted((a, b) => depth(a.path) - depth(b.path))[0]?.text ?? "";
  const own = parse(text);
  if (own.length > 0) return catalogueOf(own);
  const given = parse(submission.materials.text("given/emojis.json"));
  const mentioned = given.filter(({ name, symbol }) => text.includes(`"${name}"`) && text.includes(symbol));
  return catalogueOf(mentioned.length >= PLAIN_NEEDED ? mentioned : given);
}

/** The emojis whose symbols are in `text`, from left to right, each with its place in the text. */
export function symbolsIn({ all }: Catalogue, text: string): { name: string; index: number }[] {
  return [...text.matchAll(/\p{Extended_Pictographic}/gu)].flatMap(({ 0: symbol, index }) => {
    const emoji = all.find((known) => known.symbol === symbol) ?? all.find((known) => known.symbol.startsWith(symbol));
    return emoji === undefined ? [] : [{ name: emoji.name, index }];
  });
}

/** Knows an emoji by its name, its symbol, or a short text with its symbol in it. */
export function labellerFor(catalogue: Catalogue): (text: string) => string | undefined {
  const byName = new Map(catalogue.all.map(({ name }) => [name.toLowerCase(), name]));
  const bySymbol = new Map(catalogue.all.toReversed().map(({ name, symbol }) => [symbol, name]));
  return (text) => {
    const exact = bySymbol.get(text.trim()) ?? byName.get(text.trim().toLowerCase());
    if (exact !== undefined || text.includes("\n")) return exact;
    const symbols = symbolsIn(catalogue, text);
    return symbols.length === 1 ? symbols[0]?.name : undefined;
  };
}

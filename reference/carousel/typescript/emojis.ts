import { readFileSync } from "node:fs";

/** What one frame holds. `category` is what the JSON file calls its class. */
export interface Emoji {
  name: string;
  symbol: string;
  category: string;
}

/** One entry of the JSON file: a class, and its symbols by name. */
interface EmojiGroup {
  class: string;
  emojis: Record<string, string>;
}

/** Reads the JSON file into a table of emojis by lower-case name. */
export function loadEmojis(path: string): Map<string, Emoji> {
  const groups: EmojiGroup[] = JSON.parse(readFileSync(path, "utf8"));
  const emojis = new Map<string, Emoji>();
  for (const group of groups) {
    for (const [name, symbol] of Object.entries(group.emojis)) {
      emojis.set(name.toLowerCase(), { name, symbol: symbol.trim(), category: group.class });
    }
  }
  return emojis;
}

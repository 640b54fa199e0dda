import { findJdk } from "./toolchain.ts";

/** How a feature shows, in javac's message or on the line that it blames, on a JDK from before the feature's own. */
interface Feature {
  readonly since: number;
  readonly message?: RegExp;
  readonly line?: RegExp;
}

const FEATURES: readonly Feature[] = [
  { since: Number.POSITIVE_INFINITY, message: /\b(is|are) a preview feature\b/ },
  // Record patterns, and guards.
  { since: 21, line: /\b(instanceof|case)\s+[A-Z][\w.]*(<.*>)?\s*\(|\bcase\s.*\swhen\s/ },
  // Sequenced collections.
  {
    since: 21,
    message:
      /method (reversed|(get|add|remove|put)(First|Last)|(first|last)Entry)\(.*location: [^;]*?(type|class|interface) java\.util\./,
  },
  { since: 21, message: /class Sequenced(Collection|Set|Map)\b/ },
  {
    since: 21,
    message: /method (repeat|clamp|ceilDiv)\(.*location: .*java\.lang\.(StringBuilder|StringBuffer|Math)\b/,
  },
  // Unnamed variables.
  { since: 22, message: /'_' (is a keyword|used as an identifier)|keyword '_'/ },
  // Compact source files, and what came with them.
  { since: 25, message: /^class, interface, enum, or record expected/, line: /^(static )?void main\(/ },
  { since: 25, message: /symbol: variable IO\b/ },
  { since: 25, line: /^\s*import module\s/ },
];

export function whyTooNew(message: string, line: string, version = findJdk().version): string | undefined {
  const shows = (feature: Feature): boolean =>
    (feature.message?.test(message) ?? true) && (feature.line?.test(line) ?? true);
  return FEATURES.some((feature) => feature.since > version && shows(feature)) ? "a newer JDK" : undefined;
}

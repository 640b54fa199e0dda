/** What the code of an answer shows about the inputs that it was written for. The patterns serve all our languages. */
import { STRING, unquoted } from "../../languages/string-literals.ts";
import { escapePattern } from "../../probes/transcript/wildcards.ts";

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?![\w.])`;
const COMPARISON = "(?:[=!]==?|(?<![<>=-])[<>]=?(?![<>]))";
/** A greater one is a modulus or stands for infinity, and is no boundary among the inputs. */
const LARGEST_BOUNDARY = 100_000;
/** Text in these is printed or is a format, and is never looked for in the input. */
const OUTPUT = new RegExp(
  String.raw`\b(?:print\w*|puts|putchar|[sf]?scanf|input|log|raise \w+|new \w+(?:Error|Exception)|return|cout\s*<<)\s*\(?\s*f?(?:${STRING})`,
  "g",
);

export class Clues {
  private readonly withoutStrings: string;

  constructor(readonly code: string) {
    this.withoutStrings = code.replaceAll(new RegExp(STRING, "g"), '""');
  }

  has(pattern: string | RegExp): boolean {
    return new RegExp(pattern).test(this.code);
  }

  /** The strings and characters that it may look for. */
  get strings(): string[] {
    return [...new Set(this.code.replaceAll(OUTPUT, "").match(new RegExp(STRING, "g")) ?? [])].map(unquoted);
  }

  /** The strings that `name`, or with none anything, is compared with as a whole. */
  stringsEqualTo(name = String.raw`[\w\])]+`): string[] {
    const own = String.raw`\b${name}(?:\.\w*(?:lower|upper|strip|trim)\w*\(\))?`;
    const forms = [
      String.raw`${own}\s*(?:[=!]==?|\.equals\w*\()\s*(?:${STRING})`,
      String.raw`(?:${STRING})\s*(?:[=!]==?|\.equals\w*\()\s*${own}\b(?![[.])`,
      String.raw`strcmp\(${own},\s*(?:${STRING})`,
      String.raw`${own} (?:not )?in [[({][^\])}]*`,
    ];
    const isSwitched = this.has(String.raw`\b(?:switch|match)\s*\(?${own}\s*[):]`);
    const cases = isSwitched ? [String.raw`\bcase\s+(?:(?:${STRING})[\s,|]*)+`] : [];
    const [, table] = new RegExp(String.raw`(\w+)(?:\[|\.get\()${own}[\]),]`).exec(this.code) ?? [];
    const entries = new RegExp(String.raw`\b${table}\s*(?::[^=]+)?=\s*\{([^}]*)`).exec(this.code)?.[1] ?? "";
    const keys = entries.match(new RegExp(String.raw`(?:${STRING})(?=\s*:)`, "g")) ?? [];
    const found = [...forms, ...cases].flatMap((form) => this.code.match(new RegExp(form, "g")) ?? []);
    return [...new Set([...found, ...keys].flatMap((text) => text.match(new RegExp(STRING, "g")) ?? []).map(unquoted))];
  }

  private numbersIn(pattern: string): number[] {
    const found = [...this.withoutStrings.matchAll(new RegExp(pattern, "g"))];
    const numbers = found.flatMap(([, ...groups]) => groups.filter(Boolean).map(Number));
    return [...new Set(numbers)].filter((it) => Math.abs(it) <= LARGEST_BOUNDARY);
  }

  /** The numbers that `name` is compared with. With no name, those that anything but a length or a counter is. */
  boundariesOf(name?: string): number[] {
    const own =
      name === undefined
        ? String.raw`(?:\b(?![ijk]\b|len|size|count)[A-Za-z_]\w*(?:\[[^\]]*\])*)`
        : String.raw`\b${escapePattern(name)}`;
    const compared = this.numbersIn(
      String.raw`(?<![%*/]\s?)${own}\s*${COMPARISON}\s*(${NUMBER})|(?<![\w.\]])(${NUMBER})\s*${COMPARISON}\s*${own}\b`,
    );
    const chained = this.numbersIn(String.raw`${own}\s*<=?\s*(${NUMBER})`).filter((it) => it > 1);
    return [...new Set([...compared, ...chained])];
  }

  /** The numbers in a table of thresholds, such as [(90, "A"), (80, "B")]. */
  get thresholds(): number[] {
    return this.numbersIn(String.raw`[[({]\s*(${NUMBER})\s*[,:]\s*""|""\s*[,:]\s*(${NUMBER})\s*[\])},]`);
  }

  get cases(): number[] {
    return this.numbersIn(String.raw`\bcase\s+(${NUMBER})`);
  }

  /** The whole numbers that a menu tells apart. */
  get choices(): string[] {
    return this.numbersIn(String.raw`\bcase\s+(\d+)|\b(?:ch\w*|op\w*|sel\w*|menu\w*|co?m\w*)\s*[=!]==?\s*(\d+)\b`).map(
      String,
    );
  }

  /** The numbers that something is divided by, for the remainder or in whole steps. */
  get moduli(): number[] {
    return this.numbersIn(String.raw`(?:%=?|\/\/=?|\/=)\s*\(?(\d+)(?![\w.])|\bdivmod\(\w+,\s*(\d+)`).filter(
      (it) => it > 1,
    );
  }

  /** The conditions of its branches. A loop's is not among them, since it says little about which inputs are meant. */
  get conditions(): string {
    return (this.code.match(/\b(?:if|elif|assert)\b.*|.*\?.*:/g) ?? []).join("\n");
  }

  /** Whether a branch asks if a number is 0 or less. */
  asksAboutZero(name: string): boolean {
    return new RegExp(
      String.raw`(?<![%*/]\s?)\b${name}\s*([=!]==?\s*0|<=\s*[0-2]|<\s*[1-3])\b|(not |!)${name}\b(?!\s*%)`,
    ).test(this.conditions);
  }

  asksAboutNegative(name: string): boolean {
    const asks = new RegExp(String.raw`\b${name}\s*(<\s*0|>=\s*0|${COMPARISON}\s*-\d)(?![.\d])`).test(
      this.conditions.replaceAll(/\bassert\b.*/g, ""),
    );
    return asks || this.has(String.raw`abs\(${name}\)`);
  }

  /** Whether a branch asks if a list or a string is empty. `length` is the parameter that holds its length, in C. */
  asksAboutEmpty(name: string, length = "n"): boolean {
    const size = String.raw`(len\(${name}\)|\b${name}\.(length|size)(\(\))?|\b${length}\b)`;
    const forms = String.raw`(not |!|if )${name}\b(?![[.(])(?!\s*[<>=!])|${name}\.(isEmpty|empty)\(|(not |!)${size}|${size}\s*([=!]==?\s*0|<=?\s*[0-3]|>\s*0)\b|${name} [=!]= (\[\]|""|''|\(\))`;
    return new RegExp(forms).test(this.conditions) || this.has(/\bdefault\s*=|\borElse\(/);
  }

  /** Whether `name` is compared with something that is neither a number nor a length, such as an item. */
  isKey(name: string): boolean {
    const other = String.raw`(?!len\b|[ijk]\b)[A-Za-z_]\w*\b(?!\.(length|size))`;
    const looked = String.raw`\b${name} (not )?in\b|\.(count|index|indexOf|contains|includes|equals)\(${name}\b`;
    return this.has(
      String.raw`\b${name}\s*${COMPARISON}\s*${other}|(\]|\b${other})\s*${COMPARISON}\s*${name}\b|${looked}`,
    );
  }

  /** Whether `name` says how many items, or which. */
  isPlace(name: string): boolean {
    return this.has(
      String.raw`\[[^[\]]*\b${name}\b[^[\]]*\]|\b(range|slice|substring|substr|subList|nlargest|nsmallest|pop)\([^()]*\b${name}\b|\b[ij]\s*<=?\s*${name}\s*;`,
    );
  }

  /** Whether it rounds to a few places, where two right answers may settle a tie differently. */
  get rounds(): boolean {
    return this.has(/\b(l?roundf?|rint|toFixed|setScale)\(|[%:]\d*\.[0-3]l?f|setprecision\([0-3]\)/);
  }

  get halvesARange(): boolean {
    return (
      this.has(/\b(mid(dle)?|m)\s*=.*(\/\s*2|>>>?\s*1)|\bbisect/) &&
      this.has(/\b(lo|low|left|l|start|first)\b|\bbisect/)
    );
  }
}

import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { resting } from "./art.ts";
import { Carousel } from "./Carousel.ts";
import { loadEmojis } from "./emojis.ts";
import { EndOfInput, type Terminal } from "./terminal.ts";

const EMOJIS = loadEmojis(fileURLToPath(new URL("./emojis.json", import.meta.url)));
const ONE = ["add", "pizza"];
const THREE = [...ONE, "add", "lemon", "r", "add", "taco", "right"];

/** Types the given answers, and keeps the last two screens with their pauses and answers. */
class ScriptedTerminal implements Terminal {
  unread: string[] = [];
  screen = "";
  screenBefore = "";

  show(text: string): void {
    this.screen += `${text}\n`;
  }

  clear(): void {
    this.screenBefore = this.screen;
    this.screen = "";
  }

  async pause(): Promise<void> {
    this.show("<pause>");
  }

  async readLine(prompt: string): Promise<string> {
    const answer = this.unread.shift();
    if (answer === undefined) throw new EndOfInput();
    this.show(prompt + answer);
    return answer;
  }

  readKey(prompt: string): Promise<string> {
    return this.readLine(prompt);
  }
}

/** Runs the carousel on the answers, and returns its terminal. */
async function play(...answers: string[]): Promise<ScriptedTerminal> {
  const terminal = new ScriptedTerminal();
  terminal.unread = answers;
  await new Carousel(EMOJIS, terminal).run();
  return terminal;
}

/** Returns the emojis on a screen, in order. */
function symbolsOn(screen: string): string {
  return screen.replace(/\P{Emoji_Presentation}/gu, "");
}

/** Checks the emojis on the last screen. */
async function expectShows(answers: string[], symbols: string): Promise<void> {
  const { screen } = await play(...answers);
  expect(symbolsOn(screen)).toBe(symbols);
}

test.each([
  [[], "ADD Q"],
  [ONE, "ADD DEL INFO Q"],
  [THREE, "ADD DEL INFO L R Q"],
])("after %j the menu offers %s", async (answers, keys) => {
  const { screen } = await play(...answers);
  expect(screen.match(/[A-Z]+(?=:)/g)).toEqual(keys.split(" "));
});

test("adds on the side asked for", async () => {
  await expectShows(["ADD", " Red  Apple "], "🍎");
  await expectShows([...ONE, "add", "lemon", "L"], "🍕🍋🍕");
  await expectShows(THREE, "🍋🌮🍕");
  await expectShows([...THREE, "add", "duck", "left"], "🍋🦆🌮");
});

test("moves and deletes", async () => {
  await expectShows([...THREE, "l"], "🍕🍋🌮");
  await expectShows([...THREE, "r"], "🌮🍕🍋");
  await expectShows([...THREE, "del"], "🍕🍋🍕");
  await expectShows([...ONE, "del"], "");
});

test("a change shows only the neighbours and pauses", async () => {
  const { screenBefore, screen } = await play(...THREE, "l");
  expect(symbolsOn(screenBefore)).toBe("🍋🍕");
  expect(screenBefore).toContain("<pause>");
  expect(screenBefore).not.toContain("↓↓");
  expect(screen).toContain("↓↓");
});

test("information comes before the pause and the prompt", async () => {
  const { screenBefore } = await play(...ONE, "info", "");
  expect(screenBefore).toMatch(/pizza.*🍕.*food.*<pause>.*any key/su);
});

test("refuses a sixth emoji", async () => {
  const { screen } = await play(...THREE, "add", "duck", "r", "add", "koala", "r", "add");
  expect(screen).toContain("You cannot add emojis! Carousel is Full.");
  expect(symbolsOn(screen)).toBe("🦆🐨🍕");
});

test("bad input changes nothing", async () => {
  await expectShows(["del", "info", "", ...ONE, "l", "dance"], "🍕");
  await expectShows([...ONE, "add", "xyzzy", "", "lemon", "up", "r"], "🍕🍋🍕");
});

test("a suggestion needs a yes", async () => {
  await expectShows(["add", "piza", "y"], "🍕");
  await expectShows(["add", "piza", "n", "taco"], "🌮");
});

test("quits at any point", async () => {
  for (const answers of [[], ["add"], ["add", "piza"], [...ONE, "add", "taco"], [...ONE, "info"]]) {
    const { unread } = await play(...answers, "Q", "unread");
    expect(unread).toEqual(["unread"]);
  }
});

test("a narrow symbol is padded", () => {
  expect(resting(["🌶"])).toBe(resting(["🍕"]).replace("🍕", "🌶 "));
});

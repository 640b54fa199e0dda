import process from "node:process";
import { Carousel, FAREWELL } from "./Carousel.ts";
import { type Emoji, loadEmojis } from "./emojis.ts";
import { StandardTerminal } from "./terminal.ts";

const EMOJI_FILE = "emojis.json";

/** Reads the emojis in the working directory, or ends the program with the reason why it cannot. */
function loadEmojisOrExit(): Map<string, Emoji> {
  try {
    return loadEmojis(EMOJI_FILE);
  } catch (problem) {
    console.error(`Cannot read ${EMOJI_FILE}: ${problem}`);
    process.exit(1);
  }
}

const terminal = new StandardTerminal();
process.on("SIGINT", () => {
  terminal.show(FAREWELL);
  process.exit(0);
});
await new Carousel(loadEmojisOrExit(), terminal).run();
terminal.close();

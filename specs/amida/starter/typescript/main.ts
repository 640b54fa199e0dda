import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { AmidaBoard } from "./AmidaBoard.ts";
import { AmidaGame, HELP } from "./AmidaGame.ts";

const PROMPT = "amida> ";

const game = new AmidaGame(new AmidaBoard());
const reader = createInterface({ input: stdin });
stdout.write(`${HELP}\n\n${game.picture()}\n${PROMPT}`);
for await (const command of reader) {
  if (command.trim() === "quit") break;
  stdout.write(`${game.respond(command)}\n${PROMPT}`);
}
reader.close();

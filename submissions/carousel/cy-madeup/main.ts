import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { picture } from "./art.ts";
import { CircularDoublyLinkedList, type Entry } from "./ring.ts";

const rl = createInterface({ input: process.stdin, output: process.stdout });
const ring = new CircularDoublyLinkedList(5);
const entries: Entry[] = JSON.parse(readFileSync("emojis.json", "utf8")).flatMap((group: any) =>
  Object.entries(group.emojis).map(([name, face]) => ({ name, face, family: group.class })),
);

/** Asks, and tidies the reply. */
async function reply(question: string) {
  return (await rl.question(question)).trim().toLowerCase();
}

/** Edit distance between two words. */
function distance(a: string, b: string) {
  const table = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  for (let j = 1; j <= b.length; j++) {
    table[0][j] = j;
    for (let i = 1; i <= a.length; i++) {
      const swap = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      table[i][j] = Math.min(swap, table[i - 1][j] + 1, table[i][j - 1] + 1);
    }
  }
  return table[a.length][b.length];
}

/** Gets an emoji from the user, always offering the closest name. */
async function choose(): Promise<Entry> {
  const word = await reply("Which emoji would you like? ");
  const best = entries.reduce((x, y) => (distance(word, y.name) < distance(word, x.name) ? y : x));
  if (best.name === word) return best;
  return (await reply(`No match. Is ${best.name} the one you wanted? [yes/no] `)).startsWith("y") ? best : choose();
}

/** Gets a side from the user: true for the left. */
async function wantsLeft(): Promise<boolean> {
  const letter = await reply("Insert to the left (L) or right (R)? ");
  return letter === "l" || letter === "r" ? letter === "l" : wantsLeft();
}

/** Redraws everything. */
function draw() {
  console.clear();
  if (ring.length > 0) {
    const seat = ring.getActive();
    const seats = ring.length > 1 ? [seat.getLeft(), seat, seat.getRight()] : [seat];
    console.log(picture(seats.map((each) => each.getEntry().face)));
  }
  console.log("ADD: new frame");
  if (ring.length > 0) console.log("DEL: remove frame\nINFO: about this frame");
  if (ring.length > 1) console.log("L: go left\nR: go right");
  console.log("Q: exit");
}

/** Does one command. */
async function obey(command: string) {
  if (command === "add") {
    ring.insert(await choose(), ring.length > 0 && (await wantsLeft()));
  } else if (command === "del" && ring.length > 0) {
    ring.removeActive();
  } else if (command === "info" && ring.length > 0) {
    const { name, face, family } = ring.getActive().getEntry();
    console.log(`Name: ${name}\nSymbol: ${face}\nClass: ${family}`);
    await sleep(1000);
    await reply("Press Enter when you are done. ");
  } else if ((command === "l" || command === "r") && ring.length > 1) {
    ring.turn(command === "l");
  } else {
    console.log("Sorry, you can't do that now.");
  }
}

for (;;) {
  draw();
  const command = await reply("> ");
  if (command === "q") break;
  await obey(command).catch((error) => console.log(error.message));
  await sleep(1000);
}
rl.close();

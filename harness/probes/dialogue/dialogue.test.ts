import { expect, test } from "vitest";
import { python } from "../../languages/python/index.ts";
import { started } from "../../testing/programs.ts";
import { Dialogue } from "./dialogue.ts";
import { learn, PLAIN_DIALECT } from "./learn.ts";
import type { Answer, Dialect, Plan, Trip } from "./plan.ts";

/** A café's till, written several ways. Each prints "Sold <size> <drink>" for an order. */
const PLAN: Plan<"order" | "quit", "drink" | "size"> = {
  commands: { order: { keys: ["order", "o"], marksMenu: true }, quit: { keys: ["q", "quit"], marksMenu: true } },
  questions: { size: /small.*large|size/i, drink: /(which|what) drink/i },
};

const ASKS_AGAIN = `
input("Welcome! Press Enter to start")
while True:
    print("\\033[2J\\033[HORDER: take an order\\nQUIT: close the till")
    command = input(">> ")
    if command == "quit" and input("Are you sure? (yes/no) ") == "yes":
        break
    if command == "order":
        print("Which drink?")
        while (drink := input(">> ")) != "tea":
            if drink == "tee" and input("Did you mean tea? (y/n) ") == "y":
                break
            print("We have none.")
        while (size := input("Small or large? ")) not in ("s", "l"):
            pass
        print("Sold", size, "tea")
`;

const PRINTS_MENU_ONCE = `
print("1. Order\\n2. Quit")
while (command := input("> ")) != "2":
    if command != "1":
        print("Invalid choice")
    elif (drink := input("Your poison: ")) != "tea":
        print("Invalid drink")
    else:
        print("Sold", input("Size: "), drink)
`;

async function withTill<T>(source: string, dialect: Dialect, talk: (till: Dialogue) => Promise<T>): Promise<T> {
  return Dialogue.over(await started(python, { "main.py": source }), PLAN, dialect, talk);
}

function order(till: Dialogue, ...badDrinks: string[]): Promise<Trip> {
  const drink: Answer[] = [...badDrinks.map((text) => ({ text, isBad: true })), { text: "tea" }];
  return till.run({ choose: "order", answers: { drink, size: [{ text: "large" }] } });
}

const typed = ({ moves }: Trip): string[] => moves.map((move) => `${move.at}: ${move.typed}`);
const sells = (source: string) => (dialect: Dialect) =>
  withTill(source, dialect, async (till) =>
    Number((await order(till)).moves.some(({ text }) => text.includes("Sold"))),
  );

test("it learns the spelling of an answer, and reports one that is refused", async () => {
  const refused = await withTill(ASKS_AGAIN, PLAIN_DIALECT, order);
  expect(refused.outcome).toEqual({ kind: "refused", question: "size" });
  const lesson = { variants: [{}, { words: { large: "l" } }], attempt: sells(ASKS_AGAIN) };
  expect(await learn(PLAIN_DIALECT, lesson)).toEqual({ dialect: { ...PLAIN_DIALECT, words: { large: "l" } }, fit: 1 });
});

test("it passes a title, declines a suggestion, answers a bare prompt again and confirms quitting", async () => {
  await withTill(ASKS_AGAIN, { ...PLAIN_DIALECT, words: { large: "l" } }, async (till) => {
    expect(till.offered).toEqual(["order", "quit"]);
    const trip = await order(till, "tee");
    expect(typed(trip)).toEqual(["menu: order", "drink: tee", "confirm: n", "drink: tea", "size: l"]);
    expect(trip.outcome).toEqual({ kind: "menu" });
    const quitting = await till.run({ choose: "quit" });
    expect(typed(quitting)).toEqual(["menu: quit", "confirm: yes"]);
    expect(quitting.outcome).toEqual({ kind: "ended", ending: { kind: "exit", code: 0 } });
  });
});

test("it learns a numbered menu and a question that no pattern matches", async () => {
  const variants: Partial<Dialect>[] = [{}, { keys: "number" }, { keys: "number", unworded: ["drink"] }];
  const { dialect } = await learn(PLAIN_DIALECT, { variants, attempt: sells(PRINTS_MENU_ONCE) });
  expect(dialect).toMatchObject(variants[2]);
  await withTill(PRINTS_MENU_ONCE, { ...dialect, givesUpOn: ["drink"] }, async (till) => {
    expect(typed(await order(till, "mud"))).toEqual(["menu: 1", "drink: mud"]);
    expect(typed(await order(till))).toEqual(["menu: 1", "drink: tea", "size: large"]);
  });
});

test("at a prompt that it cannot make out it stops, with the screen", async () => {
  await withTill(PRINTS_MENU_ONCE, { ...PLAIN_DIALECT, keys: "number" }, async (till) => {
    expect((await order(till)).outcome).toEqual({ kind: "lost" });
    expect(till.evidence()).toEqual({
      kind: "screen",
      inputs: ["1"],
      playback: {
        skipped: 0,
        steps: [{ output: "1. Order\n2. Quit\n>" }, { input: "1", output: "1. Order\n2. Quit\n> 1\nYour poison:" }],
      },
      rows: ["1. Order", "2. Quit", "> 1", "Your poison:"],
    });
  });
});

import * as readline from "node:readline/promises";
import { List } from "./List.ts";

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
const dancers = new List<string>();

// Prints everything that comes before the menu's prompt.
function showFloor(): void {
    console.log(`\n ${dancers}\n`);
    console.log("Conga, Conga, Con-GA!  Conga, Conga, Con-GA!\n");
    console.log("Please enter:");
    console.log(" 1 to join the Conga line at the end");
    console.log(" 2 to join the Conga line after a particular person");
    console.log(" 3 to join the Conga line before a particular person");
    console.log(" 4 to quit");
}

// Asks the questions for choice 1, 2 or 3, and adds the newcomer.
async function join(choice: string): Promise<void> {
    console.log();
    const newcomer = await terminal.question("What is your name? ");
    if (choice === "1") {
        dancers.append(newcomer);
        return;
    }
    const following = choice === "2";
    const friend = await terminal.question(`Who do you want to ${following ? "follow" : "precede"}? `);
    const joined = following ? dancers.insertAfter(friend, newcomer) : dancers.insertBefore(friend, newcomer);
    if (!joined) console.log(`\n*** ${friend} is not dancing!`);
}

dancers.append("Ann");
dancers.append("Bob");
console.log("Ann and Bob have started a Conga Line!");
while (true) {
    showFloor();
    const choice = await terminal.question("--> ");
    if (choice === "4") break;
    if (["1", "2", "3"].includes(choice)) await join(choice);
    else console.log(`\n*** ${choice} is not a valid choice!\n`);
}
terminal.close();

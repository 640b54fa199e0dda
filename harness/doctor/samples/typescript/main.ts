import { createInterface } from "node:readline/promises";

const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const name: string = await keyboard.question("Name? ");
console.log(`Hello, ${name}!`);
keyboard.close();

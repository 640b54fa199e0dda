// Asks for a name until it gets one, and greets it.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
let name = "";
while (name === "") name = await terminal.question("Name? ");
console.log(`Hello, ${name}!`);
terminal.close();

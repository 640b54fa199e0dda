// Asks for a name until it gets one, and greets it.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
console.log("Write your program here.");
terminal.close();

// Loops after its first input. It gives up after a minute, in case nothing stops it.
import fs from "node:fs";

process.stdout.write("Name? ");
fs.readSync(0, Buffer.alloc(99));
while (process.uptime() < 60) {}

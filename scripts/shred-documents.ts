// Writes DeShredder's three documents. docs/deshredder.md says how to run it.
import fs from "node:fs";
import path from "node:path";
import { encodePng } from "../harness/canvas/pictures.ts";
import { givenDocuments } from "../specs/lists-and-stacks/deshredder/documents/document.ts";

const TARGET = process.argv[2] ?? "specs/lists-and-stacks/given/DeShredder";

for (const [name, { page, shreds }] of Object.entries(givenDocuments())) {
  const folder = path.join(TARGET, name);
  fs.mkdirSync(folder, { recursive: true });
  for (const [index, shred] of shreds.entries()) {
    fs.writeFileSync(path.join(folder, `${index + 1}.png`), await encodePng(shred));
  }
  // Only the first document, which is for practice, comes with its answer.
  if (name === "shreds0") fs.writeFileSync(path.join(folder, "solution.png"), await encodePng(page));
  console.log(`${folder}: ${shreds.length} shreds`);
}

// Writes DeShredder's three documents. docs/deshredder.md says how to run it.
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import type { Bitmap } from "../specs/lists-and-stacks/deshredder/documents/bitmap.ts";
import { givenDocuments } from "../specs/lists-and-stacks/deshredder/documents/document.ts";

const TARGET = process.argv[2] ?? "specs/lists-and-stacks/given";
const RGB_WITHOUT_ALPHA = 2;

function write(file: string, { width, height, data }: Bitmap): void {
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(data) });
  fs.writeFileSync(file, PNG.sync.write(png, { colorType: RGB_WITHOUT_ALPHA }));
}

for (const [name, { page, shreds }] of Object.entries(givenDocuments())) {
  const folder = path.join(TARGET, name);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  for (const [index, shred] of shreds.entries()) write(path.join(folder, `${index + 1}.png`), shred);
  // Only the first document, which is for practice, comes with its answer.
  if (name === "shreds0") write(path.join(folder, "solution.png"), page);
  console.log(`${folder}: ${shreds.length} shreds`);
}

// Writes api/, the library's entry points and their types. They are committed, since installing runs no build.
// Run it after a change to what the library exports. install.test.ts fails where that is overdue.
import fs from "node:fs";
import path from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { build } from "esbuild";
import ts from "typescript";
import { root } from "./dist.mjs";

const HEADING = "// Written by `npm run api`, from harness/. Do not edit it.\n";
const PRIVATE_MEMBER = /^(\t\/\*\*((?!\*\/)[\s\S])*\*\/\n)?\tprivate (?!constructor).*\n/gm;

const sourceOf = (entry) => path.join(root, "harness", `${entry}.ts`);

/** A module's names have to be known before it runs, and so before it can have built the code behind them. */
async function entryPoint(entry) {
  const options = { bundle: true, format: "esm", platform: "node", packages: "external", write: false };
  const { metafile } = await build({ ...options, entryPoints: [sourceOf(entry)], metafile: true });
  const names = Object.values(metafile.outputs)[0].exports.map((name) => `  ${name},\n`);
  return `import { importBuilt } from "../scripts/dist.mjs";\n\nexport const {\n${names.join("")}} = await importBuilt("${entry}");\n`;
}

function libraryTypes() {
  const entry = {
    filePath: sourceOf("index"),
    noCheck: true,
    output: { noBanner: true, exportReferencedTypes: false },
  };
  const [types] = generateDtsBundle([entry], { preferredConfigPath: path.join(root, "tsconfig.json") });
  return types.replaceAll(PRIVATE_MEMBER, "");
}

/** Its types are the library's own, and not copies, which would not be compatible. */
function vitestTypes() {
  const { outputText } = ts.transpileDeclaration(fs.readFileSync(sourceOf("vitest"), "utf8"), {});
  return outputText.replaceAll(/from "\.\/[^"]+"/g, 'from "./index.js"');
}

const files = {
  "index.js": await entryPoint("index"),
  "index.d.ts": libraryTypes(),
  "vitest.js": await entryPoint("vitest"),
  "vitest.d.ts": vitestTypes(),
};
for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, "api", name), HEADING + text);

// Runs one of the programs in bench/, which are TypeScript: node scripts/bench.mjs <name> [its arguments].
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { buildIfStale, root } from "./dist.mjs";

const [name] = process.argv.splice(2, 1);
const outfile = path.join(root, "node_modules", ".cache", "bench", `${name}.mjs`);
await buildIfStale();
await build({
  entryPoints: [path.join(root, "bench", `${name}.ts`)],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
await import(pathToFileURL(outfile).href);

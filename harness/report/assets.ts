/** The styles and the script of the pages, which are real files in this folder. */
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../sandbox/package-root.ts";

const REPORT_FOLDER = path.join(packageRoot, "harness", "report");

export const STAFF_STYLES = ["base", "result", "evidence", "class", "marks-table", "marking", "colours", "class-print"];

export function styleSheets(...names: string[]): string {
  return names.map((name) => fs.readFileSync(path.join(REPORT_FOLDER, "styles", `${name}.css`), "utf8")).join("\n");
}

/** Bundles browser/main.ts of one of the harness's folders. */
export async function browserScript(folder: "report" | "serve" | "serve/students"): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [path.join(packageRoot, "harness", folder, "browser", "main.ts")],
    bundle: true,
    minify: true,
    target: "es2022",
    // The tsconfig.json files are not part of an installed package, and the script must not depend on them.
    tsconfigRaw: {},
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Colours the code in listings. Students' pages have no script, and so go without. */
import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";
import typescript from "highlight.js/lib/languages/typescript";

for (const [name, language] of Object.entries({ cpp, java, python, typescript })) hljs.registerLanguage(name, language);
hljs.registerAliases(["c", "h", "tpp"], { languageName: "cpp" });
hljs.registerAliases(["js", "mjs"], { languageName: "typescript" });

/** A comment or a string may run over several lines, and each line must close what it opens. */
function colouredLines(text: string, language: string): string[] {
  const open: string[] = [];
  return hljs
    .highlight(text, { language })
    .value.split("\n")
    .map((line) => {
      const reopened = open.join("");
      for (const [tag] of line.matchAll(/<[^>]+>/g)) {
        if (tag === "</span>") open.pop();
        else open.push(tag);
      }
      return reopened + line + "</span>".repeat(open.length);
    });
}

export function colourCode(root: ParentNode): void {
  for (const file of root.querySelectorAll<HTMLElement>("[data-file]:not(.coloured)")) {
    file.classList.add("coloured");
    const language = file.dataset.file?.split(".").at(-1) ?? "";
    if (hljs.getLanguage(language) === undefined) continue;
    const rows = [...file.querySelectorAll(".row > code")];
    const lines = colouredLines(rows.map((row) => row.textContent).join("\n"), language);
    for (const [place, row] of rows.entries()) row.innerHTML = lines[place] ?? "";
  }
}

/** The class report's similar work, where the instructor can also give a pair a verdict. */
import { overview } from "../../report/browser/data.ts";
import { draw, find, type View } from "../../report/browser/dom.ts";
import { similarView, VERDICT_WORDS } from "../../report/browser/similar-view.ts";
import { html } from "../../report/html/markup.ts";
import { VERDICTS } from "../../result/similarity.ts";
import { post } from "./api.ts";
import { tell } from "./notices.ts";
import { onSubmit, textIn } from "./turns.ts";

export const verdictView: View = async (root, place) => {
  await similarView(root, place);
  const pair = overview.pairs[Number(place)];
  if (pair === undefined) return;
  const { a, b, archived, verdict } = pair;
  const choices = VERDICTS.map(
    (each) => html`<option value="${each}" ${each === verdict?.finding && "selected"}>${VERDICT_WORDS[each]}</option>`,
  );
  const form = Object.assign(document.createElement("form"), { className: "verdict card inline" });
  draw(
    form,
    html`<label>Verdict <select name="finding"><option value="">None yet</option>${choices}</select></label>
    <label>Note <input name="note" class="wide" autocomplete="off" value="${verdict?.note}"></label>`,
  );
  find(root, ".verdict").replaceWith(form);
  form.addEventListener("change", () => form.requestSubmit());
  onSubmit(root, "verdict", async (fields) => {
    const note = textIn(fields, "note");
    const finding = VERDICTS.find((each) => each === fields.get("finding")) ?? null;
    await post("staff/verdict", { a, b, archived, finding, note });
    tell(
      finding === null
        ? "This pair has no verdict, and a note is kept only with one."
        : `✓ Saved the verdict on ${a} and ${b}`,
    );
  });
};

/** A published kit, opened for checking uploads. It is all that a self-check is made from: the spec is never loaded. */

import path from "node:path";
import MarkdownIt from "markdown-it";
import type { Assignment } from "../../assignment/assignment.ts";
import { checkName } from "../../assignment/keys.ts";
import { type SpecFiles, specFilesOf } from "../../assignment/spec-files.ts";
import { withChoices } from "../../course/rubric.ts";
import { acceptedBy } from "../../grading/materials.ts";
import { uniformRuns } from "../../grading/run-checks.ts";
import { score } from "../../grading/score.ts";
import type { Accepted } from "../../intake/starter.ts";
import { foldersNamedBy, unpackParcelInto } from "../../kit/parcel.ts";
import { type PublicRubric, publicRubric } from "../../kit/student/public-rubric.ts";
import { PUBLISHED, type Publication } from "../../kit/student/publish.ts";
import { Markup } from "../../report/html/markup.ts";
import type { CheckRun, Result } from "../../result/result.ts";
import type { Store } from "../../store/store.ts";

/** HTML in a brief is shown as text. The page has the first heading, so a brief's own start one lower. */
const markdown = new MarkdownIt({ linkify: false }).disable("image").use(({ core, renderer }) => {
  core.ruler.push("lower_headings", ({ tokens }) => {
    for (const token of tokens) if (token.tag === "h1") token.tag = "h2";
  });
  // A table may be wider than a phone.
  renderer.rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
  renderer.rules.table_close = () => "</table></div>";
});

export class ServedKit {
  readonly assignment: Assignment;
  readonly caveat: string;
  readonly brief: Markup;
  readonly accepted: readonly Accepted[];
  /** The public checks, each as `item/check`. */
  readonly checks: readonly string[];

  /** It is unpacked in `root`, and not under /tmp, which is cleared of old files while a server runs for weeks. */
  static async open(store: Store, publication: Publication, root: string): Promise<ServedKit> {
    return new ServedKit(publicRubric(await unpackParcelInto(store.pathOf(PUBLISHED.parcel), root)), publication);
  }

  private constructor(
    private readonly rubric: PublicRubric,
    { brief }: Publication,
  ) {
    // Nobody will mark a try by hand.
    const items = rubric.assignment.items.filter(({ manual }) => !manual);
    this.assignment = withChoices({ ...rubric.assignment, items }, rubric.course);
    this.caveat = rubric.caveat;
    this.brief = new Markup(markdown.render(brief));
    this.accepted = acceptedBy(this.assignment);
    this.checks = this.assignment.items.flatMap((item) => item.checks.map((check) => checkName(item, check)));
  }

  /** For distant workers. Only files travel, so each folder that the kit has left empty gets one that is never read. */
  files(): SpecFiles {
    const spec = specFilesOf(this.assignment);
    const bytes = new Uint8Array();
    const keepers = foldersNamedBy(this.assignment).map((folder) => ({
      path: path.posix.join(spec.home, folder, ".keep"),
      bytes,
    }));
    return { ...spec, files: [...spec.files, ...keepers] };
  }

  /** Any check that is not among `runs` is "not checked here", and has no finding. */
  resultOf(language: string, runs: readonly CheckRun[], notes: readonly string[]): Result {
    const others = uniformRuns(this.assignment, "error", "").checks.map((run) => ({ ...run, observations: [] }));
    return score(
      this.assignment,
      "",
      "bubblewrap",
      { language, checks: [...runs, ...others], notes },
      this.rubric.course,
    );
  }
}

/** Signs in the source that a challenge was attempted. They only ever send it to a person, and never take a mark. */
import { commentsOf, type Submission } from "fairmark";

export interface Attempts {
  readonly save: boolean;
  readonly suggest: boolean;
}

const CALLS_SAVE = /(?<!(?:void|function)\s+)\bsaveImage\s*\(|::\s*saveImage|writeFileSync/;
const WRITES_IMAGE = /ImageIO\s*\.\s*write/g;
const DEFINES_SAVE = /void\s+saveImage\b/g;
const MATCHES_SHREDS = /suggest|neighbou?r|highlight|recommend|\bgetRed\s*\(/i;

export async function attemptsIn(submission: Submission): Promise<Attempts> {
  const comments = await commentsOf(submission);
  const uncommented = submission.code.map(({ path, text }) =>
    comments.filter(({ place }) => place.file === path).reduce((code, { text }) => code.replace(text, ""), text),
  );
  // Sokoban's search has neighbours too.
  const code = uncommented.filter((text) => /shred/i.test(text)).join("\n");
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  return {
    save: CALLS_SAVE.test(code) || count(WRITES_IMAGE) > count(DEFINES_SAVE),
    suggest: MATCHES_SHREDS.test(code),
  };
}

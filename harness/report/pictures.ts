import type { Evidence } from "../result/evidence.ts";
import type { StudentResult } from "./student-view.ts";

/** The result with each picture in its evidence swapped for what `swap` gives. */
export function swapPictures(result: StudentResult, swap: (picture: string) => string): StudentResult {
  const swapped = (evidence: Evidence): Evidence => {
    if (evidence.kind !== "canvas") return evidence;
    const pictures = Object.entries(evidence.pictures).map(([file, picture]) => [file, swap(picture)]);
    return { ...evidence, pictures: Object.fromEntries(pictures) };
  };
  const findings = result.findings.map((finding) => ({ ...finding, evidence: finding.evidence.map(swapped) }));
  return { ...result, findings };
}

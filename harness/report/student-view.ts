import type { Finding, Result } from "../result/result.ts";

function withheld({ id, item, check, audience, cost }: Finding): Finding {
  const isGeneric = ["review", "error", "blocked"].includes(id);
  return {
    id: isGeneric ? id : "check-failed",
    item,
    check,
    audience,
    cost,
    message: "A hidden check did not pass.",
    evidence: [],
  };
}

/** What a student may see of a result. Everything that is shown to one goes through here. */
export function studentView(result: Result): Result {
  return {
    ...result,
    findings: result.findings.map((finding) => (finding.audience === "staff" ? withheld(finding) : finding)),
  };
}

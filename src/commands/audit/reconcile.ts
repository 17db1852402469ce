import { type Finding, SEVERITIES } from "../../contract/audit.js";
import type { Matcher } from "../../contract/globs.js";
import { type Code, overlap } from "./code.js";
import type { VerifiedFinding } from "./findings-check.js";
import type { Known } from "./known.js";
import { securityTermIn } from "./security-text.js";

/** A finding, with what is needed to find its code again. */
export type Traced = Finding & { nth: number };

export interface Evidence {
  verified: readonly VerifiedFinding[];
  fixed: ReadonlySet<string>;
  /** Whether a file was audited to the end, or would have been if it were still there. */
  isCovered: Matcher;
}

export interface Reconciliation {
  /** Worst first. */
  findings: Traced[];
  resolved: { known: Known; why: "gone" | "fixed" }[];
}

const worstFirst = (a: VerifiedFinding, b: VerifiedFinding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  a.path.localeCompare(b.path, "en") ||
  a.line - b.line;

/** Sets what the agents saw beside what was known. Two findings on the same lines are one. */
export async function reconcile(
  audit: string,
  code: Code,
  known: readonly Known[],
  evidence: Evidence,
): Promise<Reconciliation> {
  const findings: Traced[] = [];
  const isSeen = ({ fingerprint }: Pick<Known, "fingerprint">): boolean =>
    findings.some((each) => each.fingerprint === fingerprint);
  for (const found of evidence.verified.toSorted(worstFirst)) {
    if (findings.some((worse) => overlap(worse, found))) continue;
    const own = await code.fingerprintOf(audit, found);
    const same =
      known.find(({ location }) => location && overlap(location, found)) ??
      known.find(({ fingerprint }) => fingerprint === own);
    const fingerprint = same?.fingerprint ?? own;
    const state = same ? (same.isDismissed ? "dismissed" : "known") : "new";
    // Any report of a flaw on these lines counts, since the finding that is kept points to them too.
    const reports = [same, ...evidence.verified.filter((other) => overlap(other, found))];
    const isSecurity = reports.some((report) => report?.isSecurity);
    const issue = same?.issue ?? null;
    if (!isSeen({ fingerprint })) findings.push({ ...found, isSecurity, fingerprint, state, issue });
  }

  const resolved: Reconciliation["resolved"] = [];
  for (const each of known.filter((one) => !one.isDismissed && !isSeen(one))) {
    const { location, issue, fingerprint, title, severity, quote } = each;
    const why = !location ? "gone" : evidence.fixed.has(fingerprint) ? "fixed" : null;
    if (why && evidence.isCovered(location?.path ?? each.path)) resolved.push({ known: each, why });
    // A model's silence is no evidence, so an open issue whose code is still there still counts.
    else if (location && issue && !isSeen(each)) {
      findings.push({
        title,
        severity,
        ...location,
        quote,
        detail: `See ${issue.url}`,
        isSecurity: securityTermIn(title) !== null,
        fingerprint,
        state: "known",
        issue,
      });
    }
  }
  return { findings: findings.sort(worstFirst), resolved };
}

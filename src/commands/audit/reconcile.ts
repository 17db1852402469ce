import { type Finding, SEVERITIES } from "../../contract/audit.js";
import type { Matcher } from "../../contract/globs.js";
import { MASK } from "../../contract/secrets.js";
import { truncateText } from "../../contract/wording.js";
import type { Location } from "./code.js";
import { type Code, collapseWhitespace, overlap } from "./code.js";
import { MAX_LENGTH, type VerifiedFinding } from "./findings-check.js";
import { type KnownFinding, sameFindingIn } from "./known.js";
import { securityTermIn } from "./security-text.js";

/** A finding, together with which occurrence of its quote it is about. A later audit needs that to find the code. */
export type LocatedFinding = Finding & { nth: number };

/** What this audit's agents found, after Offshoot confirmed that the code they quote exists. */
export interface Evidence {
  verified: readonly VerifiedFinding[];
  /** The fingerprints of the earlier findings that an agent has shown to be fixed. */
  fixed: ReadonlySet<string>;
  /**
   * Says whether the agent that was given a file finished. For a deleted file, it is the agent that would have had it.
   */
  isCovered: Matcher;
  /** Says whether the audited commit has a fix that was merged for an issue. */
  hasMergedFix(issue: number): Promise<boolean>;
}

/** An earlier finding that no longer applies, because its code is gone or an agent has shown it to be fixed. */
export interface Resolution {
  known: KnownFinding;
  why: "gone" | "fixed";
}

export interface Reconciliation {
  /** The problems that are in the code now, with the most severe first. */
  findings: LocatedFinding[];
  resolved: Resolution[];
}

/** Matches this audit's findings with those of earlier audits. Findings on the same lines count as one. */
export async function reconcile(
  auditName: string,
  code: Code,
  known: readonly KnownFinding[],
  evidence: Evidence,
): Promise<Reconciliation> {
  const findings = await identifyFindings(auditName, code, known, evidence.verified);
  const unreported = known.filter((finding) => !finding.isDismissed && !hasFingerprint(findings, finding.fingerprint));

  const resolved: Resolution[] = [];
  for (const earlier of unreported) {
    const resolution = await findResolution(earlier, evidence);
    if (resolution) {
      resolved.push(resolution);
      continue;
    }

    // A model's silence does not show that a problem is fixed, so an open issue stands while its code is still there.
    const { location, issue, fingerprint } = earlier;
    if (location && issue && !hasFingerprint(findings, fingerprint)) {
      findings.push(await findingFromIssue(code, earlier, location, issue));
    }
  }
  return { findings: findings.sort(mostSevereFirst), resolved };
}

/** Removes duplicates from the agents' findings, and gives each one its fingerprint, its state and its issue. */
async function identifyFindings(
  auditName: string,
  code: Code,
  known: readonly KnownFinding[],
  verified: readonly VerifiedFinding[],
): Promise<LocatedFinding[]> {
  const findings: LocatedFinding[] = [];

  for (const found of verified.toSorted(mostSevereFirst)) {
    if (findings.some((moreSevere) => overlap(moreSevere, found))) continue;

    const ownFingerprint = await code.fingerprintOf(auditName, found);
    const earlier = sameFindingIn(known, found, ownFingerprint);

    const fingerprint = earlier?.fingerprint ?? ownFingerprint;
    if (hasFingerprint(findings, fingerprint)) continue;

    // Findings on the same lines are merged into one. If any of them is about security, the merged one is too, because
    // publishing it would point attackers to those lines.
    const reports = [earlier, ...verified.filter((other) => overlap(other, found))];
    const isSecurity = reports.some((report) => report?.isSecurity);
    findings.push({ ...found, isSecurity, fingerprint, state: stateOf(earlier), issue: earlier?.issue ?? null });
  }
  return findings;
}

function stateOf(earlier: KnownFinding | undefined): Finding["state"] {
  if (!earlier) return "new";
  if (earlier.isDismissed) return "dismissed";
  return "known";
}

async function findResolution(known: KnownFinding, evidence: Evidence): Promise<Resolution | null> {
  if (!evidence.isCovered(known.location?.path ?? known.path)) return null;
  if (!known.location) return { known, why: "gone" };
  if (evidence.fixed.has(known.fingerprint)) return { known, why: "fixed" };
  if (!known.isEdited) return null;

  // A small edit may or may not be the fix. An issue holds what people decided, so it takes more than silence to close.
  if (!known.issue) return { known, why: "gone" };
  if (await evidence.hasMergedFix(known.issue.number)) return { known, why: "gone" };
  return null;
}

async function findingFromIssue(
  code: Code,
  { title, severity, quote: reported, fingerprint }: KnownFinding,
  location: Location,
  issue: NonNullable<Finding["issue"]>,
): Promise<LocatedFinding> {
  const lines = await code.linesOf(location.path);
  const current = lines.slice(location.line - 1, location.endLine).join("\n");

  // A quote with a masked secret is kept, since this audit may not know that secret and could not mask it again.
  const isQuoteUsable = reported.includes(MASK) || collapseWhitespace(current).includes(collapseWhitespace(reported));
  const quote = isQuoteUsable ? reported : truncateText(current, MAX_LENGTH.quote);

  const detail = `See ${issue.url}`;
  const isSecurity = securityTermIn(title) !== null;
  return { title, severity, ...location, quote, detail, isSecurity, fingerprint, state: "known", issue };
}

function hasFingerprint(findings: readonly LocatedFinding[], fingerprint: string): boolean {
  return findings.some((finding) => finding.fingerprint === fingerprint);
}

function mostSevereFirst(a: VerifiedFinding, b: VerifiedFinding): number {
  const bySeverity = SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
  return bySeverity || a.path.localeCompare(b.path, "en") || a.line - b.line;
}

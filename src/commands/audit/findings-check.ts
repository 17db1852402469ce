import { posix } from "node:path";
import type { CheckFailure } from "../../checks/check.js";
import type { Finding } from "../../contract/audit.js";
import type { Matcher } from "../../contract/globs.js";
import { formatCount, oneLine, truncateText } from "../../contract/wording.js";
import type { OutputCheck } from "../../pipeline/context.js";
import { type Code, collapseWhitespace, type Location, overlap } from "./code.js";
import type { KnownFinding } from "./known.js";
import { concernsSecurity } from "./security-text.js";
import { type Answer, answerSchema, retryPrompt } from "./task.js";

/** A finding whose quote was found in the code. */
export type VerifiedFinding = Pick<Finding, "title" | "severity" | "quote" | "detail" | "isSecurity"> & Location;

type Verification = { kind: "verified"; finding: VerifiedFinding } | { kind: "rejected"; problem: string };

export const MAX_LENGTH = { title: 200, quote: 1000, detail: 10_000, titleInRetry: 80 };
const MIN_QUOTE_LENGTH = 3;

const STARTS_WITH_PARENT_FOLDER = /^\.\.(\/|$)/;

/** Checks that the code which an agent quotes in its findings exists. The user sees only the findings that pass. */
export class FindingsCheck implements OutputCheck {
  readonly name = "findings";
  readonly verified: VerifiedFinding[] = [];
  /** The fingerprints of the earlier findings that the agent has shown to be fixed. */
  readonly fixed = new Set<string>();
  /** How many of the agent's findings did not match the code, and were not corrected. */
  dropped = 0;

  constructor(
    private readonly code: Code,
    private readonly isAudited: Matcher,
    private readonly known: readonly KnownFinding[],
  ) {}

  get accepted(): OutputCheck["accepted"] {
    const findings: VerifiedFinding[] = [];
    for (const found of this.verified) {
      const isDismissed = this.known.some(
        ({ isDismissed, location }) => isDismissed && location && overlap(location, found),
      );
      if (!isDismissed && !findings.some((other) => overlap(other, found))) findings.push(found);
    }
    return this.resultWith(findings.map(({ nth: _, ...finding }) => finding));
  }

  resultWith(findings: readonly Omit<VerifiedFinding, "nth">[]): OutputCheck["accepted"] {
    let summary = formatCount(findings.length, "finding");
    if (this.dropped > 0) summary += `, and ${this.dropped} dropped`;
    return { output: { findings }, summary: `${summary}.` };
  }

  /** Checks the answer of one attempt. Its verified findings are added to those of the earlier attempts. */
  async run({ output, folder }: { output: unknown; folder: string }): Promise<CheckFailure | null> {
    const { findings, fixed = [] } = answerSchema.parse(output);
    const fromEarlierAttempts = [...this.verified];

    const problems: string[] = [];
    for (const reported of findings) {
      const verification = await this.verify({ ...reported, path: pathInRepo(reported.path, folder) });
      if (verification.kind === "rejected") {
        const title = JSON.stringify(truncateText(reported.title, MAX_LENGTH.titleInRetry));
        problems.push(`${title} (${verification.problem})`);
        continue;
      }

      const { finding } = verification;
      const duplicate = fromEarlierAttempts.find((earlier) => overlap(earlier, finding));
      if (duplicate) duplicate.isSecurity ||= finding.isSecurity;
      else this.verified.push(finding);
    }

    // The agent is asked to correct each finding whose quote was not found. If it leaves one out of its next answer
    // instead, that finding stays in the count of dropped findings.
    const correctedCount = this.verified.length - fromEarlierAttempts.length;
    this.dropped = Math.max(problems.length, this.dropped - correctedCount);

    for (const { fingerprint, path, quote } of fixed) {
      if (await this.provesFix(fingerprint, pathInRepo(path, folder), quote)) this.fixed.add(fingerprint);
    }

    if (problems.length === 0) return null;
    return { code: "no-output", message: retryPrompt(problems) };
  }

  /** Looks for a finding's quote in the code, and corrects its line number to where the quote really is. */
  private async verify(reported: Answer["findings"][number]): Promise<Verification> {
    const { title, severity, path, line, quote, detail, security } = reported;

    if (posix.isAbsolute(path) || STARTS_WITH_PARENT_FOLDER.test(path)) {
      return rejected("its path is outside the repository");
    }
    if (!this.code.files.has(path)) return rejected(`${path} is not a file of the repository`);
    if (!this.isAudited(path)) return rejected(`${path} is not part of this audit`);
    if (collapseWhitespace(quote).length < MIN_QUOTE_LENGTH) return rejected("its quote is too short to look up");

    const locations = await this.code.locationsOf(path, quote);
    const [nearest] = locations.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    if (!nearest) return rejected(`its quote is not in ${path}`);

    const finding = {
      title: truncateText(oneLine(title), MAX_LENGTH.title) || `${path}:${nearest.line}`,
      severity,
      ...nearest,
      // A long quote is cut without an ellipsis, so that a later audit can still find it in the code.
      quote: [...quote].slice(0, MAX_LENGTH.quote).join(""),
      detail: truncateText(detail, MAX_LENGTH.detail),
      isSecurity: concernsSecurity({ title, detail, security }),
    };
    return { kind: "verified", finding };
  }

  /** Whether a quote supports the agent's claim that an earlier finding is fixed. */
  private async provesFix(fingerprint: string, path: string, quote: string): Promise<boolean> {
    const known = this.known.find((finding) => finding.fingerprint === fingerprint);
    const proof = collapseWhitespace(quote);
    if (!known || proof.length < MIN_QUOTE_LENGTH) return false;

    // Quoting the faulty code again does not show that it was fixed.
    if (collapseWhitespace(known.quote).includes(proof)) return false;

    const locations = await this.code.locationsOf(path, quote);
    return locations.length > 0;
  }
}

function rejected(problem: string): Verification {
  return { kind: "rejected", problem };
}

/** Makes a path relative to the repository, since an agent may give the full path of a file in its worktree. */
function pathInRepo(path: string, worktreeFolder: string): string {
  const prefix = `${worktreeFolder}/`;
  if (path.startsWith(prefix)) return posix.normalize(path.slice(prefix.length));
  return posix.normalize(path);
}

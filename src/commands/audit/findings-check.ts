import { posix } from "node:path";
import type { CheckFailure } from "../../checks/check.js";
import type { Finding } from "../../contract/audit.js";
import type { Matcher } from "../../contract/globs.js";
import { clipped, counted, oneLine } from "../../contract/wording.js";
import type { OutputCheck } from "../../pipeline/context.js";
import { type Code, type Location, overlap, squeezed } from "./code.js";
import type { Known } from "./known.js";
import { concernsSecurity } from "./security-text.js";
import { type Answer, answerSchema, sendBack } from "./task.js";

/** A finding whose quote is in the code. */
export type VerifiedFinding = Pick<Finding, "title" | "severity" | "quote" | "detail" | "isSecurity"> & Location;

const LONGEST = { title: 200, quote: 1000, detail: 10_000 };
const SHORTEST_QUOTE = 3;

/** Checks what one agent returns against the code. Nothing else that the agent says is passed on. */
export class FindingsCheck implements OutputCheck {
  readonly name = "findings";
  readonly verified: VerifiedFinding[] = [];
  /** The fingerprints of the known findings that it has shown to be fixed. */
  readonly fixed = new Set<string>();
  dropped = 0;

  constructor(
    private readonly code: Code,
    private readonly isAudited: Matcher,
    private readonly known: readonly Known[],
  ) {}

  get accepted(): OutputCheck["accepted"] {
    const findings = this.verified.map(({ nth: _, ...finding }) => finding);
    const dropped = this.dropped > 0 ? `, and ${this.dropped} dropped` : "";
    return { output: { findings }, summary: `${counted(findings.length, "finding")}${dropped}.` };
  }

  async run({ output, folder }: { output: unknown; folder: string }): Promise<CheckFailure | null> {
    const { findings, fixed = [] } = answerSchema.parse(output);
    const pathOf = (given: string): string =>
      posix.normalize(given.startsWith(`${folder}/`) ? given.slice(folder.length + 1) : given);
    const problems: string[] = [];
    const before = this.verified.length;
    for (const finding of findings) {
      const seen = await this.verify({ ...finding, path: pathOf(finding.path) });
      if (typeof seen === "string") {
        problems.push(`${JSON.stringify(clipped(finding.title, 80))} (${seen})`);
        continue;
      }
      const earlier = this.verified.slice(0, before).find((each) => overlap(each, seen));
      if (earlier) earlier.isSecurity ||= seen.isSecurity;
      else this.verified.push(seen);
    }
    // One that the agent takes back when asked is dropped all the same.
    this.dropped = Math.max(problems.length, this.dropped - (this.verified.length - before));

    for (const { fingerprint, path, quote } of fixed) {
      const known = this.known.find((each) => each.fingerprint === fingerprint);
      // The code at fault, quoted again, shows nothing.
      if (!known || squeezed(quote).length < SHORTEST_QUOTE || squeezed(known.quote).includes(squeezed(quote)))
        continue;
      if ((await this.code.locationsOf(pathOf(path), quote)).length > 0) this.fixed.add(fingerprint);
    }
    return problems.length > 0 ? { code: "no-output", message: sendBack(problems) } : null;
  }

  /** The finding at its real location, or what is wrong with it. */
  private async verify({
    title,
    severity,
    path,
    line,
    quote,
    detail,
    security,
  }: Answer["findings"][number]): Promise<VerifiedFinding | string> {
    if (posix.isAbsolute(path) || /^\.\.(\/|$)/.test(path)) return "its path is outside the repository";
    if (!this.code.files.has(path)) return `${path} is not a file of the repository`;
    if (!this.isAudited(path)) return `${path} is not part of this audit`;
    if (squeezed(quote).length < SHORTEST_QUOTE) return "its quote is too short to look up";
    const locations = await this.code.locationsOf(path, quote);
    const [nearest] = locations.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    if (!nearest) return `its quote is not in ${path}`;
    return {
      title: clipped(oneLine(title), LONGEST.title) || `${path}:${nearest.line}`,
      severity,
      ...nearest,
      // Without an ellipsis, so that it can still be looked up.
      quote: [...quote].slice(0, LONGEST.quote).join(""),
      detail: clipped(detail, LONGEST.detail),
      isSecurity: concernsSecurity({ title, detail, security }),
    };
  }
}

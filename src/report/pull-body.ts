import type { Reason, TicketResult } from "../contract/result.js";
import { dollars } from "../contract/wording.js";
import type { Round } from "../git/trailers.js";
import { aroundMarkers, END_MARKER, type MarkerOf, markerText } from "../github/markers.js";
import { type Block, joined, table } from "./markdown.js";
import { quoted } from "./quoted.js";

export const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;

export interface PullText {
  marker: MarkerOf<"pull">;
  /** What the agent said of each round of work, oldest first. */
  rounds: readonly Round[];
  checks: TicketResult["checks"];
  /** What is missing, if the work is not finished. */
  unfinished: Reason | null;
  runUrl: string | null;
  awaitsApproval: boolean;
  /** The body as it is now, in which people may have written too. */
  current: string;
}

const APPROVAL =
  "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";

export function pullBody({ marker, rounds, checks, unfinished, runUrl, awaitsApproval, current }: PullText): string {
  const { above, below } = aroundMarkers(current);
  const compose = (reason: Block, summaries: readonly Block[]): string =>
    joined([
      above,
      markerText(marker),
      unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
      reason,
      ...summaries,
      checksTable(checks) ||
        (unfinished ? "No check has run on this work." : "This work passed its checks in an earlier run."),
      `Cost: ${dollars(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
      awaitsApproval && APPROVAL,
      marker.issue && `Closes #${marker.issue.number}`,
      END_MARKER,
      below,
    ]);

  // Only the agent's words are cut, so the checks and the closing line always stay.
  let remaining = LONGEST_BODY - compose(null, []).length;
  const reason = unfinished && quoted(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
  remaining -= (reason?.length ?? 0) + 2;
  const share = Math.floor(remaining / rounds.length);
  const summaries = rounds.map(({ commit, summary }, index) => {
    const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
    const text = quoted(summary, share - heading.length - 4);
    return text && `${heading}\n\n${text}`;
  });
  return compose(reason, summaries);
}

function checksTable(checks: TicketResult["checks"]): Block {
  const rows = checks.map(({ name, passed }) => [name, passed ? "✅ passed" : "❌ failed"]);
  return rows.length > 0 && table([["Check", "Result"], ...rows]);
}

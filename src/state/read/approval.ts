import type { OwnCommit } from "../store/trailers.js";

/** Of commits that are newest first, those made since a reviewer last approved the work. All, if none has. */
export function sinceApproval(commits: readonly OwnCommit[]): readonly OwnCommit[] {
  const approval = commits.findIndex(({ trailers }) => trailers.kind === "checked" && trailers.review !== undefined);
  return approval < 0 ? commits : commits.slice(0, approval);
}

import { isSameTicket } from "../contract/origin.js";
import { commitsOfTicket } from "../state/store/trailers.js";
import { summaryIn } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";

/** What an agent last said of the work on the branch, when it took that to be finished. Empty if none has. */
export async function earlierSummary({ repo, spec, start, fork }: Workspace): Promise<string> {
  const commits = start === fork ? [] : await commitsOfTicket(repo.git, [`${fork}..${start}`], spec.ticket.id);
  const own = commits.filter(({ trailers }) => isSameTicket(trailers.origin, spec.origin));
  return own.map(({ trailers, body }) => (trailers.kind === "checked" ? body : summaryIn(body))).find(Boolean) ?? "";
}

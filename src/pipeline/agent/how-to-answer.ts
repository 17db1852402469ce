import type { AgentTask } from "../../claude/task.js";
import { findUnfinishedReason } from "../../claude/verdict/outcome.js";
import { triggerPhraseOf } from "../../contract/host.js";
import type { Reason } from "../../contract/result.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { shellQuote } from "../../contract/wording.js";
import { isInWorkflow } from "../../git/commit.js";
import type { Repo } from "../../git/repository.js";

/**
 * Returns the reason to report for a stopped ticket. If the agent gave no structured output because it asked a question
 * or could not finish, that is reported, and not the missing output.
 */
export function whyStopped(reason: Reason, { conversation }: AgentTask, spec: TicketSpec, repo: Repo): Reason {
  if (reason.code !== "no-output") return reason;
  return findUnfinishedReason(conversation, howToAnswer(spec, repo)) ?? reason;
}

/** Tells the user how to answer an agent that has stopped with a question, or could not finish. */
export function howToAnswer(spec: TicketSpec, repo: Repo): string {
  const instruction = answerInstruction(spec, repo);
  if (!spec.target.commits) return instruction;
  return `${instruction} The agent will then continue from the work on the ticket's branch.`;
}

function answerInstruction({ ticket, target }: TicketSpec, repo: Repo): string {
  if (ticket.github?.aboutIssue) return "Answer in a comment on the issue, and then run the same task on it again.";
  if (ticket.github) {
    return `Answer in a comment that starts with \`${triggerPhraseOf(repo.host)}\`.`;
  }

  const id = shellQuote(ticket.id);
  if (target.commits && !isInWorkflow(repo)) return `Answer with \`offshoot continue ${id} 'YOUR ANSWER'\`.`;
  if (ticket.hasLastingId) return "Answer in the ticket's text, and run the ticket again.";
  return `Answer in the ticket's text, and run the ticket again with \`--id ${id}\`.`;
}

import { UsageError } from "../../contract/errors.js";
import { LIMITS } from "../../contract/limits.js";
import type { ReadTicket, Ticket } from "../../contract/ticket.js";
import { findIssue, labelledIssues } from "../../github/issues.js";
import type { Issue } from "../../github/schemas.js";
import { issueTicket } from "./issue.js";
import { pullTicket, type Reader } from "./pull-request.js";
import type { Trigger } from "./trigger.js";

export function triggeredTicket(reader: Reader, trigger: Trigger): Promise<ReadTicket> {
  return trigger.issue
    ? issueTicket(reader.github, trigger.issue, trigger)
    : pullTicket(reader, trigger.number, trigger);
}

/** A prompt that a workflow gives on an event of a pull request is about that pull request. */
export async function aboutPull(reader: Reader, prompt: Ticket, number: number): Promise<Ticket> {
  const ticket = await pullTicket(reader, number);
  const pull = ticket.github?.pull;
  // An id keeps the comments of two workflows apart, but a follow-up has to stay on its ticket's branch.
  const id = prompt.hasLastingId && !pull?.isOwn ? `${prompt.id}-${ticket.id}` : ticket.id;
  const request = [prompt.body, ticket.request].filter(Boolean).join("\n\n");
  // Its threads were not what was asked, so they get no reply.
  const github = { issue: null, ...ticket.github, pull: pull ? { ...pull, threads: [] } : null };
  return { ...ticket, id, request, github };
}

/** The tickets for `#12` and URLs, then for the open issues that have all of the labels. */
export async function selectedTickets(reader: Reader, references: string[], labels: string[]): Promise<ReadTicket[]> {
  const { github } = reader;
  const issues = new Map<number, Issue>();
  for (const reference of references) {
    const number = numberOf(reference, github.repoId.url);
    const issue = await findIssue(github, number);
    if (!issue)
      throw new UsageError(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
    issues.set(number, issue);
  }
  for (const issue of labels.length > 0 ? await labelledIssues(github, labels, "open") : []) {
    issues.set(issue.number, issue);
    void github.cached(`issue ${issue.number}`, async () => issue);
  }
  if (issues.size > LIMITS.tickets.count) {
    throw new UsageError(`The label takes the run over the limit of ${LIMITS.tickets.name}. Use a narrower one.`);
  }
  const tickets: ReadTicket[] = [];
  for (const issue of issues.values()) {
    tickets.push(await (issue.pull_request ? pullTicket(reader, issue.number) : issueTicket(github, issue)));
  }
  return tickets;
}

function numberOf(reference: string, repositoryUrl: string): number {
  const [, url = "", number] = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/.exec(reference) ?? [];
  if (number && ["", repositoryUrl.toLowerCase()].includes(url.toLowerCase())) return Number(number);
  throw new UsageError(
    `${reference} is not an issue or a pull request of ${repositoryUrl}. Run it in its own repository.`,
  );
}

import { UsageError } from "../../contract/errors.js";
import { DEFAULT_TRIGGER_RULES } from "../../contract/host.js";
import { LIMITS } from "../../contract/limits.js";
import type { ReadTicket, Ticket } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isThisRepo } from "../../github/current-name.js";
import { findIssue, isOwnIssue, labelledIssues } from "../../github/issues.js";
import type { Issue } from "../../github/schemas.js";
import type { ApprovalRules } from "./as-labelled.js";
import { issueTicket, labelledTicket } from "./issue.js";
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
    const issue = await namedIssue(github, reference);
    issues.set(issue.number, issue);
  }

  const labelled = new Set(labels.length > 0 ? await labelledIssues(github, labels, "open") : []);
  for (const issue of labelled) {
    issues.set(issue.number, issue);
    void github.cached(`issue ${issue.number}`, async () => issue);
  }
  if (issues.size > LIMITS.tickets.count) {
    throw new UsageError(`The label takes the run over the limit of ${LIMITS.tickets.name}. Use a narrower one.`);
  }

  const tickets: ReadTicket[] = [];
  for (const issue of issues.values()) {
    if (issue.pull_request) tickets.push(await pullTicket(reader, issue.number));
    else if (labelled.has(issue)) tickets.push(await labelledTicket(github, issue, approvalRules(reader, labels)));
    else tickets.push(await issueTicket(github, issue));
  }
  return tickets;
}

function approvalRules({ repo }: Reader, labels: readonly string[]): ApprovalRules {
  return { labels, trigger: repo.host.triggerRules ?? DEFAULT_TRIGGER_RULES };
}

async function namedIssue(github: GitHub, reference: string): Promise<Issue> {
  const number = await numberOf(github, reference);
  const issue = await findIssue(github, number);
  if (!issue) throw new UsageError(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
  if (!(await isOwnIssue(github, issue))) {
    throw new UsageError(`#${number} was transferred, and is now ${issue.html_url}. Run it in that repository.`);
  }
  return issue;
}

async function numberOf(github: GitHub, reference: string): Promise<number> {
  const [, url, number] = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/.exec(reference) ?? [];
  const isHere = url === undefined || (await isThisReposUrl(github, url));
  if (number && isHere) return Number(number);
  throw new UsageError(
    `${reference} is not an issue or a pull request of ${github.repoId.url}. Run it in its own repository.`,
  );
}

async function isThisReposUrl(github: GitHub, url: string): Promise<boolean> {
  const server = github.repoId.url.replace(/[^/]+\/[^/]+$/, "");
  if (!url.toLowerCase().startsWith(server.toLowerCase())) return false;
  return isThisRepo(github, url.slice(server.length));
}

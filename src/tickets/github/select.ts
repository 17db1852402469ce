import { UsageError } from "../../contract/errors.js";
import { DEFAULT_TRIGGER_RULES } from "../../contract/host.js";
import { LIMITS } from "../../contract/limits.js";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isThisRepo } from "../../github/current-name.js";
import { findIssue, isOwnIssue, labelledIssues } from "../../github/issues.js";
import type { Issue } from "../../github/schemas.js";
import type { ApprovalRules } from "./as-labelled.js";
import { issueTicket, labelledTicket } from "./issue.js";
import { type GitHubContext, pullTicket } from "./pull-request.js";
import type { Trigger } from "./trigger.js";

/** Matches `#12`, or the URL of an issue or a pull request. It captures the repository's URL and the number. */
const ISSUE_REFERENCE = /^(?:(.*?)\/(?:issues|pull)\/|#)(\d+)(?:[/#?].*)?$/;

export function triggeredTicket(context: GitHubContext, trigger: Trigger): Promise<TicketOrBadTicket> {
  if (trigger.issue) return issueTicket(context.github, trigger.issue, trigger);
  return pullTicket(context, trigger.number, trigger);
}

/** Reads the tickets that are named by `#12` or by URL, and then the open issues that have all of the labels. */
export async function selectedTickets(
  context: GitHubContext,
  references: string[],
  labels: string[],
): Promise<TicketOrBadTicket[]> {
  const { github } = context;
  const issues = new Map<number, Issue>();
  for (const reference of references) {
    const issue = await namedIssue(github, reference);
    issues.set(issue.number, issue);
  }

  const named = new Set(issues.keys());
  let labelled = new Set<Issue>();
  if (labels.length > 0) labelled = new Set(await labelledIssues(github, labels, "open"));
  for (const issue of labelled) {
    issues.set(issue.number, issue);
    // Caching the issue saves a request if another issue names it as a blocker.
    void github.cached(`issue ${issue.number}`, async () => issue);
  }
  if (issues.size > LIMITS.tickets.count) {
    throw new UsageError(`The label takes the run over the limit of ${LIMITS.tickets.name}. Use a narrower label.`);
  }

  const tickets: TicketOrBadTicket[] = [];
  for (const issue of issues.values()) {
    if (issue.pull_request) tickets.push(await pullTicket(context, issue.number));
    else if (labelled.has(issue)) tickets.push(await labelledTicket(github, issue, approvalRules(context, labels)));
    else tickets.push(await issueTicket(github, issue));
  }
  return tickets.map((ticket) => withNaming(ticket, named));
}

/** An issue that was named by its number is asked for, even if it has the label too. */
function withNaming(ticket: TicketOrBadTicket, named: ReadonlySet<number>): TicketOrBadTicket {
  if ("problem" in ticket || !named.has(ticket.github?.issue?.number ?? 0)) return ticket;
  return { ...ticket, isNamed: true };
}

function approvalRules({ repo }: GitHubContext, labels: readonly string[]): ApprovalRules {
  return { labels, trigger: repo.host.triggerRules ?? DEFAULT_TRIGGER_RULES };
}

export async function namedIssue(github: GitHub, reference: string): Promise<Issue> {
  const number = await numberOf(github, reference);
  const issue = await findIssue(github, number);
  if (!issue) throw new UsageError(`${github.repoId.url} has no issue #${number}, or the token lacks "issues: read".`);
  if (!(await isOwnIssue(github, issue))) {
    throw new UsageError(`#${number} was transferred, and is now ${issue.html_url}. Run it in that repository.`);
  }
  return issue;
}

async function numberOf(github: GitHub, reference: string): Promise<number> {
  const [, repositoryUrl, number] = ISSUE_REFERENCE.exec(reference) ?? [];
  if (number) {
    if (repositoryUrl === undefined) return Number(number);
    if (await isUrlOfThisRepo(github, repositoryUrl)) return Number(number);
  }

  throw new UsageError(
    `${reference} is not an issue or a pull request of ${github.repoId.url}. Run it in its own repository.`,
  );
}

async function isUrlOfThisRepo(github: GitHub, url: string): Promise<boolean> {
  const server = github.repoId.url.replace(/[^/]+\/[^/]+$/, "");
  if (!url.toLowerCase().startsWith(server.toLowerCase())) return false;
  return isThisRepo(github, url.slice(server.length));
}

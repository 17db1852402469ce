import { UsageError, type Warn } from "../../contract/errors.js";
import { blankTicket, branchOf, type Ticket, type TicketPull } from "../../contract/ticket.js";
import { fetchBranch } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { fileAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { findIssue, isOwnIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { mayWrite } from "../../github/people.js";
import { getPull, isFromFork } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, readOwnNotes, wantsAutoMerge } from "../../state/github/pull-state.js";
import { positionOf } from "../../state/github/stacks.js";
import { shutdown } from "../../system/shutdown.js";
import { decodeText } from "../../system/text-file.js";
import { ticketIn } from "../ticket-in.js";
import { attachmentsIn, distinct } from "./attachments.js";
import { headed } from "./discussion.js";
import { digestOf, issueText, titleOf } from "./issue.js";
import { type Feedback, feedbackOn, repairFeedback } from "./review.js";
import type { Trigger } from "./trigger.js";

export interface Reader {
  github: GitHub;
  repo: Repo;
  branchPrefix: string;
}

/** A pull request as a ticket: a follow-up of the ticket that it came from if it is Offshoot's, else `pr-N`. */
export function pullTicket(reader: Reader, number: number, trigger?: Trigger): Promise<Ticket> {
  return ticketOfPull(reader, number, (pull, warn) => feedbackOn(reader.github, pull, trigger, warn));
}

/** A round that nobody has asked for: for these failing checks, or else to bring the base in. */
export function repairTicket(reader: Reader, number: number, checks: readonly string[] | null): Promise<Ticket> {
  const feedbackFor = (pull: Pull, warn: Warn): Promise<Feedback> => repairFeedback(reader.github, pull, checks, warn);
  return ticketOfPull(reader, number, feedbackFor, checks ? "checks" : "base");
}

async function ticketOfPull(
  reader: Reader,
  number: number,
  feedbackFor: (pull: Pull, warn: Warn) => Promise<Feedback>,
  repair?: TicketPull["repair"],
): Promise<Ticket> {
  const { github, branchPrefix } = reader;
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const pull = await getPull(github, number);
  const found = await readOwnNotes(github, pull);
  const notes = found && pull.head.ref === branchOf(found.ticket, branchPrefix) ? found : null;
  const position = notes && (await positionOf(github, pull));
  // An agent may have changed the ticket's file, on this branch or on one below.
  const trustedBranch = position?.stack?.root ?? position?.baseBranch ?? pull.base.ref;
  const original = notes && (await originalTicket(reader, pull, notes, trustedBranch, warn));
  const feedback = await feedbackFor(pull, warn);
  const id = notes?.ticket ?? `pr-${number}`;
  const description = headed(`Pull request #${number}: ${titleOf(pull)}`, visibleText(pull.body) || "(no description)");
  const attachments = distinct([
    ...attachmentsIn(github, feedback.sources.current),
    ...(original?.attachments ?? []),
    ...attachmentsIn(github, [{ body: pull.body, source: { kind: "pull", number, id: null } }]),
    ...attachmentsIn(github, feedback.sources.earlier),
  ]);
  return {
    ...blankTicket(id, titleOf(pull) || id, pull.html_url),
    ...original,
    body: [original?.body, description].filter(Boolean).join("\n\n"),
    textHash: notes?.text,
    isRequested: true,
    warnings,
    attachments,
    request: feedback.text,
    github: {
      issue: notes?.issue ?? null,
      pull: {
        ...describePull(pull),
        ...position,
        needsRetarget: position !== null && position.baseBranch !== pull.base.ref,
        repair,
        autoMerge: repair && notes ? wantsAutoMerge(pull, notes) : undefined,
        isOwn: notes !== null,
        ticketPath: notes?.file,
        threads: feedback.threads,
        reviewTrigger: feedback.reviewTrigger,
      },
    },
  };
}

function describePull(pull: Pull): Omit<TicketPull, "isOwn" | "threads"> {
  const { number, html_url: url, draft = false, head, base, state } = pull;
  const isFork = isFromFork(pull);
  const obstacles = {
    "is from a fork": isFork,
    "is closed": state !== "open",
    "has the default branch as its head": head.ref === base.repo?.default_branch,
  };
  const whyReadOnly = Object.entries(obstacles).find(([, holds]) => holds)?.[0] ?? null;
  return { number, url, draft, headBranch: head.ref, headCommit: head.sha, baseBranch: base.ref, isFork, whyReadOnly };
}

/** What the first round was given, with the scope and checks that hold for every round. */
async function originalTicket(
  { github, repo }: Reader,
  pull: Pull,
  { ticket: id, file, format: sharedFile, issue: known }: OwnPullNotes,
  branch: string,
  warn: Warn,
): Promise<Partial<Ticket> | null> {
  if (file) {
    const base = await fetchBranch(repo, branch, shutdown);
    const content = base && (await fileAt(repo.git, base, file));
    const read = content && (await ticketIn(decodeText(content, file), file, { id, sharedFile }));
    if (read && "problem" in read) throw new UsageError(read.problem);
    if (read) {
      const { body, scope, protect, verify, testProof, model, skill, agent } = read;
      return { body, scope, protect, verify, testProof, model, skill, agent, sharedFile };
    }
    throw new UsageError(
      `${pull.html_url} came from ${sharedFile ? `${id} in ` : ""}${file}, which ${branch} no longer has. Restore that.`,
    );
  }
  const issue = known && (await findIssue(github, known.number));
  if (!issue) return null;
  // A transferred issue has a new number, which here is another issue's. GitHub redirects the old one.
  const text = issueText({ ...issue, number: known.number });
  const task = { body: visibleText(issue.body), attachments: attachmentsIn(github, [text]) };
  if (digestOf(issue) === known.digest) return task;

  if (!(await isOwnIssue(github, issue))) {
    warn(`#${known.number} was transferred to ${issue.html_url} and edited, so the agent is not shown it.`);
    return null;
  }
  if (await mayWrite(github, issue.user)) return task;
  warn(
    `${issue.html_url} was edited after it was approved, so the agent is not shown it. Trigger it again to approve that.`,
  );
  return null;
}

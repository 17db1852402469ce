import type { Warn } from "../../contract/errors.js";
import { triggerPhraseOf } from "../../contract/host.js";
import { type Attachment, blankTicket, type Ticket, type TicketPull, ticketBranchName } from "../../contract/ticket.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { visibleText } from "../../github/markdown.js";
import { isAllowedBot, isBot, mayWrite } from "../../github/people.js";
import { getPull, isFromFork } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { withoutAsked } from "../../report/pages/without-asked.js";
import { type OwnPullNotes, readOwnNotes, wantsAutoMerge } from "../../state/github/pull-state.js";
import { readStackPosition } from "../../state/github/stacks.js";
import { attachmentsIn, uniqueAttachments } from "./attachments.js";
import { withHeading } from "./discussion.js";
import { titleOf } from "./issue.js";
import { readOriginalTicket, taskAndRulesOf, withInstructions } from "./original-ticket.js";
import { type Feedback, readPullFeedback, repairFeedback } from "./review.js";
import type { Trigger } from "./trigger.js";

export interface GitHubContext {
  github: GitHub;
  repo: Repo;
  branchPrefix: string;
  /** Set if an event starts an agent that can change files, so that no maintainer has chosen the pull request. */
  isUnattended?: boolean;
}

/**
 * The extra facts about a pull request that Offshoot opened: the notes hidden in its description, its place in a stack
 * of pull requests, and the ticket that it was made for.
 */
interface OwnPull {
  notes: OwnPullNotes;
  position: Awaited<ReturnType<typeof readStackPosition>>;
  original: Partial<Ticket> | null;
}

/**
 * Makes a ticket from a pull request. If Offshoot opened it, the ticket keeps its original id. Otherwise the id is
 * `pr-N`.
 */
export async function pullTicket(context: GitHubContext, number: number, trigger?: Trigger): Promise<Ticket> {
  const { github, repo } = context;
  const phrase = triggerPhraseOf(repo.host);
  const asWritten = await getPull(github, number);
  const isLeftOut = await isUnapprovedBotsPull(context, asWritten);
  const pull = isLeftOut ? withoutAuthorsText(asWritten) : asWritten;

  return readPullTicket(context, pull, (warn) => {
    if (isLeftOut) {
      warn(
        `The agent is not given what ${asWritten.user.login} wrote on #${number}, since it can change files. To trust a bot, list it in \`allowed-bots\`.`,
      );
    }
    return readPullFeedback(github, pull, trigger, warn, phrase);
  });
}

/** A bot's description may quote anybody, as Dependabot's does a package's release notes. */
async function isUnapprovedBotsPull({ github, isUnattended }: GitHubContext, pull: Pull): Promise<boolean> {
  if (!isUnattended || findReadOnlyReason(pull)) return false;
  if (!isBot(pull.user) || isAllowedBot(github, pull.user)) return false;

  const notes = await readOwnNotes(github, pull);
  return notes === null;
}

/** The author is replaced too, since an author's comments would be trusted. */
function withoutAuthorsText(pull: Pull): Pull {
  return { ...pull, title: "", body: "", user: { login: "", type: "Bot" } };
}

/** Makes a pull request's ticket for a task that is not to answer its comments and reviews. */
export function pullTicketWithoutFeedback(context: GitHubContext, pull: Pull): Promise<Ticket> {
  const feedback = { text: "", long: [], threads: [], reviewTrigger: undefined, sources: { current: [], earlier: [] } };
  return readPullTicket(context, pull, async () => feedback);
}

/**
 * Makes the ticket for an automatic repair of a pull request. Its task is to fix the CI checks named in
 * `checks` or, if `checks` is null, to make the pull request work with its base branch's new commits. `original` is the
 * ticket that the pull request was made for, if the caller has already read it.
 */
export async function repairTicket(
  context: GitHubContext,
  number: number,
  checks: readonly string[] | null,
  original?: Ticket,
): Promise<Ticket> {
  const repair = checks ? "checks" : "base";
  const pull = await getPull(context.github, number);
  const readFeedback = (warn: Warn): Promise<Feedback> => repairFeedback(context.github, pull, checks, warn);
  return readPullTicket(context, pull, readFeedback, { repair, original });
}

async function readPullTicket(
  context: GitHubContext,
  pull: Pull,
  readFeedback: (warn: Warn) => Promise<Feedback>,
  { repair, original }: { repair?: TicketPull["repair"]; original?: Ticket } = {},
): Promise<Ticket> {
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(message);
  };

  const { number } = pull;
  const own = await readOwnPull(context, pull, warn, original);
  const feedback = await readFeedback(warn);
  const whyReadOnly = findReadOnlyReason(pull) ?? (await findAuthorsLimit(context, pull));

  const id = own?.notes.ticket ?? `pr-${number}`;
  const title = titleOf(pull);
  const written = visibleText(own ? withoutAsked(pull.body) : pull.body);
  const description = withHeading(`Pull request #${number}: ${title}`, written || "(no description)");
  return {
    ...blankTicket(id, title || id, pull.html_url),
    ...own?.original,
    body: [own?.original?.body, description].filter(Boolean).join("\n\n"),
    asked: { ...own?.original?.asked, feedback: peoplesWordsIn(feedback) },
    textHash: own?.notes.text,
    textVersion: own?.notes.textVersion,
    isRequested: true,
    warnings,
    attachments: listAttachments(context.github, pull, own, feedback),
    longDiscussions: [...(own?.original?.longDiscussions ?? []), ...feedback.long],
    request: feedback.text,
    github: { issue: own?.notes.issue ?? null, pull: { ...describePull(pull, own, feedback, repair), whyReadOnly } },
  };
}

/**
 * Reads the notes that Offshoot hides in the description of each pull request that it opens. Returns null if there are
 * none, or if the pull request is not from the branch of the ticket that the notes name.
 */
async function readOwnPull(context: GitHubContext, pull: Pull, warn: Warn, known?: Ticket): Promise<OwnPull | null> {
  const notes = await readOwnNotes(context.github, pull);
  if (!notes || pull.head.ref !== ticketBranchName(notes.ticket, context.branchPrefix)) return null;

  // An agent may have edited the ticket's file on this branch, or on another ticket's branch that this one is stacked
  // on. So the file is read from the branch at the bottom of the stack, such as `main`.
  const position = await readStackPosition(context.github, pull);
  if (known) return { notes, position, original: withInstructions(taskAndRulesOf(known), notes, warn) };

  const trustedBranch = position?.stack?.root ?? position?.baseBranch ?? pull.base.ref;
  const original = await readOriginalTicket(context, pull, notes, trustedBranch, warn);
  return { notes, position, original: withInstructions(original, notes, warn) };
}

/** Returns the comment or review that started the run, and the open threads. */
function peoplesWordsIn({ sources }: Feedback): string {
  const texts = sources.current.map(({ body }) => visibleText(body)).filter(Boolean);
  return [...new Set(texts)].join("\n\n");
}

/** Lists the most relevant attachments first, because only a limited number of images are downloaded. */
function listAttachments(github: GitHub, pull: Pull, own: OwnPull | null, { sources }: Feedback): Attachment[] {
  return uniqueAttachments([
    ...attachmentsIn(github, sources.current),
    ...(own?.original?.attachments ?? []),
    ...attachmentsIn(github, [{ body: pull.body, source: { kind: "pull", number: pull.number, id: null } }]),
    ...attachmentsIn(github, sources.earlier),
  ]);
}

function describePull(
  pull: Pull,
  own: OwnPull | null,
  feedback: Feedback,
  repair: TicketPull["repair"],
): Omit<TicketPull, "whyReadOnly"> {
  const position = own?.position ?? null;
  return {
    number: pull.number,
    url: pull.html_url,
    draft: pull.draft ?? false,
    headBranch: pull.head.ref,
    headCommit: pull.head.sha,
    baseBranch: pull.base.ref,
    isFork: isFromFork(pull),
    ...position,
    needsRetarget: position !== null && position.baseBranch !== pull.base.ref,
    repair,
    autoMerge: repair && own ? wantsAutoMerge(pull, own.notes) : undefined,
    isOwn: own !== null,
    ticketPath: own?.notes.file,
    threads: feedback.threads,
    reviewTrigger: feedback.reviewTrigger,
    commentHashes: feedback.commentHashes,
  };
}

/** Says why Offshoot must not commit to a pull request, in words that follow "The pull request". */
function findReadOnlyReason(pull: Pull): string | null {
  if (isFromFork(pull)) return "is from a fork";
  if (pull.state !== "open") return "is closed";
  if (pull.head.ref === pull.base.repo?.default_branch) return "has the default branch as its head";
  return null;
}

/** Anybody may open a pull request from one of the repository's branches, and must not get commits pushed there. */
async function findAuthorsLimit({ github, isUnattended }: GitHubContext, { user }: Pull): Promise<string | null> {
  if (!isUnattended || isBot(user)) return null;
  if (await mayWrite(github, user)) return null;
  return "was opened by somebody without write access";
}

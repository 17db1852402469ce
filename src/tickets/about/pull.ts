import { messageOf } from "../../contract/errors.js";
import type { Ticket } from "../../contract/ticket.js";
import { fetchBase } from "../../git/base.js";
import { mergeBase } from "../../git/history/history.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import { fetchCommits, unshallow } from "../../git/remote/remote.js";
import { failingChecks } from "../../github/ci/failing-checks.js";
import type { GitHub } from "../../github/client.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { uniqueAttachments } from "../github/attachments.js";
import { pullTicketWithoutFeedback } from "../github/pull-request.js";
import { listRemarks } from "../github/remarks.js";
import { formatChecks } from "../github/review.js";
import { asContext, diffText, runText } from "./context.js";
import { PageTexts } from "./texts.js";
import type { PullTopic, StepEvent, TopicReader } from "./topic.js";

/** Makes the ticket for a task that is about a pull request. The agent works on that pull request's head. */
export async function aboutPull(
  task: Ticket,
  topic: PullTopic,
  reader: TopicReader,
  event: StepEvent | undefined,
): Promise<Ticket> {
  const context = await reader.connect();
  const { github } = context;
  const pull = await getPull(github, topic.number);
  const ticket = await pullTicketWithoutFeedback(context, pull);
  const { isOwn = false, isFork, whyReadOnly } = ticket.github?.pull ?? {};

  const mayChangeFiles = reader.mayChangeFiles && (topic.isOnlyContext === true || !whyReadOnly);
  const page = { number: pull.number, isPull: true };
  const texts = new PageTexts(github, page, mayChangeFiles);
  const sections = [
    isOwn ? texts.originalTask(ticket) : await texts.description(pull),
    await changesText(pull, reader),
    ...(await texts.discussion(await listRemarks(github, page), topic.remark)),
    await checksText(github, pull, topic, reader, event),
  ];
  texts.tellOfLeftOut(reader.notice);

  const fields = { ...texts.ticketFields(), context: asContext(`the pull request #${pull.number}`, sections) };
  if (isFork) fields.hasUntrustedText = true;
  if (topic.isOnlyContext) return { ...task, ...fields };

  return {
    ...withTask(ticket, task, event, isOwn && mayChangeFiles),
    ...fields,
    // The title becomes the commit's subject, so it has to be by somebody whose text the agent may be given.
    title: isOwn || texts.hasDescription ? ticket.title : task.title,
    attachments: uniqueAttachments([...fields.attachments, ...((isOwn && ticket.attachments) || [])]),
  };
}

/** Puts a task in place of a pull request's own. The `scope` and `verify` of the ticket that opened it still apply. */
function withTask(ticket: Ticket, task: Ticket, event: StepEvent | undefined, keepsId: boolean): Ticket {
  const { issue = null, pull = null } = ticket.github ?? {};
  const { body, isSkillAlone } = task;

  // Each step has its own id, and so its own comment and its own branch for unfinished work. But a change to a pull
  // request that Offshoot opened keeps its ticket's id, because the branch's name is made from that id.
  let { id } = ticket;
  if (!keepsId && task.hasLastingId) id = `${task.id}-${id}`;
  else if (!keepsId && event?.hasOwnName) id = `${event.step.name}-${id}`;

  const github = { issue, pull: pull && { ...pull, isPrompted: true as const } };
  const noMethod = { skill: undefined, agent: undefined, startedWith: undefined };

  // On Offshoot's own pull request, the step's task is one more round of the work that was asked for at first.
  const title = isSkillAlone ? `Run the skill ${task.title}` : task.title;
  const asked = keepsId ? { ...ticket.asked, feedback: body || title } : { title, text: body };
  return { ...ticket, ...noMethod, id, body, asked, isSkillAlone, github };
}

async function changesText({ number, state, head, base }: Pull, { repo, signal, warn }: TopicReader): Promise<string> {
  try {
    await unshallow(repo, signal);

    // The base's branch may have a closed pull request's commits by now, which would leave no diff.
    let baseCommit = base.sha;
    if (state === "open") baseCommit = (await fetchBase(repo, base.ref, signal)).commit;
    await fetchCommits(repo, [baseCommit, head.sha], signal);

    const from = await mergeBase(repo.git, baseCommit, head.sha);
    return await diffText(gitWithRemoteAccess(repo), from ?? baseCommit, head.sha);
  } catch (error) {
    signal.throwIfAborted();
    warn(`The agent is not given the diff of #${number}, which could not be read: ${messageOf(error)}`);
    return "";
  }
}

async function checksText(
  github: GitHub,
  pull: Pull,
  { run }: PullTopic,
  { warn }: TopicReader,
  event: StepEvent | undefined,
): Promise<string> {
  if (run) return runText(github, run, warn);

  // CI has hardly begun on a new commit.
  const cause = event?.step.cause;
  if (cause === "commit") return "";

  // Unless CI started the step, the checks are an extra, for which its token need not have the permission.
  const warnIfNeeded = cause === "ci" ? warn : () => {};
  return formatChecks(await failingChecks(github, pull.head.sha, warnIfNeeded));
}

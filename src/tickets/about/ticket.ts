// Joins a prompt or a skill, which is the task, with the topic that it is about.

import { shortSha256, type Ticket, type TicketOrBadTicket } from "../../contract/ticket.js";
import { fetchCommit, unshallow } from "../../git/remote/remote.js";
import { connectIfPossible } from "../../github/connect.js";
import { isStepsOwnPush } from "../../state/read/steps.js";
import { namedIssue } from "../github/select.js";
import { aboutBranch, aboutRun } from "./branch.js";
import { aboutIssue } from "./issue.js";
import { aboutPull } from "./pull.js";
import { aboutPush } from "./push.js";
import type { StepEvent, Topic, TopicReader } from "./topic.js";

const OWN_PUSH = "This step made that commit, or has made one since a person's last. A step does not answer itself.";

/** `reference` is `#12` or a URL from the option `about`. Without it, the topic is that of the event. */
export async function ticketAbout(
  task: Ticket,
  reference: string | undefined,
  event: StepEvent | undefined,
  reader: TopicReader,
): Promise<Ticket> {
  const topic = reference ? await namedTopic(reference, reader) : event?.topic;
  const ticket = topic ? await withTopic(task, topic, event, reader) : task;
  if (!event) return ticket;
  if (ticket.github?.pull) return withStep(ticket, event, reader);

  const marked = { ...ticket, step: event.step };
  if (!(await answersOwnPush(event, reader))) return marked;
  return { ...marked, isRequested: false, skip: { code: "done", message: OWN_PUSH } };
}

/** Notes in a pull request's ticket which step works on it and why, so that `decide` can stop a loop. */
export function withStep<T extends TicketOrBadTicket>(ticket: T, event: StepEvent, reader: TopicReader): T {
  if ("problem" in ticket || !ticket.github?.pull) return ticket;

  const { pull } = ticket.github;
  const step = { ...event.step, commit: event.pull === pull.number ? event.step.commit : undefined };

  // On Offshoot's own pull request, such a run is one of its repairs, and is counted with the others.
  const isRepair = step.cause === "ci" && pull.isOwn && reader.mayChangeFiles && !pull.whyReadOnly;
  if (!isRepair) return { ...ticket, step };
  return { ...ticket, step, github: { ...ticket.github, pull: { ...pull, repair: "checks" } } };
}

async function namedTopic(reference: string, reader: TopicReader): Promise<Topic> {
  const { github } = await reader.connect();
  const issue = await namedIssue(github, reference);
  if (issue.pull_request) return { kind: "pull", number: issue.number };
  return { kind: "issue", issue };
}

function withTopic(task: Ticket, topic: Topic, event: StepEvent | undefined, reader: TopicReader): Promise<Ticket> {
  const name = event?.step.name ?? nameOfTask(task);
  switch (topic.kind) {
    case "pull":
      return aboutPull(task, topic, reader, event);
    case "issue":
      return aboutIssue(task, topic, reader, name);
    case "branch":
      return aboutBranch(task, topic, reader, name);
    case "run":
      return aboutRun(task, topic, reader);
    case "push":
      return aboutPush(task, topic, reader);
  }
}

/** On the command line there is no step, so the same task on the same issue continues its work. */
function nameOfTask({ id, hasLastingId, title, body }: Ticket): string {
  return hasLastingId ? id : `prompt-${shortSha256(`${title}\n${body}`, 6)}`;
}

async function answersOwnPush({ step, before }: StepEvent, reader: TopicReader): Promise<boolean> {
  const { repo, signal, mayChangeFiles } = reader;
  if (!mayChangeFiles || !step.commit) return false;

  try {
    await unshallow(repo, signal);
    await fetchCommit(repo, step.commit, signal);
  } catch {
    // The commit is gone from the remote, so no work of this step is waiting there.
    signal.throwIfAborted();
    return false;
  }

  const github = await connectIfPossible(repo, signal);
  return isStepsOwnPush(repo.git, github, step.name, { before, after: step.commit });
}

import type { Ticket } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { listOpenPulls } from "../../github/pulls/pulls.js";
import { readOwnNotes } from "../../state/github/pull-state.js";
import { asContext, runText } from "./context.js";
import type { BranchTopic, RunTopic, TopicReader } from "./topic.js";

const MAX_BRANCH_LENGTH_IN_ID = 30;

export async function aboutRun(task: Ticket, { run, isFork }: RunTopic, reader: TopicReader): Promise<Ticket> {
  const { github } = await reader.connect();
  const context = asContext("a run of CI, whose commit may not be checked out", [
    await runText(github, run, reader.warn),
  ]);
  return { ...task, context, hasUntrustedText: isFork || undefined };
}

/** Makes the ticket for a task that is about a run of CI on a branch. Each commit of the branch has its own ticket. */
export async function aboutBranch(
  task: Ticket,
  topic: BranchTopic,
  reader: TopicReader,
  name: string,
): Promise<Ticket> {
  const { github } = await reader.connect();
  const { branch, run } = topic;

  const sections = [await runText(github, run, reader.warn)];
  const ticket = { ...task, context: asContext(`the branch ${branch}, which is checked out`, sections) };
  if (!reader.mayChangeFiles) return ticket;

  const branchInId = branch.replace(/\W+/g, "-").slice(0, MAX_BRANCH_LENGTH_IN_ID);
  const id = `${name}-ci-${branchInId}-${run.commit.slice(0, 7)}`;
  const waiting = await findWaitingPull(github, branch, name, id);
  const message = `This step's pull request for ${branch} is still open: ${waiting}. Merge or close it, and the next run may open another.`;

  return {
    ...ticket,
    id,
    hasLastingId: true,
    // Nobody asked for this very ticket, so a person's "no" to its pull request stands, as in a backlog. The commit is
    // the version of the task, since the prompt may name the run, and then differs each time.
    isNamed: false,
    textVersion: { task: run.commit, comments: [] },
    skip: waiting ? { code: "done", message } : undefined,
  };
}

/** Returns the URL of an open pull request that the step made for an earlier commit of the branch. */
async function findWaitingPull(github: GitHub, branch: string, step: string, id: string): Promise<string | null> {
  for (const pull of await listOpenPulls(github, branch)) {
    const notes = await readOwnNotes(github, pull);
    if (notes?.ticket !== id && notes?.ticket.startsWith(`${step}-ci-`)) return pull.html_url;
  }
  return null;
}

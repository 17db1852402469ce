import { messageOf } from "../../contract/errors.js";
import type { Ticket } from "../../contract/ticket.js";
import { fencedCodeBlock, formatCount, truncateText } from "../../contract/wording.js";
import type { Git } from "../../git/git.js";
import { mergeBase } from "../../git/history/history.js";
import { headRef, shortName } from "../../git/refs/refs.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import { fetchBranch, fetchCommit, unshallow } from "../../git/remote/remote.js";
import { withHeading } from "../github/discussion.js";
import { asContext, filesText, shortId } from "./context.js";
import type { PushTopic, TopicReader } from "./topic.js";

const MAX_COMMITS = 200;
const MAX_SUBJECT_LENGTH = 200;

/** Where the pushed commits begin, with a sentence that says so if the push was not an ordinary one. */
interface RangeStart {
  commit: string | null;
  note: string;
}

export async function aboutPush(task: Ticket, topic: PushTopic, reader: TopicReader): Promise<Ticket> {
  const { signal, warn, mayChangeFiles } = reader;

  // With `id`, every push has the same ticket. A new push is more work for it, even if earlier work is checked or
  // merged.
  const ticket = { ...task, isRequested: task.hasLastingId && mayChangeFiles };
  try {
    return { ...ticket, context: asContext(`a push to ${shortName(topic.ref)}`, await readRange(topic, reader)) };
  } catch (error) {
    signal.throwIfAborted();
    warn(`The agent is not told of the pushed commits, which could not be read: ${messageOf(error)}`);
    return ticket;
  }
}

async function readRange(topic: PushTopic, reader: TopicReader): Promise<string[]> {
  const { repo, signal } = reader;
  await unshallow(repo, signal);
  await fetchCommit(repo, topic.after, signal);

  // For an annotated tag, the event has the id of the tag and not of its commit.
  const after = await repo.git.run(["rev-parse", "--verify", `${topic.after}^{commit}`]);
  const { commit: from, note } = await findStart({ ...topic, after }, reader);
  if (!from) return [`${note} It ends at ${shortId(after)}.`, await commitsText(repo.git, after)];

  const range = `${shortId(from)}..${shortId(after)}`;
  return [
    `${note} The range is ${range}, and \`git diff ${range}\` shows its changes.`.trim(),
    await commitsText(repo.git, `${from}..${after}`),
    await filesText(gitWithRemoteAccess(repo), from, after),
  ];
}

async function findStart(topic: PushTopic, reader: TopicReader): Promise<RangeStart> {
  const { ref, before, after } = topic;
  const { repo, signal } = reader;
  if (ref.startsWith("refs/tags/")) return startOfTag(repo.git, after);
  if (!before) return startOfBranch("The push created the branch.", topic, reader);

  // After a force-push, the remote may no longer have the old commit.
  const shared = await fetchCommit(repo, before, signal)
    .then(() => mergeBase(repo.git, before, after))
    .catch(() => null);
  if (shared === before) return { commit: before, note: "" };

  const forced = `This was a force-push, which replaced ${shortId(before)}.`;
  if (!shared) return startOfBranch(forced, topic, reader);
  return { commit: shared, note: `${forced} The range starts at the last commit that the two share.` };
}

async function startOfTag(git: Git, commit: string): Promise<RangeStart> {
  const { code, stdout } = await git.tryRun(["describe", "--tags", "--abbrev=0", `${commit}^`]);
  if (code !== 0) return { commit: null, note: "This is a tag, with no earlier tag in its history." };

  const earlier = stdout.toString().trim();
  const start = await git.run(["rev-parse", "--verify", `refs/tags/${earlier}^{commit}`]);
  return { commit: start, note: `This is a tag. The range starts at the tag before it, ${earlier}.` };
}

async function startOfBranch(note: string, topic: PushTopic, { repo, signal }: TopicReader): Promise<RangeStart> {
  const { ref, after, defaultBranch } = topic;
  if (!defaultBranch || ref === headRef(defaultBranch)) return { commit: null, note };

  const tip = await fetchBranch(repo, defaultBranch, signal);
  if (!tip) return { commit: null, note };

  const commit = await mergeBase(repo.git, tip, after);
  if (!commit) return { commit: null, note };
  return { commit, note: `${note} The range starts where it left ${defaultBranch}.` };
}

async function commitsText(git: Git, range: string): Promise<string> {
  const count = Number(await git.run(["rev-list", "--count", range, "--"]));
  if (count === 0) return "The push added no commit.";

  const commits = await git.fields(["log", "-z", `--max-count=${MAX_COMMITS}`, "--format=%h %an: %s", range, "--"]);
  const lines = commits.map((line) => truncateText(line, MAX_SUBJECT_LENGTH));
  if (count > MAX_COMMITS) lines.push(`… and ${formatCount(count - MAX_COMMITS, "older commit")}`);
  return withHeading("The commits, newest first", fencedCodeBlock(lines.join("\n")));
}

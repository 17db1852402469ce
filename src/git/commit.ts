import { oneLine } from "../contract/wording.js";
import type { CaptureOptions } from "../system/processes/process.js";
import type { Git } from "./git.js";
import { pinCommit } from "./refs/pins.js";
import type { Repo } from "./repository.js";

export interface Identity {
  name: string;
  email: string;
}

const OFFSHOOT_IDENTITY: Identity = { name: "Offshoot", email: "offshoot@noreply.invalid" };
const ACTIONS_BOT_IDENTITY: Identity = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com",
};

export function isInWorkflow({ host }: Repo): boolean {
  return host.env.GITHUB_ACTIONS === "true";
}

/**
 * Returns the name and email that the user has set for git. If none is set, commits are made as github-actions[bot] in
 * a workflow, and as Offshoot anywhere else.
 */
export function identityOf(repo: Repo, role: "author" | "committer" = "author"): Identity {
  const { config, host } = repo;
  const fallback = isInWorkflow(repo) ? ACTIONS_BOT_IDENTITY : OFFSHOOT_IDENTITY;

  function userSetting(field: "name" | "email"): string | undefined {
    const variable = `GIT_${role}_${field}`.toUpperCase();
    return host.env[variable] || config.get(`${role}.${field}`) || config.get(`user.${field}`);
  }

  return {
    name: userSetting("name") || fallback.name,
    email: userSetting("email") || host.env.EMAIL || fallback.email,
  };
}

export function nameAndEmail({ name, email }: Identity): string {
  return oneLine(`${name} <${email}>`);
}

interface CommitOptions {
  /** `date` is in git's raw format, such as "1700000000 +0100". */
  author?: Identity & { date?: string };
  /** If this is set, the commit is signed. The value gives the time limit and the abort signal for signing. */
  signing?: CaptureOptions;
  /** With false, the commit gets no temporary ref to protect it from `git gc`. */
  isPinned?: boolean;
}

/** Creates a commit object and returns its id. This changes no file, index or branch, and runs no hook. */
export async function commitTree(
  repo: Repo,
  tree: string,
  parents: string[],
  message: string,
  { author = identityOf(repo), signing, isPinned = true }: CommitOptions = {},
): Promise<string> {
  const committer = identityOf(repo, "committer");
  const env: Record<string, string> = {
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    GIT_COMMITTER_NAME: committer.name,
    GIT_COMMITTER_EMAIL: committer.email,
  };
  if (author.date) env.GIT_AUTHOR_DATE = `@${author.date}`;

  const signFlag = signing ? "--gpg-sign" : "--no-gpg-sign";
  const parentFlags = parents.flatMap((parent) => ["-p", parent]);
  const id = await repo.git.run(["commit-tree", signFlag, ...parentFlags, tree], { ...signing, input: message, env });

  if (isPinned) await pinCommit(repo, id, parents);
  return id;
}

export interface Commit {
  id: string;
  tree: string;
  message: string;
}

export async function readCommit(git: Git, id: string): Promise<Commit> {
  const [tree = "", message = ""] = await git.fields(["log", "-1", "--format=%T%x00%B", id, "--"]);
  return { id, tree, message };
}

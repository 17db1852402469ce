import { oneLine } from "../contract/wording.js";
import type { CaptureOptions } from "../system/processes/process.js";
import type { Git } from "./git.js";
import { pin } from "./refs/pins.js";
import type { Repo } from "./repository.js";

export interface Identity {
  name: string;
  email: string;
}

const OFFSHOOT: Identity = { name: "Offshoot", email: "offshoot@noreply.invalid" };
const ACTIONS: Identity = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com",
};

export function isInWorkflow({ host }: Repo): boolean {
  return host.env.GITHUB_ACTIONS === "true";
}

/** The user's identity. Where none is set, that of a workflow's own account, or else Offshoot's. */
export function identityOf(repo: Repo, role: "author" | "committer" = "author"): Identity {
  const { config, host } = repo;
  const usual = isInWorkflow(repo) ? ACTIONS : OFFSHOOT;
  const find = (field: string): string | undefined =>
    host.env[`GIT_${role}_${field}`.toUpperCase()] || config.get(`${role}.${field}`) || config.get(`user.${field}`);
  return { name: find("name") || usual.name, email: find("email") || host.env.EMAIL || usual.email };
}

export function nameAndEmail({ name, email }: Identity): string {
  return oneLine(`${name} <${email}>`);
}

/** Makes a commit object. It touches no file, index or branch, and runs no hook. With `signing`, it is signed within those limits. */
export async function commitTree(
  repo: Repo,
  tree: string,
  parents: string[],
  message: string,
  { author = identityOf(repo), signing }: { author?: Identity & { date?: string }; signing?: CaptureOptions } = {},
): Promise<string> {
  const committer = identityOf(repo, "committer");
  const env = {
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    ...(author.date && { GIT_AUTHOR_DATE: `@${author.date}` }),
    GIT_COMMITTER_NAME: committer.name,
    GIT_COMMITTER_EMAIL: committer.email,
  };
  const flags = [signing ? "--gpg-sign" : "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent])];
  const id = await repo.git.run(["commit-tree", ...flags, tree], { ...signing, input: message, env });
  await pin(repo, id, parents);
  return id;
}

/** A commit that Offshoot has made or read. */
export interface Commit {
  id: string;
  tree: string;
  message: string;
}

export async function readCommit(git: Git, id: string): Promise<Commit> {
  const [tree = "", message = ""] = await git.fields(["log", "-1", "--format=%T%x00%B", id, "--"]);
  return { id, tree, message };
}

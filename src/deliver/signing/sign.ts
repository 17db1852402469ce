// Commits are signed last, as they are delivered: GitHub must be shown nothing that has not passed the static checks,
// and a key that asks for a touch should not ask for each attempt.

import { asSigned, type Checkpoint } from "../../checks/gate.js";
import { messageOf, type Warn } from "../../contract/errors.js";
import type { Signing } from "../../contract/ticket-spec.js";
import { type StoredCommit, storedCommits, unpublishedCommits } from "../../git/history/stored-commits.js";
import type { Repo } from "../../git/repository.js";
import { signWithKey } from "../../git/signatures.js";
import type { GitHub } from "../../github/client.js";
import { githubSigner } from "./through-github.js";

export interface Signer extends AsyncDisposable {
  /** Makes the commit again with a signature, in this clone, and gives its id. */
  sign(commit: StoredCommit): Promise<string>;
}

export interface SigningTools {
  signing: Signing | null;
  repo: Repo;
  github: GitHub | null;
  signal: AbortSignal;
}

export type Signed<Work> =
  /** `ids` has the new id of each commit that was made again. */
  | { kind: "signed"; work: Work; ids: ReadonlyMap<string, string>; warnings: string[] }
  /** The remote would not take the work at all. */
  | { kind: "refused"; cause: string }
  | { kind: "unsigned"; cause: string };

/** The work, with a signature on each of its commits that neither the remote nor any of `known` has. */
export async function signWork<Work extends Checkpoint>(
  tools: SigningTools,
  work: Work,
  known: readonly string[],
): Promise<Signed<Work>> {
  const { signing, repo } = tools;
  const warnings: string[] = [];
  const asItIs = { kind: "signed", work, ids: new Map(), warnings } as const;
  const commits = signing ? await unpublishedCommits(repo, work.id, known) : [];
  if (commits.every(({ isSigned }) => isSigned)) return asItIs;
  try {
    const opened = await openSigner(tools, work, (message) => void warnings.push(message));
    if (typeof opened === "string") return { kind: "refused", cause: opened };
    await using signer = opened;
    const ids = await signEach(repo, signer, commits);
    return { kind: "signed", work: await asSigned(repo.git, work, ids.get(work.id) ?? work.id), ids, warnings };
  } catch (error) {
    if (signing?.isRequired) return { kind: "unsigned", cause: messageOf(error) };
    warnings.push(`The work could not be signed, and is delivered without a signature: ${messageOf(error)}`);
    return asItIs;
  }
}

async function openSigner(tools: SigningTools, work: Checkpoint, warn: Warn): Promise<Signer | string> {
  const { signing, repo, github, signal } = tools;
  if (signing?.by === "github" && github) return githubSigner({ repo, github, signal, warn }, work);
  return { sign: (commit) => signWithKey(repo, commit, signal), [Symbol.asyncDispose]: async () => {} };
}

async function signEach(repo: Repo, signer: Signer, commits: readonly StoredCommit[]): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const commit of commits) {
    if (commit.isSigned && !commit.parents.some((parent) => ids.has(parent))) continue;
    const parents = commit.parents.map((parent) => ids.get(parent) ?? parent);
    const [made] = await storedCommits(repo.git, [await signer.sign({ ...commit, parents })]);
    if (!made?.isSigned || made.tree !== commit.tree || made.parents.join() !== parents.join())
      throw new Error(
        `${made?.id} is not ${commit.id} with a signature: its files or its parents differ, or it has none`,
      );
    ids.set(commit.id, made.id);
  }
  return ids;
}

export function signFailed(cause: string): { code: "sign-failed"; message: string } {
  return {
    code: "sign-failed",
    message: `The work could not be signed: ${cause}\nPut that right, and run again; no model is needed.`,
  };
}

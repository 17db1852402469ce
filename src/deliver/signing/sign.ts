// Commits are signed only when they are delivered, for two reasons. Signing through GitHub uploads the work, which must
// first have been checked for secrets. And a hardware key should not ask for a touch after every attempt.

import { acceptSignedCommit, type Checkpoint } from "../../checks/gate.js";
import { messageOf, type Warn } from "../../contract/errors.js";
import type { Signing } from "../../contract/ticket-spec.js";
import { type StoredCommit, storedCommits, unpublishedCommits } from "../../git/history/stored-commits.js";
import type { Repo } from "../../git/repository.js";
import { signWithKey } from "../../git/signatures.js";
import type { GitHub } from "../../github/client.js";
import { openGitHubSigner } from "./through-github.js";

export interface Signer extends AsyncDisposable {
  /** Creates a signed copy of the commit in this clone, and returns the copy's id. */
  sign(commit: StoredCommit): Promise<string>;
}

export type OpenedSigner = { kind: "opened"; signer: Signer } | { kind: "refused"; cause: string };

interface SigningTools {
  signing: Signing | null;
  repo: Repo;
  github: GitHub | null;
  signal: AbortSignal;
}

export type Signed<Work> =
  /** The work may be delivered. `ids` maps each commit that was signed to the id of its signed copy. */
  | { kind: "signed"; work: Work; ids: ReadonlyMap<string, string>; warnings: string[] }
  /** The remote refused the upload that GitHub needs in order to sign, so it would refuse the work too. */
  | { kind: "refused"; cause: string }
  /** A signature is required, and signing failed. */
  | { kind: "unsigned"; cause: string };

/** Signs each commit of the work that is neither on the remote nor in the history of one of `publishedCommits`. */
export async function signWork<Work extends Checkpoint>(
  tools: SigningTools,
  work: Work,
  publishedCommits: readonly string[],
): Promise<Signed<Work>> {
  const { signing, repo } = tools;
  const warnings: string[] = [];
  const unchanged = { kind: "signed", work, ids: new Map(), warnings } as const;
  if (!signing) return unchanged;

  const commits = await unpublishedCommits(repo, work.id, publishedCommits);
  if (commits.every(({ isSigned }) => isSigned)) return unchanged;

  try {
    const opened = await openSigner(tools, work, (message) => warnings.push(message));
    if (opened.kind === "refused") return opened;

    await using signer = opened.signer;
    const ids = await signCommits(repo, signer, commits);
    const signedWork = await acceptSignedCommit(repo.git, work, ids.get(work.id) ?? work.id);
    return { kind: "signed", work: signedWork, ids, warnings };
  } catch (error) {
    if (signing.isRequired) return { kind: "unsigned", cause: messageOf(error) };

    warnings.push(`The work could not be signed, and is delivered without a signature: ${messageOf(error)}`);
    return unchanged;
  }
}

async function openSigner(tools: SigningTools, work: Checkpoint, warn: Warn): Promise<OpenedSigner> {
  const { signing, repo, github, signal } = tools;
  if (signing?.by === "github" && github) return openGitHubSigner({ repo, github, signal, warn }, work);

  const signer: Signer = {
    sign: (commit) => signWithKey(repo, commit, signal),
    [Symbol.asyncDispose]: async () => {},
  };
  return { kind: "opened", signer };
}

/** Signing changes a commit's id, so each of its descendants is signed again too, with the new parents. */
async function signCommits(repo: Repo, signer: Signer, commits: readonly StoredCommit[]): Promise<Map<string, string>> {
  const signedIds = new Map<string, string>();
  for (const commit of commits) {
    const hasNewParent = commit.parents.some((parent) => signedIds.has(parent));
    if (commit.isSigned && !hasNewParent) continue;

    const parents = commit.parents.map((parent) => signedIds.get(parent) ?? parent);
    const copyId = await signer.sign({ ...commit, parents });
    const [copy] = await storedCommits(repo.git, [copyId]);
    if (!copy?.isSigned || copy.tree !== commit.tree || copy.parents.join() !== parents.join()) {
      throw new Error(
        `${copy?.id} should be a signed copy of ${commit.id}, but its files or its parents differ, or it has no signature`,
      );
    }
    signedIds.set(commit.id, copy.id);
  }
  return signedIds;
}

export function signFailed(cause: string): { code: "sign-failed"; message: string } {
  return {
    code: "sign-failed",
    message: `The work could not be signed: ${cause}\nFix that, and run the ticket again; the agent does not have to redo the work.`,
  };
}

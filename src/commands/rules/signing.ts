import { messageOf, UsageError, type Warn } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import type { Signing } from "../../contract/ticket-spec.js";
import { trySigningThroughGitHub } from "../../deliver/signing/through-github.js";
import { isInWorkflow } from "../../git/commit.js";
import type { Repo } from "../../git/repository.js";
import { hasSigningKey, signsByDefault, signWithKey } from "../../git/signatures.js";
import type { GitHub } from "../../github/client.js";

/**
 * Says when a ruleset needs signed commits: `on-push` for the push that delivers the work, `later` only for merging a
 * pull request or pushing a checkpoint, and null for never.
 */
export type SignatureRule = "on-push" | "later" | null;

const ADVICE_BY_SIGNER = {
  git: "Git could not sign with your key. Correct git's user.signingkey and gpg.format until `git commit -S` works.",
  github:
    "GitHub signs commits only for a workflow's or a GitHub App's token with contents: write. Set `github-token` to such a token, or give git its own key by setting user.signingkey in an earlier step of the workflow.",
};

/**
 * Says who would sign the run's commits. GitHub signs them only in a workflow that pushes and has no key of its own.
 */
export function signerOf(options: Options, repo: Repo, github: GitHub | null): Signing["by"] {
  if (hasSigningKey(repo)) return "git";
  if (isInWorkflow(repo) && options.push && github) return "github";
  return "git";
}

/**
 * Decides how the run signs its commits, and returns null if it does not sign them.
 * If signatures are needed, it signs a trial commit now, so that a problem shows before the agent has cost anything.
 */
export async function chooseSigning(
  options: Options,
  rule: SignatureRule,
  { repo, github, signal, warn }: { repo: Repo; github: GitHub | null; signal: AbortSignal; warn: Warn },
): Promise<Signing | null> {
  if (options.sign === false) return null;

  const by = signerOf(options, repo, github);
  const isRequired = options.sign === true || rule === "on-push";
  if (!isRequired && !rule) return signsByDefault(repo) ? { by, isRequired } : null;

  try {
    if (by === "github" && github) return { by, isRequired, author: await trySigningThroughGitHub(github) };

    const emptyTree = await repo.git.run(["mktree"]);
    await signWithKey(repo, { tree: emptyTree, parents: [], message: "A trial of signing\n" }, signal);
    return { by, isRequired };
  } catch (cause) {
    const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
    const message = `${why}, but no commit can be signed: ${messageOf(cause)}\n${ADVICE_BY_SIGNER[by]}`;
    if (isRequired) throw new UsageError(message, { cause });

    warn(`${message} Until signing works, the rule may block a merge or the push of a checkpoint.`);
    return null;
  }
}

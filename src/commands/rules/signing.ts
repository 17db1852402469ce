import { messageOf, UsageError, type Warn } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import type { Signing } from "../../contract/ticket-spec.js";
import { trySigningThrough } from "../../deliver/signing/through-github.js";
import { isInWorkflow } from "../../git/commit.js";
import type { Repo } from "../../git/repository.js";
import { hasSigningKey, signsByDefault, signWithKey } from "../../git/signatures.js";
import type { GitHub } from "../../github/client.js";

/** A rule that asks for signatures: on the push that delivers the work, or only on a merge or a checkpoint's push. */
export type SignatureRule = "on-push" | "later" | null;

const CURES = {
  git: "Check user.signingkey and gpg.format with `git commit -S`.",
  github: "Give `github-token` such a token with contents: write, or set user.signingkey in an earlier step.",
};

/** Who signs, if anything asks for signatures. */
export function signerOf(options: Options, repo: Repo, github: GitHub | null): Signing["by"] {
  return !hasSigningKey(repo) && isInWorkflow(repo) && options.push && github ? "github" : "git";
}

/** How this run signs, if it does. Where signatures are needed, one is tried before anything is spent. */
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
    if (by === "github" && github) return { by, isRequired, author: await trySigningThrough(github) };
    const tree = await repo.git.run(["mktree"]);
    await signWithKey(repo, { tree, parents: [], message: "A trial of signing\n" }, signal);
    return { by, isRequired };
  } catch (cause) {
    const why = options.sign ? "`sign` is on" : "A branch rule asks for signed commits";
    const message = `${why}, but none can be signed: ${messageOf(cause)}\n${CURES[by]}`;
    if (isRequired) throw new UsageError(message, { cause });
    warn(`${message} Until then, the rule may hold the work up.`);
    return null;
  }
}

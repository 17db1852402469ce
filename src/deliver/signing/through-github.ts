import type { Checkpoint } from "../../checks/gate.js";
import { messageOf, type Warn } from "../../contract/errors.js";
import { pin } from "../../git/refs/pins.js";
import { fetchCommit } from "../../git/remote/remote.js";
import { deleteUpload, uploadRef } from "../../git/remote/uploads.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { createSignedCommit, type TreeEntry } from "../../github/commits.js";
import { pushToRef } from "../push.js";
import type { Signer } from "./sign.js";

/** Uploads the work, so that GitHub can make its commits again. Gives git's error if the remote refuses that. */
export async function githubSigner(
  { repo, github, signal, warn }: { repo: Repo; github: GitHub; signal: AbortSignal; warn: Warn },
  work: Checkpoint,
): Promise<Signer | string> {
  const ref = uploadRef(work.id);
  const refusal = await pushToRef(repo, ref, work, signal);
  if (refusal !== null) return refusal;
  return {
    sign: async ({ tree, parents, message }) => {
      const { sha } = await createSignedCommit(github, { entries: await entriesOf(repo, tree), parents, message });
      await fetchCommit(repo, sha, signal);
      await pin(repo, sha, parents);
      return sha;
    },
    [Symbol.asyncDispose]: async () => {
      const error = await deleteUpload(repo, ref).catch(messageOf);
      if (error !== null) warn(`${ref} stays on the remote until \`sweep\` removes it: ${error}`);
    },
  };
}

async function entriesOf({ git }: Repo, tree: string): Promise<TreeEntry[]> {
  return (await git.fields(["ls-tree", "-z", tree])).map((line) => {
    const [, mode = "", type = "", sha = "", path = ""] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(line) ?? [];
    return { mode, type, sha, path };
  });
}

/** Has GitHub sign a commit that leads nowhere, and gives whom it names as the author. */
export async function trySigningThrough(github: GitHub): Promise<{ name: string; email: string }> {
  const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
  return (await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" })).author;
}

import type { Checkpoint } from "../../checks/gate.js";
import type { Warn } from "../../contract/errors.js";
import { pinCommit } from "../../git/refs/pins.js";
import { fetchCommit, refusalFrom } from "../../git/remote/remote.js";
import { deleteUpload, uploadRef } from "../../git/remote/uploads.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { createSignedCommit, type TreeEntry } from "../../github/commits.js";
import { pushToRef } from "../push.js";
import type { OpenedSigner, Signer } from "./sign.js";

/** A line of `git ls-tree`: the mode, type, id and path. */
const TREE_LINE = /^(\d+) (\w+) (\w+)\t(.*)$/s;

/** Uploads the work to a temporary ref, so that GitHub has the files from which to create signed commits. */
export async function openGitHubSigner(
  { repo, github, signal, warn }: { repo: Repo; github: GitHub; signal: AbortSignal; warn: Warn },
  work: Checkpoint,
): Promise<OpenedSigner> {
  const ref = uploadRef(work.id);
  const upload = await pushToRef(repo, ref, work, signal);
  if (upload.kind === "refused") return upload;

  const signer: Signer = {
    sign: async ({ tree, parents, message }) => {
      const entries = await readTreeEntries(repo, tree);
      const { sha } = await createSignedCommit(github, { entries, parents, message });
      await fetchCommit(repo, sha, signal);
      await pinCommit(repo, sha, parents);
      return sha;
    },
    [Symbol.asyncDispose]: async () => {
      const deletion = await deleteUpload(repo, ref).catch(refusalFrom);
      if (deletion.kind === "refused") {
        warn(`The temporary ref ${ref} stays on the remote until \`sweep\` removes it: ${deletion.cause}`);
      }
    },
  };
  return { kind: "opened", signer };
}

async function readTreeEntries({ git }: Repo, tree: string): Promise<TreeEntry[]> {
  const lines = await git.fields(["ls-tree", "-z", tree]);
  return lines.map((line) => {
    const [, mode = "", type = "", sha = "", path = ""] = TREE_LINE.exec(line) ?? [];
    return { mode, type, sha, path };
  });
}

/** Has GitHub sign a trial commit that is on no branch, and returns the author that GitHub gives such commits. */
export async function trySigningThroughGitHub(github: GitHub): Promise<{ name: string; email: string }> {
  const entries = [{ path: "trial", mode: "100644", type: "blob", content: "trial\n" }];
  const commit = await createSignedCommit(github, { entries, parents: [], message: "A trial of signing" });
  return commit.author;
}

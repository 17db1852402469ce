import * as z from "zod";
import type { GitHub } from "./client.js";

const needs = "contents: write";

const commitSchema = z.object({
  sha: z.string().regex(/^[\da-f]{40,64}$/),
  author: z.object({ name: z.string(), email: z.string() }),
  verification: z.object({ verified: z.boolean() }),
});

/** An entry of a git tree. It has either the id of an object that GitHub already has, or the content of a new file. */
export type TreeEntry = { path: string; mode: string; type: string } & ({ sha: string } | { content: string });

interface NewCommit {
  /**
   * The files and folders at the top level of the commit. GitHub's API does not accept the id of a tree that reached it
   * only by `git push`, so the top-level tree is created again from these entries.
   */
  entries: readonly TreeEntry[];
  parents: readonly string[];
  message: string;
}

/** Has GitHub create and sign a commit, on no branch. GitHub signs only for a bot, and only if no author is given. */
export async function createSignedCommit(
  github: GitHub,
  { entries, parents, message }: NewCommit,
): Promise<z.infer<typeof commitSchema>> {
  const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs } as const;
  const { sha: tree } = await github.send(treeCall, z.object({ sha: z.string() }));

  const commitCall = { route: "POST ~/git/commits", params: { tree, parents, message }, needs } as const;
  const commit = await github.send(commitCall, commitSchema);
  if (commit.verification.verified) return commit;

  throw new Error(
    "GitHub did not sign the commit. It signs for GITHUB_TOKEN and for an App's token, but not for a personal access token.",
  );
}

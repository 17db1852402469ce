import * as z from "zod";
import type { GitHub } from "./client.js";

const needs = "contents: write";

const commitSchema = z.object({
  sha: z.string().regex(/^[\da-f]{40,64}$/),
  author: z.object({ name: z.string(), email: z.string() }),
  verification: z.object({ verified: z.boolean() }),
});

/** An entry of a tree: an object that GitHub has already, or a new file. */
export type TreeEntry = { path: string; mode: string; type: string } & ({ sha: string } | { content: string });

export interface NewCommit {
  /** The top of its tree. GitHub takes no tree that it has only from a push, so that is made again. */
  entries: readonly TreeEntry[];
  parents: readonly string[];
  message: string;
}

/** Has GitHub make a commit, on no branch. It signs one only for a bot, and only if the request names no author. */
export async function createSignedCommit(
  github: GitHub,
  { entries, parents, message }: NewCommit,
): Promise<z.infer<typeof commitSchema>> {
  const treeCall = { route: "POST ~/git/trees", params: { tree: entries }, needs } as const;
  const { sha: tree } = await github.send(treeCall, z.object({ sha: z.string() }));
  const call = { route: "POST ~/git/commits", params: { tree, parents, message }, needs } as const;
  const commit = await github.send(call, commitSchema);
  if (commit.verification.verified) return commit;
  throw new Error("GitHub signs commits for GITHUB_TOKEN and for an App's token, and not for a personal one.");
}

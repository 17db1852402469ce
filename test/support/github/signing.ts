// The fake's git database: it makes trees and commits in the real remote, and signs as GitHub does.
import { execFileSync } from "node:child_process";
import { signingKey } from "../keys.js";

function git(hub, args, input, env = {}) {
  const options = { cwd: hub.remote.path, input, encoding: "utf8", env: { PATH: hub.world.env.PATH, ...env } };
  return execFileSync("git", args, options).trim();
}

export function keyOf(hub) {
  hub.key ??= signingKey(hub.world, "github-key");
  return hub.key;
}

/** As a ruleset on all branches does. People's pushes, which do not come over HTTP here, may bypass it. */
export function refuseUnsigned(hub) {
  hub.world.file(
    "remote.git/hooks/pre-receive",
    `#!/bin/bash
[ -z "$REMOTE_USER" ] && exit 0
while read old new ref; do
  [[ $ref = refs/heads/* && $new = *[1-9a-f]* ]] || continue
  for commit in $(git rev-list $new --not --branches); do
    git cat-file commit $commit | grep -q '^gpgsig' && continue
    echo "error: GH013: Repository rule violations found for $ref."; echo "- Commits must have verified signatures."; exit 1
  done
done
`,
  );
}

export const SIGNING_ROUTES = {
  "POST /git/trees": {
    needs: "contents",
    answer: (hub, _, { tree }) => {
      const idOf = ({ sha, content }) => sha ?? git(hub, ["hash-object", "-w", "--stdin"], content);
      const listing = tree.map((entry) => `${entry.mode} ${entry.type} ${idOf(entry)}\t${entry.path}\0`);
      const sha = git(hub, ["mktree", "-z"], listing.join(""));
      hub.apiTrees.add(sha);
      return { status: 201, body: { sha, tree: [] } };
    },
  },
  "POST /git/commits": {
    needs: "contents",
    answer: (hub, _, { tree, parents = [], message, ...more }) => {
      if (!hub.apiTrees.has(tree)) return { status: 422, refusal: { message: "Tree SHA does not exist" } };
      const verified = hub.self.endsWith("[bot]") && Object.keys(more).length === 0;
      const author = { name: hub.self, email: `7+${hub.self}@users.noreply.github.com` };
      const env = {
        ...{ GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email },
        ...{ GIT_COMMITTER_NAME: "GitHub", GIT_COMMITTER_EMAIL: "noreply@github.com" },
      };
      const flags = [...(verified ? ["-S"] : []), ...parents.flatMap((parent) => ["-p", parent])];
      const args = [...keyOf(hub).flags, "commit-tree", ...flags, hub.wrongTrees?.shift() ?? tree];
      return { status: 201, body: { sha: git(hub, args, message.trim(), env), author, verification: { verified } } };
    },
  },
};

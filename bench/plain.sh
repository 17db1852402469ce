#!/usr/bin/env bash
# What a person would write in place of Offshoot, with no confinement. Run it in the repository: plain.sh TICKET_FILE
# It reads CLAUDE, SETUP and VERIFY.
set -euo pipefail
repo=$PWD
id=$(basename "$1" .md)
worktree=$repo-plain/$id

# Commands that list worktrees now and then trip over the half-written record of one that is being added.
retry() { "$@" || "$@" || "$@" || "$@"; }

retry git worktree add --quiet --no-track -B "$id" "$worktree" main
cd "$worktree"
bash -c "$SETUP"
{ echo "Id: $id"; cat "$repo/$1"; } | "$CLAUDE" -p --permission-mode bypassPermissions >/dev/null
bash -c "$VERIFY"
git add --all
git commit --quiet -m "$id"
(
  flock 9
  retry git rebase --quiet main
  bash -c "$VERIFY"
  git -C "$repo" merge --quiet --ff-only "$id"
) 9>"$repo/.git/landing.lock"
cd "$repo"
retry git worktree remove --force "$worktree"

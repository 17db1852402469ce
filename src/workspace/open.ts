import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { maskSpec, type TicketSpec } from "../contract/ticket-spec.js";
import { shownBase } from "../git/base.js";
import { commitAt, headRef, requireBranchName } from "../git/refs/refs.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { createWorktree, WorktreeTaken } from "../worktree/create.js";
import { forgetDiscarded } from "../worktree/discarded.js";
import { importAbandonedCommits } from "../worktree/private-git/import-commits.js";
import { leasesIn } from "../worktree/private-git/lease.js";
import { readRecord } from "../worktree/record.js";
import { defaultPath } from "../worktree/registry.js";
import { type RepoRuntime, untrusted } from "./runtime.js";
import { openSandboxSettings, type SandboxSettings } from "./sandboxed-checkout.js";
import { Workspace } from "./workspace.js";

/** Makes or finds the ticket's worktree, and saves the spec in its record. The caller holds the branch's claim. */
export async function openWorkspace(
  spec: TicketSpec,
  shared: RepoRuntime,
  ticket: Pick<SandboxSettings, "reporter" | "memory">,
): Promise<Workspace> {
  const runtime = spec.isTrusted ? shared : untrusted(shared);
  const { repo, sandbox, secrets, pools } = runtime;
  const { branch } = spec;
  const { reporter } = ticket;
  const record = await readRecord(repo, branch);
  const path = record && (await entryAt(record.path)) ? record.path : await defaultPath(repo, branch);
  if ((await leasesIn(repo, path)).active.length > 0)
    throw new WorktreeTaken(`Another agent is working in ${path}. Try again when it has ended.`);
  if (record && record.state !== "idle") {
    // This run has the claim, so whatever still runs or holds a lock there belongs to one that died.
    sandbox.endOrphans(path);
    await rm(join(repo.commonDir, `${headRef(branch)}.lock`), { force: true });
  }
  reporter.warn(...(await importAbandonedCommits(repo, sandbox, path)));

  reporter.step("worktree", path);
  // A report on a pull request reads its head.
  const base = spec.delivery === "report" && spec.pullHead ? { ref: null, commit: spec.pullHead } : spec.base;
  const warn = (message: string): void => reporter.warn(message);
  const request = { branch, path, base, spec: maskSpec(spec, secrets), pool: pools?.worktrees, warn };
  const worktree = await createWorktree(repo, request).catch(async (error: unknown) => {
    // Git's own words for a name that clashes with another branch's are hard to follow.
    await requireBranchName(repo.git, branch);
    throw error;
  });

  if (worktree.isNew) await forgetDiscarded(repo, branch);
  const start = worktree.record?.at ?? (await commitAt(repo.git, headRef(branch))) ?? base.commit;
  const temp = await tempFolder(runtime.scratch);
  await mkdir(join(temp.path, "home"));
  const settings = await openSandboxSettings(ticket, shownBase(repo, spec.base));
  const workspace = new Workspace(spec, runtime, worktree, settings, temp, record?.spec?.origin ?? null);
  await workspace.setStart(start);
  return workspace;
}

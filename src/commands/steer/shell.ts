import { adoptWorktree } from "../../pipeline/found-files.js";
import type { Sandbox, SandboxSpec } from "../../sandbox/sandbox.js";
import { abortReason } from "../../system/deadline.js";
import { inProject } from "../../workspace/project-folder.js";
import type { Workspace } from "../../workspace/workspace.js";
import { hasOwnObjects } from "../../worktree/private-git/import-commits.js";
import { withBranch } from "./by-hand.js";
import { reopen, type SteerRequest } from "./reopen.js";

/** Runs a command in a sandbox, connected to the user, and gives its exit code. */
export type Attach = (
  place: { sandbox: Sandbox; spec: SandboxSpec; scratch: string },
  command: string[],
) => Promise<number>;

/** The `shell` command. Only the files are kept, as an agent's are, so that the static checks take no edit for a person's. */
export async function shellCommand(
  id: string,
  words: readonly string[],
  request: SteerRequest,
  attach: Attach,
): Promise<number> {
  const reopened = await reopen(id, request, (key) => key === "setup");
  const { signal } = request.caller;
  return withBranch(reopened, async (branch) => {
    const { runtime, reporter, spec, workspace } = branch;
    if (!runtime.sandbox.isolates) reporter.warn("This shell is not confined, since the ticket has `isolation: none`.");
    await adoptWorktree(branch, { isTakenOver: true });
    const failure = await branch.setUp(signal);
    const stop = abortReason(signal);
    if (stop) throw new Error(stop.message);
    // It may be the very thing that is to be looked into.
    if (failure) reporter.warn(failure.message);

    const sandboxSpec = await branch.giveToAgent();
    try {
      const env = { ...sandboxSpec.env, OFFSHOOT_TICKET: spec.ticket.id };
      const code = await attach({ ...runtime, spec: { ...sandboxSpec, env } }, commandFor(workspace, words));
      const overLimit = abortReason(workspace.sandboxed.settings.memory.signal);
      if (overLimit) reporter.warn(overLimit.message);
      return code;
    } finally {
      const gitDir = workspace.sandboxed.agentGitDir;
      if (gitDir && (await hasOwnObjects(gitDir)))
        reporter.notice("Commits that are made in the shell are not kept, but the files are.");
      await branch.markIdle();
    }
  });
}

function commandFor({ repo }: Workspace, words: readonly string[]): string[] {
  const [only = "", ...others] = words;
  const interactive = ["env", String.raw`PS1=[$OFFSHOOT_TICKET] \w\$ `, "bash", "--noprofile", "--norc"];
  // One word is a command line, as for ssh.
  const command = words.length === 0 ? interactive : others.length === 0 ? ["bash", "-c", only] : words;
  return ["bash", "-c", inProject(repo, 'exec "$@"'), "offshoot", ...command];
}

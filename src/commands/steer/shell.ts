import { adoptWorktree } from "../../pipeline/found-files.js";
import type { Sandbox, SandboxSpec } from "../../sandbox/sandbox.js";
import { abortReason } from "../../system/deadline.js";
import { commandInProjectFolder } from "../../workspace/project-folder.js";
import type { Workspace } from "../../workspace/workspace.js";
import { hasOwnObjects } from "../../worktree/private-git/import-commits.js";
import { openPorts, portNotice } from "./ports.js";
import { reopen, type SteerRequest } from "./reopen.js";
import { withBranch } from "./with-branch.js";

export interface ShellSandbox {
  sandbox: Sandbox;
  spec: SandboxSpec;
  scratch: string;
}

interface ShellArguments {
  id: string;
  /** The command to run in place of an interactive shell, if there is one. */
  words: readonly string[];
  ports: readonly number[];
}

/** Runs a command in a sandbox with the user's input and output, and returns its exit code. */
type Attach = (shellSandbox: ShellSandbox, command: string[]) => Promise<number>;

const INTERACTIVE_SHELL = ["env", String.raw`PS1=[$OFFSHOOT_TICKET] \w\$ `, "bash", "--noprofile", "--norc"];

/**
 * Runs `offshoot shell`, and returns the shell's exit code. Edited files are kept, but commits made in the shell are
 * not. The checks trust a person's commits, and whatever runs in the sandbox must not be able to pose as a person.
 */
export async function shellCommand(
  { id, words, ports }: ShellArguments,
  request: SteerRequest,
  attach: Attach,
): Promise<number> {
  const reopened = await reopen(id, request, { needsOption: (key) => key === "setup" });
  const { signal } = request.caller;
  using forwardedPorts = await openPorts(ports, reopened);

  return await withBranch(reopened, async (branch) => {
    const { runtime, reporter, spec, workspace } = branch;
    if (!runtime.sandbox.isolates) reporter.warn("This shell is not confined, since the ticket has `isolation: none`.");

    await adoptWorktree(branch, { isStartedByHand: true });
    const setupFailure = await branch.setUp(signal);
    const interruption = abortReason(signal);
    if (interruption) throw new Error(interruption.message);

    // The shell opens even if `setup` failed, because that failure may be what the user wants to look into.
    if (setupFailure) reporter.warn(setupFailure.message);

    for (const port of ports) reporter.notice(portNotice(port, { isForwarded: forwardedPorts !== null }));

    const sandboxSpec = { ...(await branch.giveToAgent()), forwardedPorts };
    try {
      const env = { ...sandboxSpec.env, OFFSHOOT_TICKET: spec.ticket.id };
      const exitCode = await attach({ ...runtime, spec: { ...sandboxSpec, env } }, inProjectFolder(workspace, words));

      const overMemoryLimit = abortReason(workspace.sandboxed.settings.memory.signal);
      if (overMemoryLimit) reporter.warn(overMemoryLimit.message);
      return exitCode;
    } finally {
      if (await hasMadeCommits(workspace)) {
        reporter.notice("Commits that are made in the shell are not kept, but the files are.");
      }
      await branch.markIdle();
    }
  });
}

async function hasMadeCommits({ sandboxed }: Workspace): Promise<boolean> {
  if (!sandboxed.agentGitDir) return false;
  return await hasOwnObjects(sandboxed.agentGitDir);
}

/** Wraps the user's command so that it starts in the project's folder. */
function inProjectFolder({ repo }: Workspace, words: readonly string[]): string[] {
  return ["bash", "-c", commandInProjectFolder(repo, 'exec "$@"'), "offshoot", ...userCommand(words)];
}

function userCommand(words: readonly string[]): readonly string[] {
  if (words.length === 0) return INTERACTIVE_SHELL;
  // A single argument is run as a shell command line, as ssh does.
  if (words.length === 1) return ["bash", "-c", ...words];
  return words;
}

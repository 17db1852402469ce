import type { PlanInputs } from "../backlog/plan.js";
import type { Agent } from "../claude/agent.js";
import type { Warn } from "../contract/errors.js";
import type { RunEvent } from "../contract/events.js";
import type { Host } from "../contract/host.js";
import type { GivenOptions } from "../contract/options/resolve.js";
import { createEventRecorder } from "../report/recorder.js";
import type { SandboxBackend } from "../sandbox/sandbox.js";
import { knownSecrets } from "../workspace/variables.js";

/** Tests use these fields to put fakes in place of claude, the sandbox and GitHub. */
export interface Services extends Pick<Host, "openGitHub"> {
  /** The agent to run instead of claude. */
  agent?: Agent;
  /** The sandbox to use instead of bubblewrap. */
  sandbox?: SandboxBackend;
}

/** What an entry point, which is the command line or the Action, gives to the command that it runs. */
export interface Caller extends PlanInputs {
  show(event: RunEvent): void;
  services?: Services;
  /** Whether everybody who can read the repository can also read the output, as with the log of a workflow. */
  isPublic?: boolean;
  /**
   * The options from this command's flags, and from the flags of the ticket's earlier run if it is being continued.
   * Options from the settings file are not included.
   */
  given?: GivenOptions;
  /** The options from this command's own flags or Action inputs, without those of the ticket's earlier runs. */
  ownOptions?: GivenOptions;
  /** The command as the user typed it, for suggesting how to run it again. The GitHub Action does not set it. */
  commandLine?: string;
  /** Is called as soon as the run has an id and a report folder, before any ticket starts. */
  onStart?(run: { id: string; reportDir: string }): void;
  /** Tries to install what this machine needs in order to start a sandbox. */
  prepareSandbox?(): Promise<void>;
}

export type WithExitCode<Result> = { result: Result; exitCode: number };

/** Returns a function that shows a warning, with secrets masked, without recording it in any run's events. */
export function createWarner({ host, show }: Caller): Warn {
  return (message) => {
    const emit = createEventRecorder(knownSecrets(host), show);
    emit({ type: "warning", message });
  };
}

/** Shows a notice, with secrets masked, without recording it in any run's events. */
export function showNotice({ host, show }: Caller, message: string): void {
  const emit = createEventRecorder(knownSecrets(host), show);
  emit({ type: "notice", message });
}

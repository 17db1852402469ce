import type { PlanInputs } from "../backlog/plan.js";
import type { Agent } from "../claude/agent.js";
import type { Warn } from "../contract/errors.js";
import type { RunEvent } from "../contract/events.js";
import type { Host } from "../contract/host.js";
import type { GivenOptions } from "../contract/options/resolve.js";
import { createEventRecorder } from "../report/recorder.js";
import type { SandboxBackend } from "../sandbox/sandbox.js";
import { knownSecrets } from "../workspace/variables.js";

/** Tests use these fields to replace the slow things that Offshoot depends on. */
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
  /** The options that were given as flags, including the flags saved with a ticket. None is from a settings file. */
  given?: GivenOptions;
  /** The flags or inputs of this command alone. Unlike `given`, these never include what was saved with a ticket. */
  ownOptions?: GivenOptions;
  /** The command line as it was typed. It is set only where a person can type the next command. */
  commandLine?: string;
  /** Is called once the run has a record and a report folder. */
  onStart?(run: { id: string; reportDir: string }): void;
  /** Tries to install what this machine needs in order to start a sandbox. */
  prepareSandbox?(): Promise<void>;
}

export type WithExitCode<Result> = { result: Result; exitCode: number };

/** Returns a function that shows a warning, with secrets masked, without recording it in any run's events. */
export function createWarner({ host, show }: Caller): Warn {
  return (message) => {
    const emit = createEventRecorder(knownSecrets(host.env), show);
    emit({ type: "warning", message });
  };
}

/** Shows a notice, with secrets masked, without recording it in any run's events. */
export function showNotice({ host, show }: Caller, message: string): void {
  const emit = createEventRecorder(knownSecrets(host.env), show);
  emit({ type: "notice", message });
}

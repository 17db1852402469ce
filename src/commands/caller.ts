import type { PlanInputs } from "../backlog/plan.js";
import type { Agent } from "../claude/agent.js";
import type { Warn } from "../contract/errors.js";
import type { RunEvent } from "../contract/events.js";
import type { Host } from "../contract/host.js";
import type { Given } from "../contract/options/resolve.js";
import { recorder } from "../report/recorder.js";
import type { SandboxBackend } from "../sandbox/sandbox.js";
import { knownSecrets } from "../workspace/variables.js";

/** Replacements for the slow things that Offshoot stands on. */
export interface Services extends Pick<Host, "openGitHub"> {
  /** In place of claude. */
  agent?: Agent;
  /** In place of bubblewrap. */
  sandbox?: SandboxBackend;
}

/** What the command line and the Action each give to the work behind them. */
export interface Caller extends PlanInputs {
  show(event: RunEvent): void;
  services?: Services;
  /** Set if whoever can read the repository can read what is shown. */
  isPublic?: boolean;
  /** The options that were given to the command, and not by a settings file. */
  given?: Given;
  /** Its own flags or inputs. Unlike `given`, these never include what was saved with a ticket. */
  ownOptions?: Given;
  /** As it was typed. It is set only where a person can type the next one. */
  commandLine?: string;
  /** Called once a run has a record and a report folder. */
  onStart?(run: { id: string; reportDir: string }): void;
  /** Tries to make this machine able to start a sandbox. */
  prepareSandbox?(): Promise<void>;
}

export type WithExitCode<Result> = { result: Result; exitCode: number };

/** For warnings that belong to no run's events. */
export function warnerFor({ host, show }: Caller): Warn {
  return (message) => recorder(knownSecrets(host.env), show)({ type: "warning", message });
}

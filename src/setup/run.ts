import type { HostRule } from "../contract/host-rule.js";
import type { CommandRun } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import type { Reporter } from "../report/reporter.js";
import { commandFailure, runShell } from "../sandbox/shell.js";
import type { Launch } from "../system/processes/process.js";
import type { LayerTarget } from "./layer.js";
import { networkAdvice, type SetupNetwork } from "./network.js";

const MOST_NAMED_HOSTS = 10;

/** A checkout and a home folder in which commands can run. */
export interface SetupTarget extends LayerTarget {
  launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch;
  /** Adds the user's tool versions to the home folder, as its first process would have them. */
  prepareHome(): Promise<void>;
}

export interface SetupCommand {
  command: string;
  network: SetupNetwork;
  secrets: Secrets;
  reporter: Reporter;
  signal: AbortSignal;
}

export interface SetupRun {
  run: CommandRun;
  /** The message, if it failed. */
  failure: string | null;
  wasRefusedHost: boolean;
}

/** Runs `setup` once, and says which hosts the sandbox refused it. */
export async function runSetup(target: SetupTarget, setup: SetupCommand): Promise<SetupRun> {
  const { command, network, secrets, reporter, signal } = setup;
  const hosts: HostRule[] = network.kind === "open" ? [{ kind: "everything" }] : network.hosts;
  const refused = new Set<string>();
  const launch = target.launch(hosts, (host) => {
    if (refused.size < MOST_NAMED_HOSTS) refused.add(secrets.mask(host));
  });

  const result = await runShell(launch, command, secrets, signal);
  const run = reporter.ran("setup", command, result);
  const wasRefusedHost = refused.size > 0;
  const advice = networkAdvice(network, [...refused], result.code === 0 ? "" : `${command}\n${result.output}`);
  if (result.code === 0) {
    if (advice) reporter.warn(advice);
    return { run, failure: null, wasRefusedHost };
  }

  // The advice goes on the first line, since a comment or a log may show only the start.
  const [first, ...output] = commandFailure("setup", command, result).split("\n");
  return { run, failure: [advice ? `${first} ${advice}` : first, ...output].join("\n"), wasRefusedHost };
}

import type { CommandRun } from "../contract/evidence.js";
import type { HostRule } from "../contract/host-rule.js";
import type { Secrets } from "../contract/secrets.js";
import type { Reporter } from "../report/reporter.js";
import { describeCommandFailure, runShell } from "../sandbox/shell.js";
import type { Launch } from "../system/processes/process.js";
import type { LayerTarget } from "./layer.js";
import { hostsOf, networkAdvice, type SetupNetwork } from "./network.js";

/** A message names at most this many of the hosts that the sandbox refused. */
const MAX_NAMED_HOSTS = 10;

/** A checkout and a home folder in which commands can run. */
export interface SetupTarget extends LayerTarget {
  launch(hosts: readonly HostRule[], onRefused?: (host: string) => void): Launch;
  /**
   * Gives the sandbox's home folder the user's choice of tool versions, as version managers store it. If this is not
   * called, the same happens when the first command starts.
   */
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
  /** The message for the user if the command failed. */
  failure: string | null;
  wasRefusedHost: boolean;
}

/** Runs `setup` once, and tells the user of any hosts that the sandbox refused. */
export async function runSetup(target: SetupTarget, setup: SetupCommand): Promise<SetupRun> {
  const { command, network, secrets, reporter, signal } = setup;
  const refused = new Set<string>();
  const launch = target.launch(hostsOf(network), (host) => {
    if (refused.size < MAX_NAMED_HOSTS) refused.add(secrets.mask(host));
  });

  const result = await runShell(launch, command, secrets, signal);
  const run = reporter.recordCommand("setup", command, result);
  const wasRefusedHost = refused.size > 0;

  if (result.code === 0) {
    const advice = networkAdvice(network, [...refused], "");
    if (advice) reporter.warn(advice);
    return { run, failure: null, wasRefusedHost };
  }

  const advice = networkAdvice(network, [...refused], `${command}\n${result.output}`);
  const lines = describeCommandFailure("setup", command, result).split("\n");
  // The advice about the network goes on the error's first line, since a GitHub comment or a log may cut off the rest.
  if (advice) lines[0] = `${lines[0]} ${advice}`;
  return { run, failure: lines.join("\n"), wasRefusedHost };
}

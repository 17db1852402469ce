import { dirname } from "node:path/posix";
import type { HostRule } from "../../contract/host-rule.js";
import { fencedCodeBlock, formatDuration, formatList, lastCharacters, shellQuote } from "../../contract/wording.js";
import { runShell, type ShellResult } from "../../sandbox/shell.js";
import { copyInto } from "../../setup/copy.js";
import { shareLayer } from "../../setup/layer.js";
import { hostsOf } from "../../setup/network.js";
import { Deadline } from "../../system/deadline.js";
import { NOT_FOUND } from "../../system/processes/shared-shell.js";
import { baseRequestFor } from "../../workspace/base-for-setup.js";
import { CleanCheckout } from "../../workspace/clean-checkout.js";
import { addWorkToSparse } from "../../worktree/checkout.js";
import type { TicketBranch } from "../branch.js";

const TIME_LIMIT_MS = 5 * 60_000;
const MAX_OUTPUT_LENGTH = 2000;

interface ManagerRequest {
  /** A commit with the merged files, in which the lock file is a draft. */
  commit: string;
  lockFile: string;
  command: string;
  signal: AbortSignal;
}

export type Failed = { kind: "failed"; why: string };

/**
 * Runs a package manager in a throwaway checkout, and returns the tree of the tracked files afterwards. The checkout
 * has an agent's files, so the network is as limited as when `setup` runs on them.
 */
export async function runManager(
  branch: TicketBranch,
  { commit, lockFile, command, signal }: ManagerRequest,
): Promise<{ kind: "ran"; tree: string } | Failed> {
  const { repo, runtime, workspace, position } = branch;
  await using clean = await CleanCheckout.open({ ...runtime, pools: null }, workspace.sandboxed.settings, commit);
  await addWorkToSparse(repo, clean.checkout, position.fork, commit);

  const { named } = await runtime.includedFiles();
  await copyInto(repo.path, clean.path, named, signal);
  const hosts = await shareSetupAccess(branch, clean, signal);

  using limit = new Deadline(TIME_LIMIT_MS, null);
  const stop = AbortSignal.any([signal, limit.signal]);
  const refused = new Set<string>();
  const launch = clean.launch(hosts, (host) => refused.add(host));
  const result = await runShell(
    launch,
    `cd ${shellQuote(`./${dirname(lockFile)}`)}; ${command}`,
    runtime.secrets,
    stop,
  );

  if (signal.aborted) return { kind: "failed", why: "The ticket was stopped." };
  if (stop.aborted) return { kind: "failed", why: `\`${command}\` took longer than ${formatDuration(TIME_LIMIT_MS)}.` };
  if (result.code !== 0) return { kind: "failed", why: describeFailure(command, result, [...refused]) };
  return { kind: "ran", tree: await clean.currentTree() };
}

/**
 * Gives the checkout the home folder that `setup` left on the base, with its registry settings, tools and downloads.
 * Returns the hosts that may be reached.
 */
async function shareSetupAccess(branch: TicketBranch, clean: CleanCheckout, signal: AbortSignal): Promise<HostRule[]> {
  const { runtime, spec } = branch;
  const { setup } = runtime;
  if (!setup) return runtime.options.allowHosts;

  const fork = await branch.newestSharedWithBase();
  const request = await baseRequestFor(runtime, clean.settings, { fork, baseAtStart: spec.baseAtStart, signal });
  const { layer } = await setup.resultOnBase(request);
  await shareLayer({ ...layer, tops: [], largeTops: [] }, clean, signal);
  return hostsOf(await setup.networkForWork(request.base));
}

function describeFailure(command: string, { code, output }: ShellResult, refused: readonly string[]): string {
  const [program] = command.split(" ");
  if (code === NOT_FOUND && output.includes(`${program}: command not found`)) {
    return `${program} is not installed. Put it on \`PATH\`, or install it in \`setup\`.`;
  }

  const sentences = [`\`${command}\` failed with exit code ${code}.`];
  if (refused.length > 0) sentences.push(`The sandbox refused ${formatList(refused)}, which \`allow-hosts\` lacks.`);
  return `${sentences.join(" ")}\n${fencedCodeBlock(lastCharacters(output, MAX_OUTPUT_LENGTH))}`;
}

// With no `verify`, work is checked with the commands that `init` would write, provided that they pass on the base.

import type { RunPlan } from "../backlog/plan.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { NONE, type Options, verifyOf } from "../contract/options/options.js";
import type { Given } from "../contract/options/resolve.js";
import { deliveryRules } from "../contract/target.js";
import type { Ticket } from "../contract/ticket.js";
import type { DefaultVerify } from "../contract/ticket-spec.js";
import { clipped, oneLine } from "../contract/wording.js";
import { shownBase } from "../git/base.js";
import { readCommit } from "../git/commit.js";
import { deepen } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { RunContext } from "../pipeline/context.js";
import { startLimits } from "../pipeline/limits.js";
import { verifyCommands } from "../pipeline/verify-commands.js";
import { runsMoreThanLint } from "../project/lint.js";
import { commandLogs } from "../report/command-logs.js";
import { Reporter } from "../report/reporter.js";
import { inProject } from "../workspace/project-folder.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";

const ADVICE = "Set `verify` to a command such as `npm test`.";
const LONGEST_COMMAND = 200;

/** The tickets that are to be worked on, and have no `verify` of the user's or of their own. */
function ticketsWithoutVerify(options: Options, { plan }: RunPlan): Ticket[] {
  if (!deliveryRules(options).commits || verifyOf(options)) return [];
  const tickets = plan.flatMap(({ ticket, reason }) => (ticket && !reason ? [ticket] : []));
  return tickets.filter(({ verify }) => verify.every((command) => command === NONE));
}

/** What checks those tickets. Null if there are none. */
export async function findDefaultVerify(options: Options, repo: Repo, planned: RunPlan): Promise<DefaultVerify | null> {
  if (ticketsWithoutVerify(options, planned).length === 0) return null;
  if (planned.baseBranch)
    throw new UsageError(`\`deliver: merge\` lands only work that has passed \`verify\`. ${ADVICE}`);
  if (options.verify === NONE) return { kind: "none", why: "`verify` is `none`" };
  if (options.isolation === "none")
    return {
      kind: "none",
      why: "`verify` is not set, and Offshoot runs no command of its own choice outside the sandbox",
    };

  // Most runs have a `verify`, and need not load what is known of each ecosystem.
  const { defaultCommands } = await import("../project/default-commands.js");
  const { setup, verify } = await defaultCommands(repo, planned.base.commit);
  if (!verify) return { kind: "none", why: "`verify` is not set, and no test command was found in the project" };
  const needsSetup = !options.setup && setup !== "";
  return { kind: "found", verify, setup: needsSetup ? setup : null };
}

/** `given` has the flags or inputs. A `guard` in the settings file may be meant for other runs. */
export function requireTestsForProof(
  options: Options,
  given: Given,
  { plan }: RunPlan,
  repo: Repo,
  found: DefaultVerify | null,
): void {
  if (!deliveryRules(options).commits) return;
  for (const { ticket, reason } of plan) {
    if (!ticket || reason) continue;
    const level = ticket.testProof ?? options.testProof;
    const isAskedFor = level === "require" || (level === "guard" && given.testProof === "guard");
    if (!isAskedFor) continue;

    const { verify, testCommand, notVerified } = verifyCommands(ticket, options, repo, found);
    if (testCommand || verify.some(runsMoreThanLint)) continue;
    const why = notVerified ? `would be ${notVerified}` : "has a `verify` that only lints";
    throw new UsageError(`\`test-proof: ${level}\` needs tests to run, but ${ticket.id} ${why}. ${ADVICE}`);
  }
}

/** Commands that fail on the base would fail all work, so the run goes on without them. */
export async function tryOnBase(run: RunContext, options: Options): Promise<RunContext> {
  const { defaultVerify, runtime } = run;
  if (defaultVerify?.kind !== "found") return run;
  const why = await whyItFails(run, defaultVerify.verify);
  if (why === null) return run;
  const setup = defaultVerify.setup ? null : runtime.setup;
  return { ...run, defaultVerify: { kind: "none", why }, runtime: { ...runtime, options, setup } };
}

/** Null if it passes. */
async function whyItFails(run: RunContext, command: string): Promise<string | null> {
  const { runtime, base, verifier, emit, signal } = run;
  const { repo, options } = runtime;
  const reporter = new Reporter(emit, commandLogs(run, "default-verify"));
  reporter.notice(`\`verify\` is not set. Trying the project's own commands on the base: ${shown(command)}`);
  // They may read history and tags, as `git describe` does.
  await deepen(repo, signal).catch((error: unknown) =>
    reporter.warn(`This shallow clone could not be deepened: ${messageOf(error)}`),
  );

  using limits = startLimits(options, signal);
  using settings = await openSandboxSettings({ reporter, memory: limits.memory }, shownBase(repo, base));
  const { failure, commands } = await verifier.run({
    commit: await readCommit(repo.git, base.commit),
    commands: [inProject(repo, command)],
    runtime,
    settings,
    fork: base.commit,
    baseAtStart: base.commit,
    label: "base",
    signal: limits.signal,
  });
  if (!failure) return null;
  const failed = commands.at(-1);
  const log = failed?.log ? ` (see ${failed.log} in the report folder)` : "";
  return `\`verify\` is not set, and \`${shown(failed?.command ?? command)}\` fails on the base${log}`;
}

function shown(command: string): string {
  return clipped(oneLine(command.replaceAll("\n", "; ")), LONGEST_COMMAND);
}

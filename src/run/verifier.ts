import type { RunContext } from "../backlog/context.js";
import { type Check, checkOf } from "../checks/check.js";
import { verify } from "../checks/verify.js";
import { treeOf } from "../git/refs.js";
import type { Checkout } from "../git/repository.js";
import { proseOf } from "../git/trailers.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { setupFailure, trustedCommit } from "../workspace/set-up.js";
import { checkOut } from "../worktree/checkout.js";
import { CheckoutPool } from "../worktree/checkout-pool.js";
import { snapshot } from "../worktree/snapshot.js";

export interface Candidate {
  commit: string;
  /** The newest commit of the base that it builds on. */
  fork: string;
  commands: readonly string[];
  around: SandboxSettings;
  signal: AbortSignal;
  /** Set when an agent has had a turn since, and may have found the failure to be a flake. */
  retriesFailure?: boolean;
}

/** Runs verify, unless this run already knows how those commands end on that tree and message. */
export async function verifyCommit(run: RunContext, candidate: Candidate): Promise<Check> {
  const tree = await treeOf(run.repo.git, candidate.commit);
  const message = await run.repo.git.run(["log", "-1", "--format=%B", candidate.commit, "--"]);
  const key = JSON.stringify([tree, proseOf(message), ...candidate.commands]);
  const known = run.verified.get(key);
  if (known && (known.passed || !candidate.retriesFailure)) return known;
  const check = await verifyApart(run, tree, candidate);
  if (!candidate.signal.aborted) run.verified.set(key, check);
  return check;
}

/** On a checkout of exactly this commit that no agent has written to, with its own view of the result of setup. */
async function verifyApart(
  run: RunContext,
  tree: string,
  { commit, fork, commands, around, signal }: Candidate,
): Promise<Check> {
  const { repo, setup, options, sandbox, scratch, secrets } = run;
  let expectation: Disposable | undefined;
  using _given = { [Symbol.dispose]: () => expectation?.[Symbol.dispose]() };
  await using stage = await CleanCheckout.open(around, repo, commit, run.pools?.clean);
  expectation = run.pools?.clean.expectOne();
  const prepared = await setup.apply({
    target: stage,
    commit,
    base: options.setup ? await trustedCommit(run, fork) : fork,
    openClean: (at) => CleanCheckout.open(around, repo, at),
    signal,
  });
  if (prepared.failure) return checkOf("setup", setupFailure(options.setup, prepared.failure));
  if (prepared.ranInPlace) await checkOut(repo, stage.checkout, commit);

  const currentTree = async (): Promise<string> =>
    (await stage.isUntouched())
      ? tree
      : (
          await snapshot(repo, sandbox, scratch, {
            checkout: stage.checkout,
            start: commit,
            leaveOut: "all",
            hasPlainIndex: true,
          })
        ).tree;
  const launch = stage.launch(options.allowHosts);
  return await verify({ commands, tree, launch, currentTree, git: repo.git, secrets, signal });
}

/** Has a checkout ready for the run's first verify, by making it while the agent works. */
export async function prepareStage(
  run: RunContext,
  worktree: Checkout,
  commit: string,
  around: SandboxSettings,
): Promise<void> {
  const { repo, pools } = run;
  if (!pools || !(await CheckoutPool.isWorthKeeping(worktree))) return;
  pools.clean.fillOnce(pools.worktrees.checkoutMs, async () => {
    const stage = await CleanCheckout.open(around, repo, commit);
    await stage.returnTo(pools.clean);
  });
}

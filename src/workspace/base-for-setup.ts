import type { Git } from "../git/git.js";
import { mergeBase } from "../git/history/history.js";
import { copyInto } from "../setup/copy.js";
import type { BaseRequest } from "../setup/setup.js";
import { newestByPeople } from "../state/read/people.js";
import { CleanCheckout } from "./clean-checkout.js";
import type { RepoRuntime } from "./runtime.js";
import type { SandboxSettings } from "./sandboxed-checkout.js";
import { whyOpenNetworkIsUnsafe } from "./unreviewed-base.js";

/** Gathers what is needed to run `setup` in a clean checkout of the base branch, whose result tickets then share. */
export async function baseRequestFor(
  runtime: RepoRuntime,
  settings: SandboxSettings,
  { fork, baseAtStart, signal }: { fork: string; baseAtStart: string | null; signal: AbortSignal },
): Promise<BaseRequest> {
  const { repo } = runtime;
  const base = await findTrustedBaseCommit(repo.git, baseAtStart, fork);
  const addFiles = async (path: string): Promise<void> => {
    const { named } = await runtime.includedFiles();
    await copyInto(repo.path, path, named, signal);
  };

  return {
    base,
    whyUnsafe: () => whyOpenNetworkIsUnsafe(runtime, base),
    openClean: (commit) => CleanCheckout.open({ ...runtime, pools: null }, settings, commit),
    addFiles,
    reporter: settings.reporter,
    signal,
  };
}

/**
 * Finds the newest commit of the base branch that is trusted enough for `setup` to run on with unrestricted network
 * access. Work that agents have landed since the run began is not trusted until a person has committed on top of it.
 */
export async function findTrustedBaseCommit(git: Git, baseAtStart: string | null, fork: string): Promise<string> {
  if (baseAtStart === null || fork === baseAtStart) return fork;

  const newest = await newestByPeople(git, `${baseAtStart}..${fork}`);
  if (newest !== null) return newest;

  const common = await mergeBase(git, baseAtStart, fork);
  return common ?? baseAtStart;
}

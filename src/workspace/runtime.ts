import { join, posix } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Env, Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Secrets } from "../contract/secrets.js";
import { distrusted, type Repo } from "../git/repository.js";
import { backendFor } from "../sandbox/backends.js";
import type { Sandbox, SandboxBackend, SandboxRequest } from "../sandbox/sandbox.js";
import { Setup } from "../setup/setup.js";
import { STORE_FOLDER } from "../setup/store/entries.js";
import { Store } from "../setup/store/store.js";
import { entryAt, isWithin, realPathOf, userPath } from "../system/files.js";
import { refuseAgentLink } from "../system/links.js";
import { scratchOf, stateDirOf } from "../system/state-folders.js";
import { CheckoutPool } from "../worktree/checkout-pool.js";
import { listCheckouts, worktreesFolder } from "../worktree/registry.js";
import { type HostFile, hostFilesOf } from "./host-files.js";
import { findIncludedFiles, type IncludedFiles, NO_FILES } from "./included-files.js";
import { inProject } from "./project-folder.js";
import { unlistedSecrets } from "./unlisted-secrets.js";
import { readVariables } from "./variables.js";

/** This machine, checked and ready to run things in a sandbox. Opening it creates nothing. */
export interface Runtime {
  options: Options;
  sandbox: Sandbox;
  secrets: Secrets;
  /** The variables that the user passes to setup, the agent and verify. */
  passed: Env;
  hostFiles: HostFile[];
  /** Where temporary folders go. */
  scratch: string;
  /** Offshoot's own folder in `cache-dir`. */
  cacheDir: string | null;
}

type Machine = Pick<SandboxRequest, "host" | "prepareSandbox"> & { services?: { sandbox?: SandboxBackend } };

export async function openRuntime(
  options: Options,
  { host, prepareSandbox, services }: Machine,
  repo: Repo | null,
): Promise<Runtime> {
  if (options.maxMemory > 0 && process.platform !== "linux")
    throw new UsageError("`max-memory` works only on Linux. Set it to 0 on this machine.");
  const { passed, secrets } = readVariables(options, host.userEnv);
  const readable = options.allowRead.map((path) => userPath(path, host));
  for (const path of readable) {
    refuseAgentLink(host, "allow-read", path);
    if (!(await entryAt(path))) throw new UsageError(`\`allow-read\`: ${path} does not exist. Check the path.`);
  }
  const scratch = scratchOf(options, host);
  const checkouts = repo ? (await listCheckouts(repo)).map(({ path }) => path) : [];
  const folders = [stateDirOf(options, host), ...checkouts, ...(repo ? [repo.commonDir, worktreesFolder(repo)] : [])];
  const cacheDir = await cacheDirOf(options, host, repo ? [...checkouts, worktreesFolder(repo)] : []);
  const hidden = await Promise.all([...folders, ...(cacheDir ? [cacheDir] : [])].map(realPathOf));
  for (const [key, value] of repo?.config ?? []) secrets.addLoginsIn(`${key} ${value}`);
  for (const { name, value } of await unlistedSecrets(options, passed, repo)) secrets.add(name, value);
  const backend = backendFor(options, services?.sandbox);
  const sandbox = await backend.open({ host, scratch, checkouts, hidden, readable, prepareSandbox });
  return { options, secrets, passed, scratch, cacheDir, sandbox, hostFiles: await hostFilesOf(host, repo) };
}

async function cacheDirOf({ cacheDir }: Options, host: Host, checkouts: readonly string[]): Promise<string | null> {
  if (!cacheDir) return null;
  refuseAgentLink(host, "cache-dir", userPath(cacheDir, host));
  const path = await realPathOf(userPath(cacheDir, host));
  if (!checkouts.some((checkout) => isWithin(checkout, path))) return join(path, STORE_FOLDER);
  throw new UsageError(
    `\`cache-dir\`: ${path} is in a checkout, where a commit could change what it holds. Choose a folder outside it.`,
  );
}

/** What the checkouts of one repository share for the length of a command. */
export interface RepoRuntime extends Runtime {
  repo: Repo;
  setup: Setup | null;
  /** What `cache` names, from the top of the checkout or from `~`. */
  cacheFolders: string[];
  store: Store | null;
  includedFiles(): Promise<IncludedFiles>;
  /** Two, or a ticket could take the checkout that the merge queue needs in order to free one for it. */
  pools: { worktrees: CheckoutPool; clean: CheckoutPool } | null;
}

/** Only results from the history of `trustedCommit` are added to `cache-dir`. */
export function openRepoRuntime(
  runtime: Runtime,
  repo: Repo,
  trustedCommit: string | null = null,
): RepoRuntime & AsyncDisposable {
  const { options, sandbox, secrets, scratch, cacheDir: dir } = runtime;
  let included: Promise<IncludedFiles> | undefined;
  const includedFiles = (): Promise<IncludedFiles> => {
    included ??= findIncludedFiles(repo, options.allowRead);
    return included;
  };
  const hasIncludedFiles = async (): Promise<boolean> => (await includedFiles()).named.length > 0;
  const store = dir ? new Store({ ...runtime, repo, dir, trustedCommit, hasIncludedFiles }) : null;
  const setup = options.setup
    ? new Setup(inProject(repo, options.setup), options, repo.git, secrets, sandbox, store)
    : null;
  const cacheFolders = options.cache.map((name) =>
    name.startsWith("~/") ? name : posix.join(repo.projectFolder, name),
  );
  // A process that outlives its command could still write to a checkout in the pool.
  const pools = sandbox.endsDescendants
    ? { worktrees: new CheckoutPool(scratch), clean: new CheckoutPool(scratch) }
    : null;
  const dispose = async (): Promise<void> => {
    await Promise.all([setup, pools?.worktrees, pools?.clean].map((each) => each?.[Symbol.asyncDispose]()));
  };
  return { ...runtime, repo, setup, cacheFolders, store, includedFiles, pools, [Symbol.asyncDispose]: dispose };
}

/** Nothing that a stranger wrote may run near the variables, choose what this machine fetches, or reach another ticket. */
export function untrusted(runtime: RepoRuntime): RepoRuntime {
  return {
    ...runtime,
    repo: distrusted(runtime.repo),
    passed: {},
    setup: null,
    cacheFolders: [],
    store: null,
    pools: null,
    includedFiles: async () => NO_FILES,
  };
}

import { basename, dirname, join, posix } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Env, Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Secrets } from "../contract/secrets.js";
import { asUntrusted, type Repo } from "../git/repository.js";
import { backendFor } from "../sandbox/backends.js";
import { placeCheckout } from "../sandbox/placement.js";
import {
  type HomeFiles,
  INSIDE,
  type Placement,
  type Sandbox,
  type SandboxBackend,
  type SandboxRequest,
} from "../sandbox/sandbox.js";
import { Setup } from "../setup/setup.js";
import { DefaultStore } from "../setup/store/default-store.js";
import { type CacheDir, findCacheDir, findDefaultCacheDir } from "../setup/store/location.js";
import { NamedStore } from "../setup/store/named-store.js";
import type { Store, StoreSettings } from "../setup/store/store.js";
import { entryAt, realPathOf, resolveUserPath } from "../system/files.js";
import { refuseAgentLink } from "../system/links.js";
import { scratchDirOf, stateDirOf } from "../system/state-folders.js";
import { CheckoutPool } from "../worktree/checkout-pool.js";
import { listCheckouts, mainCheckoutOf, worktreesFolder } from "../worktree/registry.js";
import { gitSettingsFor, homeFilesFor } from "./home-files.js";
import { findHostFiles, type HostFile } from "./host-files.js";
import { findIncludedFiles, type IncludedFiles, NO_FILES } from "./included-files.js";
import { commandInProjectFolder } from "./project-folder.js";
import { findUnlistedSecrets } from "./unlisted-secrets.js";
import { addAppSecrets, readVariables } from "./variables.js";

/** This machine, checked and ready to run commands in a sandbox. Opening a runtime creates no files. */
export interface Runtime {
  options: Options;
  sandbox: Sandbox;
  /**
   * The path at which a sandbox shows the checkout. It is the same for every checkout, so that absolute paths in the
   * files that `setup` made are valid in all of them.
   */
  checkoutAt: string;
  secrets: Secrets;
  /** The environment variables that the user passes to `setup`, the agent and `verify`. */
  passed: Env;
  hostFiles: HostFile[];
  homeFiles: HomeFiles;
  scratch: string;
  /** The paths in `allow-read`, and the folders that no sandbox may see even there. */
  readable: string[];
  hidden: string[];
  /** Null if no results are kept between runs. */
  cacheDir: CacheDir | null;
}

/** What all the checkouts of one repository share while a command runs. */
export interface RepoRuntime extends Runtime {
  repo: Repo;
  setup: Setup | null;
  /** The folders that `cache` names. Each is relative to the top of the checkout, or starts with `~/`. */
  cacheFolders: string[];
  store: Store | null;
  includedFiles(): Promise<IncludedFiles>;
  /**
   * Used checkouts that are kept for reuse, one pool for tickets' worktrees and one for the checkouts that `verify`
   * runs in. With a single pool, a new ticket could take the checkout that the merge queue needs to verify a finished
   * one.
   */
  pools: { worktrees: CheckoutPool; clean: CheckoutPool } | null;
}

type Machine = Pick<SandboxRequest, "host" | "prepareSandbox"> & { services?: { sandbox?: SandboxBackend } };

export async function openRuntime(
  options: Options,
  { host, prepareSandbox, services }: Machine,
  repo: Repo | null,
): Promise<Runtime> {
  if (options.maxMemory > 0 && process.platform !== "linux") {
    throw new UsageError("`max-memory` works only on Linux. Set it to 0 on this machine.");
  }

  const { passed, secrets } = readVariables(options, host.userEnv);
  const readable = await resolveAllowRead(options, host);
  const scratch = scratchDirOf(options, host);
  const { checkouts, cacheDir, hidden } = await findFoldersToHide(options, host, repo);

  addAppSecrets(secrets, host);
  for (const [key, value] of repo?.config ?? []) secrets.addUrlPasswords(`${key} ${value}`);
  for (const { name, value } of await findUnlistedSecrets(options, passed, repo)) secrets.add(name, value);

  const placement = await findPlacement(repo, readable);
  const homeFiles = await homeFilesFor(options, host, repo);
  const backend = backendFor(options, services?.sandbox);
  const sandbox = await backend.open({ host, scratch, checkouts, hidden, readable, placement, prepareSandbox });
  const hostFiles = await findHostFiles(host, repo);
  const folders = { scratch, readable, hidden, cacheDir, checkoutAt: placement.checkout };
  return { options, secrets, passed, sandbox, hostFiles, homeFiles, ...folders };
}

async function findPlacement(repo: Repo | null, readable: readonly string[]): Promise<Placement> {
  if (!repo) return { checkout: INSIDE.work, neighbours: [] };

  const locating = readable.map(async (path) => {
    const folder = await realPathOf(dirname(path));
    return { path, location: join(folder, basename(path)) };
  });
  return placeCheckout({ current: repo.path, main: mainCheckoutOf(repo) }, await Promise.all(locating));
}

async function resolveAllowRead({ allowRead }: Options, host: Host): Promise<string[]> {
  const paths = allowRead.map((path) => resolveUserPath(path, host));
  for (const path of paths) {
    refuseAgentLink(host, "allow-read", path);
    if (!(await entryAt(path))) throw new UsageError(`\`allow-read\`: ${path} does not exist. Check the path.`);
  }
  return paths;
}

/**
 * Finds the folders that no sandbox may see: Offshoot's state, the repository's checkouts and git folder, and the
 * cache.
 */
async function findFoldersToHide(
  options: Options,
  host: Host,
  repo: Repo | null,
): Promise<{ checkouts: string[]; cacheDir: CacheDir | null; hidden: string[] }> {
  const checkouts: string[] = [];
  const workFolders: string[] = [];
  const folders = [stateDirOf(options, host)];
  if (repo) {
    for (const { path } of await listCheckouts(repo)) checkouts.push(path);
    workFolders.push(...checkouts, worktreesFolder(repo));
    folders.push(...checkouts, repo.commonDir, worktreesFolder(repo));
  }

  const cacheDir = await findCacheDir(options, host, workFolders);
  if (cacheDir) folders.push(cacheDir.path);

  // The default folder has other projects' results, even if this command does not use it.
  const defaultDir = await findDefaultCacheDir(host, workFolders);
  if (defaultDir && cacheDir?.kind !== "default") folders.push(defaultDir.path);

  const hidden = await Promise.all(folders.map(realPathOf));
  return { checkouts, cacheDir, hidden };
}

/**
 * Adds a repository to a runtime. A result is saved to `cache-dir` only if its commit is in the history of
 * `trustedCommit`.
 */
export function openRepoRuntime(
  runtime: Runtime,
  repo: Repo,
  trustedCommit: string | null = null,
): RepoRuntime & AsyncDisposable {
  const { options, sandbox, secrets, scratch } = runtime;

  let included: Promise<IncludedFiles> | undefined;
  const includedFiles = (): Promise<IncludedFiles> => {
    included ??= findIncludedFiles(repo, options.allowRead);
    return included;
  };
  const hasIncludedFiles = async (): Promise<boolean> => (await includedFiles()).named.length > 0;

  const store = openStore({ ...runtime, repo, trustedCommit, hasIncludedFiles });

  let setup: Setup | null = null;
  if (options.setup) {
    setup = new Setup(commandInProjectFolder(repo, options.setup), options, repo.git, secrets, sandbox, store);
  }

  // Checkouts are reused only if the sandbox can kill all of a command's processes. A process that survived could write
  // to a checkout after another ticket has taken it over.
  let pools: RepoRuntime["pools"] = null;
  if (sandbox.endsDescendants) pools = { worktrees: new CheckoutPool(scratch), clean: new CheckoutPool(scratch) };

  const cacheFolders = options.cache.map((name) => cacheFolderFor(repo, name));
  const dispose = async (): Promise<void> => {
    await Promise.all([setup, pools?.worktrees, pools?.clean].map((each) => each?.[Symbol.asyncDispose]()));
  };
  return { ...runtime, repo, setup, cacheFolders, store, includedFiles, pools, [Symbol.asyncDispose]: dispose };
}

function openStore(settings: Runtime & StoreSettings): Store | null {
  const { cacheDir, sandbox } = settings;
  if (!cacheDir) return null;
  if (cacheDir.kind === "named") return new NamedStore(cacheDir.path, settings);

  // A result may contain absolute paths, so it is of use only if the sandbox shows all checkouts at one path.
  return sandbox.remapsPaths ? new DefaultStore(cacheDir, settings) : null;
}

function cacheFolderFor({ projectFolder }: Repo, name: string): string {
  if (name.startsWith("~/")) return name;
  return posix.join(projectFolder, name);
}

/**
 * Restricts a runtime for code from somebody who is not trusted. Such code gets none of the user's variables or files,
 * cannot choose what this machine fetches, and shares nothing with other tickets.
 */
export function restrictForUntrustedCode(runtime: RepoRuntime): RepoRuntime {
  return {
    ...runtime,
    repo: asUntrusted(runtime.repo),
    passed: {},
    homeFiles: gitSettingsFor(runtime.repo),
    setup: null,
    cacheFolders: [],
    store: null,
    pools: null,
    includedFiles: async () => NO_FILES,
  };
}

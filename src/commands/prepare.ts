import { join } from "node:path";
import type { Catalog } from "../brief/catalog.js";
import { requireMemoryStore } from "../brief/memory.js";
import { claude } from "../claude/agent.js";
import { Budget } from "../claude/budget.js";
import { type AgentContext, openAgents } from "../claude/context.js";
import { type Credentials, findCredentials } from "../claude/credentials.js";
import { type AgentSettings, NO_MODEL, prepareSettings } from "../claude/settings.js";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Repo } from "../git/repository.js";
import { backendFor } from "../sandbox/backends.js";
import { killOrphansOf } from "../sandbox/process-tree.js";
import { isWithin, realPathOf, resolveUserPath } from "../system/files.js";
import { deleteAbandonedTempFolders } from "../system/scratch.js";
import { projectDirOf } from "../system/state-folders.js";
import { openRuntime, type Runtime } from "../workspace/runtime.js";
import type { Caller } from "./caller.js";
import { showNotice } from "./caller.js";

interface AgentProject {
  repo: Repo | null;
  /**
   * The folder that the agents work on. Outside a git repository, the notes that agents keep between runs are stored
   * under this path.
   */
  folder: string;
  catalog: Catalog;
}

interface PrepareOptions {
  /** The most that the whole run may cost, in dollars. Zero means no limit. */
  maxUsd?: number;
  callsModel?: boolean;
  installs?: Installs | null;
}

export interface PreparedAgents extends AsyncDisposable {
  runtime: Runtime;
  agents: AgentContext;
}

/** Installations that are under way. Disposing of this waits for them, because apt must not be interrupted. */
interface Installs extends AsyncDisposable {
  credentials: Promise<Credentials>;
  settings: Promise<AgentSettings>;
}

/**
 * Starts to install bubblewrap and claude, which a new GitHub runner lacks, while the run fetches the clone's history.
 * Returns null if the caller cannot install a sandbox, as on the command line.
 */
export function startInstalls(options: Options, caller: Caller): Installs | null {
  if (!caller.prepareSandbox) return null;

  const { isolates } = backendFor(options);
  const credentials = signIn(caller.host, isolates);
  const settings = credentials.then((found) => findAgentSettings(options, found, caller));

  const installs: Promise<unknown>[] = [settings];
  if (isolates) installs.push(credentials.then(caller.prepareSandbox));
  const allEnded = Promise.allSettled(installs);

  return {
    credentials,
    settings,
    [Symbol.asyncDispose]: async () => {
      await allEnded;
    },
  };
}

/** Checks that this machine can run agents, and finds claude. The cheapest checks come first. */
export async function prepareAgents(
  options: Options,
  caller: Caller,
  project: AgentProject,
  { maxUsd = 0, callsModel = true, installs }: PrepareOptions = {},
): Promise<PreparedAgents> {
  const { host } = caller;
  const memoryStore = await findMemoryFolder(options, host, project);

  let credentials: AgentSettings["credentials"] = NO_MODEL;
  if (callsModel) credentials = await (installs?.credentials ?? signIn(host, backendFor(options).isolates));

  const runtime = await openRuntime(options, caller, project.repo);
  const settings = await (installs?.settings ?? findAgentSettings(options, credentials, caller));
  await deleteAbandonedTempFolders(runtime.scratch, killOrphansOf);

  const budget = new Budget(maxUsd, options.limitWait);
  const agent = caller.services?.agent ?? claude;
  const agents = await openAgents({ agent, settings, catalog: project.catalog, memoryStore, budget }, runtime.scratch);
  return { runtime, agents, [Symbol.asyncDispose]: agents[Symbol.asyncDispose] };
}

/** Finds the model's credentials, and uses a short-lived login before anything slow can outlast it. */
async function signIn(host: Host, isConfined: boolean): Promise<Credentials> {
  const credentials = await findCredentials(host, isConfined);

  // The first model call tries again and reports a failure. A run that calls no model is not affected.
  if (credentials.kind === "relay") await credentials.provider.signIn?.().catch(() => {});
  return credentials;
}

function findAgentSettings(
  options: Options,
  credentials: AgentSettings["credentials"],
  caller: Caller,
): Promise<AgentSettings> {
  const { host, signal } = caller;
  const onInstall = (version: string): void =>
    showNotice(caller, `Installing claude ${version}. Later runs will reuse it.`);
  return prepareSettings(options, credentials, { host, signal, onInstall });
}

/** Returns the folder that holds the agents' notes on a project, or null if `memory` is off. */
async function findMemoryFolder(options: Options, host: Host, { repo, folder }: AgentProject): Promise<string | null> {
  if (!options.memory) return null;

  let memoryFolder: string;
  if (options.memoryDir) {
    memoryFolder = await realPathOf(resolveUserPath(options.memoryDir, host));
    if (isWithin(repo?.path ?? folder, memoryFolder)) {
      throw new UsageError(
        `\`memory-dir\`: ${memoryFolder} is in the repository, where notes could be committed. Choose a folder outside it.`,
      );
    }
  } else {
    memoryFolder = join(projectDirOf(options, host, repo?.commonDir ?? folder), "memory");
  }

  await requireMemoryStore(memoryFolder);
  return memoryFolder;
}

import { join } from "node:path";
import type { Catalog } from "../brief/catalog.js";
import { requireKnownFormat } from "../brief/memory.js";
import { claude } from "../claude/agent.js";
import { Budget } from "../claude/budget.js";
import { type AgentContext, openAgents } from "../claude/context.js";
import { type Credentials, findCredentials } from "../claude/credentials.js";
import { type AgentSettings, NO_MODEL, prepareSettings } from "../claude/settings.js";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Repo } from "../git/repository.js";
import { recorder } from "../report/recorder.js";
import { backendFor } from "../sandbox/backends.js";
import { killOrphansOf } from "../sandbox/process-tree.js";
import { isWithin, realPathOf, userPath } from "../system/files.js";
import { reapScratch } from "../system/scratch.js";
import { projectDirOf } from "../system/state-folders.js";
import { openRuntime, type Runtime } from "../workspace/runtime.js";
import { knownSecrets } from "../workspace/variables.js";
import type { Caller } from "./caller.js";

interface Project {
  repo: Repo | null;
  /** The folder whose notes the agents get. */
  folder: string;
  catalog: Catalog;
}

type Prepared = { runtime: Runtime; agents: AgentContext } & AsyncDisposable;

/** Installs that are under way. Disposing waits for them, since apt must not be cut off. */
export interface Installs extends AsyncDisposable {
  credentials: Promise<Credentials>;
  settings: Promise<AgentSettings>;
}

/** A new runner has neither bubblewrap nor claude, so both are installed while the clone is deepened. Null elsewhere. */
export function startInstalls(options: Options, caller: Caller): Installs | null {
  if (!caller.prepareSandbox) return null;
  const { isolates } = backendFor(options);
  const credentials = findCredentials(caller.host, isolates);
  const settings = credentials.then((found) => findSettings(options, found, caller));
  const ended = Promise.allSettled([settings, isolates && credentials.then(caller.prepareSandbox)]);
  return { credentials, settings, [Symbol.asyncDispose]: async () => void (await ended) };
}

function findSettings(
  options: Options,
  credentials: AgentSettings["credentials"],
  { host, signal, show }: Caller,
): Promise<AgentSettings> {
  const onInstall = (version: string): void =>
    recorder(knownSecrets(host.env), show)({ type: "notice", message: `Installing claude ${version}, once.` });
  return prepareSettings(options, credentials, { host, signal, onInstall });
}

/** Checks the machine and finds claude, cheapest checks first. */
export async function prepareAgents(
  options: Options,
  caller: Caller,
  project: Project,
  {
    maxUsd = 0,
    callsModel = true,
    installs,
  }: { maxUsd?: number; callsModel?: boolean; installs?: Installs | null } = {},
): Promise<Prepared> {
  const { repo, folder, catalog } = project;
  const { host } = caller;
  const memoryStore = await memoryStoreOf(options, host, repo, folder);
  const credentials = callsModel
    ? await (installs?.credentials ?? findCredentials(host, backendFor(options).isolates))
    : NO_MODEL;
  const runtime = await openRuntime(options, caller, repo);
  const settings = await (installs?.settings ?? findSettings(options, credentials, caller));
  await reapScratch(runtime.scratch, killOrphansOf);
  const budget = new Budget(maxUsd, options.limitWait);
  const agent = caller.services?.agent ?? claude;
  const agents = await openAgents({ agent, settings, catalog, memoryStore, budget }, runtime.scratch);
  return { runtime, agents, [Symbol.asyncDispose]: agents[Symbol.asyncDispose] };
}

/** Where a project's notes are kept, or null if memory is off. */
async function memoryStoreOf(options: Options, host: Host, repo: Repo | null, folder: string): Promise<string | null> {
  if (!options.memory) return null;
  const store = options.memoryDir
    ? await realPathOf(userPath(options.memoryDir, host))
    : join(projectDirOf(options, host, repo?.commonDir ?? folder), "memory");
  if (options.memoryDir && isWithin(repo?.path ?? folder, store)) {
    throw new UsageError(
      `\`memory-dir\`: ${store} is in the repository, where notes could be committed. Choose a folder outside it.`,
    );
  }
  await requireKnownFormat(store);
  return store;
}

import { join } from "node:path";
import type { Catalog } from "../brief/catalog.js";
import { requireKnownFormat } from "../brief/memory.js";
import { NO_MODEL, prepareAgent } from "../claude/agent.js";
import { Budget } from "../claude/budget.js";
import { type AgentContext, openAgents } from "../claude/context.js";
import { findCredentials } from "../claude/credentials.js";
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
import type { Caller } from "./caller.js";

interface Project {
  repo: Repo | null;
  /** The folder whose notes the agents get. */
  folder: string;
  catalog: Catalog;
}

type Prepared = { runtime: Runtime; agents: AgentContext } & AsyncDisposable;

/** Checks the machine and finds claude, cheapest checks first. */
export async function prepareAgents(
  options: Options,
  caller: Caller,
  project: Project,
  { maxUsd = 0, callsModel = true } = {},
): Promise<Prepared> {
  const { repo, folder, catalog } = project;
  const { host, signal } = caller;
  const memoryStore = await memoryStoreOf(options, host, repo, folder);
  const credentials = callsModel ? await findCredentials(host, backendFor(options).isolates) : NO_MODEL;
  const runtime = await openRuntime(options, caller, repo);
  const onInstall = (version: string): void =>
    recorder(runtime.secrets, caller.show)({ type: "notice", message: `Installing claude ${version}, once.` });
  const agent = await prepareAgent(options, credentials, { host, signal, onInstall });
  await reapScratch(runtime.scratch, killOrphansOf);
  const budget = new Budget(maxUsd, options.limitWait);
  const agents = await openAgents({ agent, catalog, memoryStore, budget }, runtime.scratch);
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

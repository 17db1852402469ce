import type { Catalog } from "../brief/catalog.js";
import { writePlugin } from "../brief/plugin.js";
import { tempFolder } from "../system/scratch.js";
import type { Agent } from "./agent.js";
import type { Budget } from "./budget.js";
import type { AgentSettings } from "./settings.js";

/** All that the agents of one command have in common. */
export interface AgentContext {
  agent: Agent;
  settings: AgentSettings;
  catalog: Catalog;
  budget: Budget;
  /** Where the project's notes are kept. Null if memory is off. */
  memoryStore: string | null;
  /** The folder with the skills. Null if there are none. */
  plugin: string | null;
}

type OpenAgents = AgentContext & AsyncDisposable;

export async function openAgents(parts: Omit<AgentContext, "plugin">, scratch: string): Promise<OpenAgents> {
  const { skills } = parts.catalog.library;
  const temp = skills.length > 0 ? await tempFolder(scratch) : null;
  if (temp) await writePlugin(temp.path, skills, parts.settings.permissionMode === "bypassPermissions");
  return { ...parts, plugin: temp?.path ?? null, [Symbol.asyncDispose]: async () => temp?.[Symbol.asyncDispose]() };
}

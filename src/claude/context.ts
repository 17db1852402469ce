import type { Catalog } from "../brief/catalog.js";
import { writePlugin } from "../brief/plugin.js";
import { tempFolder } from "../system/scratch.js";
import type { Agent } from "./agent.js";
import type { Budget } from "./budget.js";
import type { AgentSettings } from "./settings.js";

/** What all the agents of one command have in common. */
export interface AgentContext {
  agent: Agent;
  settings: AgentSettings;
  catalog: Catalog;
  budget: Budget;
  /** The folder that stores the notes which agents leave for later agents. It is null if the `memory` option is off. */
  memoryStore: string | null;
  /** The folder that holds the project's skills as a claude plugin, or null if there are no skills. */
  plugin: string | null;
}

/**
 * Writes the project's skills to a temporary folder, and returns the context with that folder's path. Disposing of the
 * context deletes the folder.
 */
export async function openAgents(
  parts: Omit<AgentContext, "plugin">,
  scratch: string,
): Promise<AgentContext & AsyncDisposable> {
  const { skills } = parts.catalog.library;
  if (skills.length === 0) return { ...parts, plugin: null, [Symbol.asyncDispose]: async () => {} };

  const folder = await tempFolder(scratch);
  const mayRunCommands = parts.settings.permissionMode === "bypassPermissions";
  await writePlugin(folder.path, skills, mayRunCommands);

  return { ...parts, plugin: folder.path, [Symbol.asyncDispose]: async () => folder[Symbol.asyncDispose]() };
}

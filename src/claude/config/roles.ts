import type { Role, Skill } from "../../brief/definitions.js";
import type { Library } from "../../brief/library.js";
import { withoutUnsafeCommands } from "../../brief/render.js";
import { missingSkills } from "../../brief/role-selection.js";
import { narrowed } from "../../brief/tool-rules.js";
import { type AgentSettings, toolNamesOf } from "../settings.js";
import type { Subagent } from "./config.js";

export function systemPromptOf(role: Role, preloaded: readonly Skill[], textOf: (skill: Skill) => string): string {
  return [role.body, ...preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`)]
    .filter(Boolean)
    .join("\n\n");
}

/** Whom an agent may start. */
export interface Delegation {
  subagents: Record<string, Subagent>;
  /** As claude's permission rules. */
  refused: string[];
  warnings: string[];
}

/** One tool of an MCP server, which a subagent's list can name. */
const MCP_TOOL = /^mcp__[\w-]+$/;

/** The project's roles, each with no more than the ticket's own agent has. */
export function delegationOf(library: Library, agent: AgentSettings): Delegation {
  const delegation: Delegation = { subagents: {}, refused: [], warnings: [] };
  if (!agent.tools.includes("Agent")) return delegation;

  const available = toolNamesOf(agent).filter((tool) => tool !== "Agent");
  for (const role of library.roles) {
    const { tools, onlyCalls, deniedCalls } = narrowed(available, [role]);
    // claude gives a subagent the whole tool for a pattern such as `Bash(git diff *)`.
    const patterns = [...onlyCalls.values()].flat().filter((pattern) => !MCP_TOOL.test(pattern));
    if (patterns.length > 0) {
      // Without the rule, a subagent of claude's own with the same name would take the role's place.
      delegation.refused.push(`Agent(${role.name})`);
      delegation.warnings.push(refusalOf(role, patterns));
      continue;
    }

    const names = tools.flatMap((tool) => onlyCalls.get(tool) ?? tool);
    delegation.subagents[role.name] = subagentOf(role, library, { tools: names, disallowedTools: deniedCalls });
    delegation.warnings.push(...role.warnings, ...missingSkills(library, role));
  }
  return delegation;
}

function subagentOf(role: Role, library: Library, limits: Pick<Subagent, "tools" | "disallowedTools">): Subagent {
  const { name, description, model, maxTurns } = role;
  const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
  const prompt = systemPromptOf(role, preloaded, (skill) => withoutUnsafeCommands(skill, false)) || name;
  return { description: description || name, prompt, ...limits, model, maxTurns };
}

function refusalOf({ name, source }: Role, patterns: readonly string[]): string {
  return (
    `${source}: ${name} is refused as a subagent, since claude cannot hold one to ${patterns.join(", ")}. ` +
    "Give the role whole tools, or run it with `agent`, where its patterns hold."
  );
}

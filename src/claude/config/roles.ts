import type { Role, Skill } from "../../brief/definitions.js";
import type { Library } from "../../brief/library.js";
import { withoutUnsafeCommands } from "../../brief/render.js";
import { missingSkillWarnings } from "../../brief/role-selection.js";
import { applyToolLimits } from "../../brief/tool-rules.js";
import { type AgentSettings, toolNamesOf } from "../settings.js";
import type { Subagent } from "./config.js";

/** Returns what a role adds to claude's system prompt: the role's own text, and then each skill that it preloads. */
export function systemPromptOf(role: Role, preloaded: readonly Skill[], textOf: (skill: Skill) => string): string {
  const skills = preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`);
  return [role.body, ...skills].filter(Boolean).join("\n\n");
}

/** The subagents that an agent may start. */
interface Delegation {
  subagents: Record<string, Subagent>;
  /** claude's permission rules against the roles that must not be started as subagents. */
  denyRules: string[];
  warnings: string[];
}

/**
 * Matches the name of a single tool of an MCP server. claude can limit a subagent to such a tool, although it cannot
 * limit one to a pattern such as `Bash(git diff *)`.
 */
const MCP_TOOL = /^mcp__[\w-]+$/;

/** Turns the project's roles into subagents. No subagent gets a tool that the main agent lacks. */
export function delegationOf(library: Library, agent: AgentSettings): Delegation {
  const delegation: Delegation = { subagents: {}, denyRules: [], warnings: [] };
  if (!agent.tools.includes("Agent")) return delegation;

  const available = toolNamesOf(agent).filter((tool) => tool !== "Agent");
  for (const role of library.roles) {
    const { tools, onlyCalls, deniedCalls } = applyToolLimits(available, [role]);

    // claude cannot limit a subagent to a pattern such as `Bash(git diff *)`. It would give the subagent all of Bash.
    const patterns = [...onlyCalls.values()].flat();
    const unenforceable = patterns.filter((pattern) => !MCP_TOOL.test(pattern));
    if (unenforceable.length > 0) {
      // The role is denied by name, and not just left out, because claude would otherwise start its built-in subagent
      // of the same name, such as Explore, without the role's limits.
      delegation.denyRules.push(`Agent(${role.name})`);
      delegation.warnings.push(refusedRoleWarning(role, unenforceable));
      continue;
    }

    const toolNames = tools.flatMap((tool) => onlyCalls.get(tool) ?? tool);
    delegation.subagents[role.name] = subagentOf(role, library, { tools: toolNames, disallowedTools: deniedCalls });
    delegation.warnings.push(...role.warnings, ...missingSkillWarnings(library, role));
  }
  return delegation;
}

function subagentOf(role: Role, library: Library, limits: Pick<Subagent, "tools" | "disallowedTools">): Subagent {
  const { name, description, model, maxTurns } = role;
  const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
  const prompt = systemPromptOf(role, preloaded, (skill) => withoutUnsafeCommands(skill, false));

  return { description: description || name, prompt: prompt || name, ...limits, model, maxTurns };
}

function refusedRoleWarning({ name, source }: Role, patterns: readonly string[]): string {
  return (
    `${source}: ${name} is refused as a subagent, because claude cannot limit a subagent to ${patterns.join(", ")}. ` +
    "List only whole tools in the role, or run the role as the main agent with the `agent` option, which enforces its patterns."
  );
}

import type { Role, Skill } from "../../brief/definitions.js";
import type { Library } from "../../brief/library.js";
import { withoutUnsafeCommands } from "../../brief/render.js";
import { narrowed } from "../../brief/tool-rules.js";
import { type Agent, toolNamesOf } from "../agent.js";
import type { Subagent } from "./config.js";

export function systemPromptOf(role: Role, preloaded: readonly Skill[], textOf: (skill: Skill) => string): string {
  return [role.body, ...preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`)]
    .filter(Boolean)
    .join("\n\n");
}

/** The project's roles, each with no more than the ticket's own agent has. */
export function subagentsOf(library: Library, agent: Agent): Record<string, Subagent> {
  const available = toolNamesOf(agent).filter((tool) => tool !== "Agent");
  const entries = library.roles.map((role): [string, Subagent] => {
    const { name, description, model, maxTurns } = role;
    const { tools, deniedCalls } = narrowed(available, [role]);
    const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
    const prompt = systemPromptOf(role, preloaded, (skill) => withoutUnsafeCommands(skill, false)) || name;
    return [name, { description: description || name, prompt, tools, disallowedTools: deniedCalls, model, maxTurns }];
  });
  return Object.fromEntries(entries);
}

import { applyToolLimits, type Toolset } from "../brief/tool-rules.js";
import type { Assignment } from "./assignment.js";
import { type AgentSettings, EDITING_TOOLS, restrictTools, toolNamesOf } from "./settings.js";

/** Returns the tools that an agent's role and skill leave it. */
export function toolsetFor({ selection, isReadOnly }: Assignment, settings: AgentSettings): Toolset {
  const { skill, role } = selection;

  let available = toolNamesOf(settings);
  if (isReadOnly) available = available.filter((tool) => !EDITING_TOOLS.includes(tool));
  return applyToolLimits(available, skill ? [role, skill] : [role]);
}

/**
 * Returns the settings for one agent: the run's settings, with the tools and model that its role and skill call for.
 */
export function settingsFor(assignment: Assignment, settings: AgentSettings): AgentSettings {
  const { selection } = assignment;
  const { skill, role } = selection;
  const restricted = restrictTools(settings, toolsetFor(assignment, settings), assignment.approvedCommands);

  return {
    ...restricted,
    allowRules: [...restricted.allowRules, ...(assignment.allowRules ?? [])],
    model: assignment.model ?? skill?.model ?? role.model ?? settings.model,
    readsClaudeMd: !selection.isReadOnly && assignment.isTrusted,
    proposesSubject: assignment.proposesSubject,
    seesGitStatus: !selection.isReadOnly,
  };
}

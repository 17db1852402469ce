import type { NamedReference } from "../contract/ticket.js";
import type { Role, Skill } from "./definitions.js";
import { isReadOnlyRole, type Library } from "./library.js";

interface RoleRequest {
  skill: NamedReference | undefined;
  /** The role that the run's `agent` option names. */
  roleFromRun: NamedReference | undefined;
  /** The role that the ticket itself names. */
  roleFromTicket?: NamedReference | undefined;
}

/** The role and the skill with which an agent works on a ticket. */
export interface RoleSelection {
  skill: Skill | undefined;
  role: Role;
  /** The skills that the role adds to its system prompt. */
  preloaded: Skill[];
  isReadOnly: boolean;
  warnings: string[];
}

/**
 * Chooses the ticket's role, or else the skill's, or else the run's. Throws a `UsageError` for an unknown skill or
 * role.
 */
export function selectRole(library: Library, request: RoleRequest): RoleSelection {
  const skill = request.skill && library.skill(request.skill);

  const references = [request.roleFromTicket, skill?.agent, request.roleFromRun].filter((each) => each !== undefined);
  const requestedRoles = references.map((each) => library.role(each));
  const role = requestedRoles[0] ?? library.role({ name: "general-purpose", origin: "agent" });

  // If the ticket, the skill or the `agent` option names a read-only role, the agent is read-only. So a ticket cannot
  // gain write access by naming another role.
  const isReadOnly = requestedRoles.some(isReadOnlyRole);

  const preloaded = role.skills.filter((each) => library.hasSkill(each)).map((each) => library.skill(each));
  const warnings = [skill, role, ...preloaded].flatMap((each) => each?.warnings ?? []);
  warnings.push(...missingSkillWarnings(library, role));

  return { skill, role, preloaded, isReadOnly, warnings };
}

/**
 * Warns of each skill that a role lists but the project lacks, such as one in its author's home folder or in a plugin.
 * This is not an error, because claude also loads such a role.
 */
export function missingSkillWarnings(library: Library, { skills }: Role): string[] {
  const missing = skills.filter((each) => !library.hasSkill(each));
  return missing.map(
    ({ name, origin }) => `${origin}: there is no skill ${JSON.stringify(name)}, so the role runs without that skill.`,
  );
}

const ACTION_VERBS =
  "add|analy[sz]e|audit|build|bump|change|check|clean|convert|create|deploy|describe|document|draft|explain|find|fix|generate|implement|" +
  "investigate|list|look|make|migrate|read|refactor|release|remove|rename|report|research|review|run|scan|search|summari[sz]e|test|update|upgrade|write";
const NUMBERED_STEP = /^ *\d+[.)] /m;
const CONTEXT_COMMAND_START = /!`|```!/;
const IMPERATIVE_SENTENCE = new RegExp(`(^|[.!] +)(${ACTION_VERBS})\\b`, "im");

/**
 * Guesses whether a skill is only reference material and not a task: it has no numbered step, command or imperative
 * sentence.
 */
export function isReferenceOnlySkill({ body }: Skill): boolean {
  const signsOfTask = [NUMBERED_STEP, CONTEXT_COMMAND_START, IMPERATIVE_SENTENCE];
  return !signsOfTask.some((sign) => sign.test(body));
}

import type { NamedReference } from "../contract/ticket.js";
import type { Role, Skill } from "./definitions.js";
import { isReadOnlyRole, type Library } from "./library.js";

/** The skill and the roles that have been asked for by name. */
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

/** Chooses the ticket's role, or else the skill's, or else the run's. Throws a `UsageError` for an unknown skill or role. */
export function selectRole(library: Library, request: RoleRequest): RoleSelection {
  const skill = request.skill && library.skill(request.skill);

  const references = [request.roleFromTicket, skill?.agent, request.roleFromRun].filter((each) => each !== undefined);
  const requestedRoles = references.map((each) => library.role(each));
  const role = requestedRoles[0] ?? library.role({ name: "general-purpose", origin: "agent" });

  // If any requested role is read-only, the agent is. A ticket cannot gain write access by naming another role.
  const isReadOnly = requestedRoles.some(isReadOnlyRole);

  const preloaded = role.skills.filter((each) => library.hasSkill(each)).map((each) => library.skill(each));
  const warnings = [skill, role, ...preloaded].flatMap((each) => each?.warnings ?? []);
  warnings.push(...missingSkillWarnings(library, role));

  return { skill, role, preloaded, isReadOnly, warnings };
}

/** A role may name a skill that only its author has, or one from a plugin. claude still loads such a role, so this is only a warning. */
export function missingSkillWarnings(library: Library, { skills }: Role): string[] {
  const missing = skills.filter((each) => !library.hasSkill(each));
  return missing.map(
    ({ name, origin }) => `${origin}: there is no skill ${JSON.stringify(name)}, so the role goes without it.`,
  );
}

const ACTION_VERBS =
  "add|analy[sz]e|audit|build|bump|change|check|clean|convert|create|deploy|describe|document|draft|explain|find|fix|generate|implement|" +
  "investigate|list|look|make|migrate|read|refactor|release|remove|rename|report|research|review|run|scan|search|summari[sz]e|test|update|upgrade|write";
const NUMBERED_STEP = /^ *\d+[.)] /m;
const CONTEXT_COMMAND_START = /!`|```!/;
const IMPERATIVE_SENTENCE = new RegExp(`(^|[.!] +)(${ACTION_VERBS})\\b`, "im");

/** Guesses whether a skill is only reference material and not a task: it has no numbered step, command or imperative sentence. */
export function isReferenceOnlySkill({ body }: Skill): boolean {
  const signsOfTask = [NUMBERED_STEP, CONTEXT_COMMAND_START, IMPERATIVE_SENTENCE];
  return !signsOfTask.some((sign) => sign.test(body));
}

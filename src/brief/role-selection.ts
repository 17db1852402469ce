import type { Reference } from "../contract/ticket.js";
import type { Role, Skill } from "./definitions.js";
import { isReadOnlyRole, type Library } from "./library.js";

/** The names that the run, and then the ticket, asked for. */
export interface RoleRequest {
  skill: Reference | undefined;
  runsAgent: Reference | undefined;
  ticketsAgent?: Reference | undefined;
}

/** Who does a ticket, and by which method. */
export interface RoleSelection {
  skill: Skill | undefined;
  role: Role;
  preloaded: Skill[];
  isReadOnly: boolean;
  warnings: string[];
}

/** Throws a `UsageError` for a name that nothing has. */
export function selectRole(library: Library, request: RoleRequest): RoleSelection {
  const skill = request.skill && library.skill(request.skill);
  const roles = [request.ticketsAgent, skill?.agent, request.runsAgent].flatMap((each) =>
    each ? [library.role(each)] : [],
  );
  const role = roles[0] ?? library.role({ name: "general-purpose", origin: "agent" });
  const preloaded = role.skills.filter((each) => library.hasSkill(each)).map((each) => library.skill(each));
  const warnings = [skill, role, ...preloaded].flatMap((each) => each?.warnings ?? []);
  warnings.push(...missingSkills(library, role));
  // The most specific request chooses the role, but none can make writable what another made read-only.
  return { skill, role, preloaded, isReadOnly: roles.some(isReadOnlyRole), warnings };
}

/** A role may name a skill of its author's own, or of a plugin. claude loads it all the same. */
export function missingSkills(library: Library, { skills }: Role): string[] {
  return skills
    .filter((each) => !library.hasSkill(each))
    .map(({ name, origin }) => `${origin}: there is no skill ${JSON.stringify(name)}, so the role goes without it.`);
}

const ACTIONS =
  "add|analy[sz]e|audit|build|bump|change|check|clean|convert|create|deploy|describe|document|draft|explain|find|fix|generate|implement|" +
  "investigate|list|look|make|migrate|read|refactor|release|remove|rename|report|research|review|run|scan|search|summari[sz]e|test|update|upgrade|write";

/** A guess: it has no steps, no command, and no sentence that starts with an order. */
export function isMereReference({ body }: Skill): boolean {
  return !new RegExp(`^ *\\d+[.)] |!\`|\`\`\`!|(^|[.!] +)(${ACTIONS})\\b`, "im").test(body);
}

import { basename, dirname, posix } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Reference } from "../contract/ticket.js";
import { listed, suggestion } from "../contract/wording.js";
import type { ProjectFile, ReadFolder } from "../git/project-files.js";
import { parseRole, parseSkill, type Role, SKILL_FILE, type Skill } from "./definitions.js";

const SKILLS = ".claude/skills";
const ROLES = ".claude/agents";

export const builtInRole = (name: string, body: string): Role => ({
  name,
  body,
  source: "built in",
  description: "",
  model: undefined,
  warnings: [],
  allowed: undefined,
  denied: [],
  maxTurns: undefined,
  skills: [],
});

const BUILT_IN_ROLES = [
  builtInRole("general-purpose", ""),
  builtInRole(
    "Explore",
    "You explore a repository to answer a question. Search widely, read what matters, and cite files and lines.",
  ),
  builtInRole(
    "Plan",
    "You plan a change that somebody else will make. Study the code first, then give the steps in order, the files that each touches, and the risks.",
  ),
];

export function isReadOnlyRole({ name }: Role): boolean {
  return name === "Explore" || name === "Plan";
}

/** A file that cannot be read stops only a run that names it. */
type ByName<T> = Map<string, T | UsageError>;

/** The skills and agent roles that a run can use. */
export class Library {
  private readonly skillsByName: ByName<Skill> = new Map();
  private readonly rolesByName: ByName<Role> = new Map(BUILT_IN_ROLES.map((role) => [role.name, role]));

  /** Adds a project's skills and roles, which take the place of any of the same name. */
  async addProject(read: ReadFolder, folder = ""): Promise<void> {
    const [skills, roles] = [posix.join(folder, SKILLS), posix.join(folder, ROLES)];
    const [skillFiles, roleFiles] = await Promise.all([read(skills), read(roles)]);
    this.addSkills(skillFiles, skills);
    for (const [path, { content }] of roleFiles) {
      const isReadme = /(^|\/)readme\.md$/i.test(path) && !/^\uFEFF?---\s*\n(.+\r?\n)*?name:/.test(content.toString());
      if (!/\.md$/.test(path) || isReadme) continue;
      const role = orError(() => parseRole(`${roles}/${path}`, content));
      this.rolesByName.set(role instanceof UsageError ? basename(path, ".md") : role.name, role);
    }
  }

  /** `files` has one folder for each skill. Those that are not `offered` cost an agent nothing unless a run names them. */
  addSkills(files: ReadonlyMap<string, ProjectFile>, folder: string, offered = true): void {
    for (const path of files.keys()) {
      const name = posix.dirname(path);
      if (path !== `${name}/${SKILL_FILE}` || name.includes("/")) continue;
      const own = [...files].flatMap(([each, file]) =>
        each.startsWith(`${name}/`) ? [[each.slice(name.length + 1), file] as const] : [],
      );
      const skill = orError(() => parseSkill(name, `${folder}/${path}`, new Map(own)));
      this.skillsByName.set(name, offered || skill instanceof UsageError ? skill : { ...skill, isOffered: false });
    }
  }

  /** Adds the skill in a folder of its own, and gives its name. */
  addSkillAt(path: string, files: ReadonlyMap<string, ProjectFile>): string {
    if (!files.has(SKILL_FILE))
      throw new UsageError(`\`skill\`: there is no ${path}. Check the path, or give a skill's name.`);
    const name = basename(dirname(path));
    this.skillsByName.set(name, parseSkill(name, path, files));
    return name;
  }

  skill(reference: Reference): Skill {
    return find(this.skillsByName, reference, "skill", SKILLS);
  }

  hasSkill({ name }: Reference): boolean {
    return this.skillsByName.has(name);
  }

  role(reference: Reference): Role {
    return find(this.rolesByName, reference, "agent role", ROLES);
  }

  get skills(): Skill[] {
    return usable(this.skillsByName);
  }

  /** The project's own. */
  get roles(): Role[] {
    return usable(this.rolesByName).filter((role) => !BUILT_IN_ROLES.includes(role));
  }

  get errors(): string[] {
    const all = [...this.skillsByName.values(), ...this.rolesByName.values()];
    return all.flatMap((each) => (each instanceof UsageError ? [`${each.message} That file is left out.`] : []));
  }
}

function orError<T>(parse: () => T): T | UsageError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UsageError) return error;
    throw error;
  }
}

function usable<T>(byName: ByName<T>): T[] {
  return [...byName.values()].filter((each): each is T => !(each instanceof UsageError));
}

function find<T>(byName: ByName<T>, { name, origin }: Reference, kind: string, folder: string): T {
  const found = byName.get(name);
  if (found instanceof UsageError) throw found;
  if (found) return found;
  const names = [...byName.keys()].sort();
  const known =
    names.length > 0 ? `${suggestion(name, names)} There are: ${listed(names, 50)}.` : ` ${folder} has none.`;
  throw new UsageError(`${origin}: there is no ${kind} ${JSON.stringify(name)}.${known}`);
}

import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { Host } from "../contract/host.js";
import { NONE, type Options } from "../contract/options/options.js";
import type { Reference, Ticket } from "../contract/ticket.js";
import { foldersAt, foldersOnDisk } from "../git/project-files.js";
import type { Repo } from "../git/repository.js";
import { isWithin, realPathOf } from "../system/files.js";
import { SKILL_FILE } from "./definitions.js";
import { Library } from "./library.js";
import { DEFAULT_REVIEWER } from "./review.js";
import { type RoleSelection, selectRole } from "./role-selection.js";

/** The project's skills and roles, and those of them that the options name. */
export interface Catalog {
  library: Library;
  skill: Reference | undefined;
  agent: Reference | undefined;
}

/** `folder` is the checkout that they are read from, unless the caller names a commit. Every name is checked here. */
export async function openCatalog(
  options: Options,
  { host, trustedCommit }: { host: Host; trustedCommit?: string },
  repo: Repo | null,
  folder: string | null,
): Promise<Catalog> {
  const library = new Library();
  const read = repo && trustedCommit ? foldersAt(repo.git, trustedCommit) : folder && foldersOnDisk(folder);
  if (options.skill) library.addSkills(await foldersOnDisk(host.packageDir)("skills/audits"), "skills/audits", false);
  if (read) for (const each of new Set(["", repo?.projectFolder ?? ""])) await library.addProject(read, each);

  let name = options.skill;
  if (name && /[\\/]|\.md$/.test(name)) {
    const given = resolve(host.cwd, name);
    const home = await realPathOf(basename(given) === SKILL_FILE ? dirname(given) : given);
    const isInProject = read && folder && isWithin(folder, home);
    const files = await (isInProject ? read(relative(folder, home).replaceAll(sep, "/")) : foldersOnDisk(home)(""));
    name = library.addSkillAt(join(home, SKILL_FILE), files);
  }
  const catalog = {
    library,
    skill: name ? { name, origin: "`skill`" } : undefined,
    agent: options.agent ? { name: options.agent, origin: "`agent`" } : undefined,
  };
  selectRoleFor(catalog);
  if (options.reviewer && options.reviewer !== NONE) selectReviewer(catalog, options.reviewer);
  return catalog;
}

export function selectRoleFor({ library, skill, agent }: Catalog, ticket?: Ticket): RoleSelection {
  return selectRole(library, { skill: ticket?.skill ?? skill, runsAgent: agent, ticketsAgent: ticket?.agent });
}

export function selectReviewer({ library }: Catalog, name: string): RoleSelection {
  if (name === DEFAULT_REVIEWER.name)
    return { skill: undefined, role: DEFAULT_REVIEWER, preloaded: [], isReadOnly: true, warnings: [] };
  return { ...selectRole(library, { skill: undefined, runsAgent: { name, origin: "`reviewer`" } }), isReadOnly: true };
}

import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { Agent } from "../claude/agent.js";
import type { Caller } from "../commands/caller.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Reference, Ticket } from "../contract/ticket.js";
import { foldersAt, foldersOnDisk } from "../git/project-files.js";
import type { Repository } from "../git/repository.js";
import { isWithin, realPathOf } from "../system/files.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import { projectDirOf, type Runtime } from "../workspace/runtime.js";
import { SKILL_FILE } from "./definitions.js";
import { Library } from "./library.js";
import { requireKnownFormat } from "./memory.js";
import { writePlugin } from "./plugin.js";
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
  caller: Caller,
  repo: Repository | null,
  folder: string | null,
): Promise<Catalog> {
  const { host, trustedCommit } = caller;
  const library = new Library();
  const read = repo && trustedCommit ? foldersAt(repo.git, trustedCommit) : folder && foldersOnDisk(folder);
  if (options.skill) library.addSkills(await foldersOnDisk(host.packageDir)("skills/audits"), "skills/audits", false);
  if (read) await library.addProject(read);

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
    skill: name ? { name, origin: "skill" } : undefined,
    agent: options.agent ? { name: options.agent, origin: "agent" } : undefined,
  };
  selectRoleFor(catalog);
  return catalog;
}

export function selectRoleFor({ library, skill, agent }: Catalog, ticket?: Ticket): RoleSelection {
  return selectRole(library, { skill: ticket?.skill ?? skill, runsAgent: agent, ticketsAgent: ticket?.agent });
}

/** Where a project's notes are kept, or null if memory is off. */
export async function memoryStoreOf(
  options: Options,
  caller: Caller,
  repo: Repository | null,
  folder: string,
): Promise<string | null> {
  if (!options.memory) return null;
  const { host } = caller;
  const usual = join(projectDirOf(options, host, repo?.commonDir ?? folder), "memory");
  const store = options.memoryDir
    ? await realPathOf(
        resolve(
          host.cwd,
          options.memoryDir.replace(/^~(?=\/)/, () => host.home),
        ),
      )
    : usual;
  if (options.memoryDir && isWithin(repo?.path ?? folder, store)) {
    throw new UsageError(
      `memory-dir: ${store} is in the repository, where notes could be committed. Choose a folder outside it.`,
    );
  }
  await requireKnownFormat(store);
  return store;
}

/** All that the agents of one run have in common. */
export class Crew implements AsyncDisposable {
  readonly agent: Agent;
  readonly catalog: Catalog;
  readonly memoryStore: string | null;
  readonly #scratch: string;
  #plugin: Promise<TempFolder> | undefined;

  constructor(agent: Agent, catalog: Catalog, memoryStore: string | null, { scratch }: Runtime) {
    this.agent = agent;
    this.catalog = catalog;
    this.memoryStore = memoryStore;
    this.#scratch = scratch;
  }

  /** The folder with the skills, written on first use. Null if there are none. */
  async plugin(): Promise<string | null> {
    const { skills } = this.catalog.library;
    if (skills.length === 0) return null;
    this.#plugin ??= tempFolder(this.#scratch).then(async (temp) => {
      await writePlugin(temp.path, skills, this.agent.permissionMode === "bypassPermissions");
      return temp;
    });
    return (await this.#plugin).path;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#plugin?.catch(() => null))?.[Symbol.asyncDispose]();
  }
}

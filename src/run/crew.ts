import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type Casting, cast } from "../brief/casting.js";
import { SKILL_FILE } from "../brief/definitions.js";
import { Library } from "../brief/library.js";
import { requireKnownFormat } from "../brief/memory.js";
import { writePlugin } from "../brief/plugin.js";
import type { Agent } from "../claude/agent.js";
import { UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options.js";
import type { Reference, Ticket } from "../contract/ticket.js";
import { foldersAt, foldersOnDisk } from "../git/project-files.js";
import type { Repository } from "../git/repository.js";
import { isWithin, realPathOf } from "../system/files.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import type { Door } from "./door.js";
import { type Machine, projectDirOf } from "./machine.js";

/** The project's skills and roles, and those of them that the options name. */
export interface Roster {
  library: Library;
  skill: Reference | undefined;
  agent: Reference | undefined;
}

/** `folder` is the checkout that they are read from, unless the door names a commit. Every name is checked here. */
export async function openRoster(
  options: Options,
  door: Door,
  repo: Repository | null,
  folder: string | null,
): Promise<Roster> {
  const { host, trustedCommit } = door;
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
  const roster = {
    library,
    skill: name ? { name, origin: "skill" } : undefined,
    agent: options.agent ? { name: options.agent, origin: "agent" } : undefined,
  };
  castFor(roster);
  return roster;
}

export function castFor({ library, skill, agent }: Roster, ticket?: Ticket): Casting {
  return cast(library, { skill: ticket?.skill ?? skill, runsAgent: agent, ticketsAgent: ticket?.agent });
}

/** Where a project's notes are kept, or null if memory is off. */
export async function memoryStoreOf(
  options: Options,
  door: Door,
  repo: Repository | null,
  folder: string,
): Promise<string | null> {
  if (!options.memory) return null;
  const { host } = door;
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
  readonly roster: Roster;
  readonly memoryStore: string | null;
  readonly #scratch: string;
  #plugin: Promise<TempFolder> | undefined;

  constructor(agent: Agent, roster: Roster, memoryStore: string | null, { scratch }: Machine) {
    this.agent = agent;
    this.roster = roster;
    this.memoryStore = memoryStore;
    this.#scratch = scratch;
  }

  /** The folder with the skills, written on first use. Null if there are none. */
  async plugin(): Promise<string | null> {
    const { skills } = this.roster.library;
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

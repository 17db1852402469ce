import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Crew } from "../brief/catalog.js";
import type { Role, Skill } from "../brief/definitions.js";
import type { Library } from "../brief/library.js";
import { Memory } from "../brief/memory.js";
import { render, withoutUnsafeCommands } from "../brief/render.js";
import type { RoleSelection } from "../brief/role-selection.js";
import { narrowed } from "../brief/tool-rules.js";
import { messageOf } from "../contract/errors.js";
import type { Reason } from "../contract/result.js";
import { INSIDE, type SandboxSpec, seenAt } from "../sandbox/sandbox.js";
import { runScript } from "../sandbox/shell.js";
import { type TempFolder, tempFolder } from "../system/scratch.js";
import type { Runtime } from "../workspace/runtime.js";
import { type Agent, EDITING_TOOLS, toolNamesOf, withTools } from "./agent.js";
import { type ClaudeConfig, type Subagent, writeClaudeConfig } from "./config.js";
import type { Limits } from "./meter.js";

export interface Assignment {
  selection: RoleSelection;
  isReadOnly: boolean;
  /** The ticket's own, which comes before a skill's or a role's. */
  model?: string;
  /** Set while the files are a stranger's. */
  isDistrusted?: boolean;
}

export interface Setting {
  room: SandboxSpec;
  args: string;
  runId: string;
  signal: AbortSignal;
  /** The first message, given the text of the task's skill. */
  compose(method: string | null): string;
}

/** One agent as its skill and role make it: its tools, its limits, what it is told, and its copy of the notes. */
export class AgentTask implements AsyncDisposable {
  readonly agent: Agent;
  readonly limits: Limits;
  readonly #crew: Crew;
  readonly #machine: Runtime;
  readonly #assignment: Assignment;
  #temp: TempFolder | undefined;
  #memory: Memory | undefined;

  constructor(crew: Crew, machine: Runtime, assignment: Assignment) {
    const { selection, isReadOnly, isDistrusted } = assignment;
    const { skill, role } = selection;
    this.#crew = crew;
    this.#machine = machine;
    this.#assignment = assignment;
    const available = toolNamesOf(crew.agent).filter((tool) => !(isReadOnly && EDITING_TOOLS.includes(tool)));
    this.agent = {
      ...withTools(crew.agent, narrowed(available, skill ? [role, skill] : [role])),
      model: assignment.model ?? skill?.model ?? role.model ?? crew.agent.model,
      readsClaudeMd: !selection.isReadOnly && !isDistrusted,
      seesGitStatus: !selection.isReadOnly,
    };
    const turns = [machine.options.maxTurns, role.maxTurns].flatMap((limit) => limit || []);
    this.limits = { ...machine.options, maxTurns: turns.length > 0 ? Math.min(...turns) : 0 };
  }

  /** Renders the skills in the room. It calls no model. */
  async prepare(setting: Setting): Promise<{ message: string; kit: ClaudeConfig } | { failure: Reason }> {
    const { sandbox, scratch } = this.#machine;
    const { selection, isDistrusted } = this.#assignment;
    const plugin = await this.#crew.plugin();
    const texts = new Map<Skill, string>();
    for (const skill of new Set([...selection.preloaded, ...(selection.skill ? [selection.skill] : [])])) {
      const rendered = await this.#render(skill, skill === selection.skill ? setting.args : "", plugin ?? "", setting);
      if ("failure" in rendered) return rendered;
      texts.set(skill, rendered.text);
    }

    this.#temp = await tempFolder(scratch);
    const folder = join(this.#temp.path, "kit");
    await mkdir(folder);
    const store = isDistrusted ? null : this.#crew.memoryStore;
    if (store) this.#memory = await Memory.copy(store, join(this.#temp.path, "memory"));
    const message = setting.compose((selection.skill && texts.get(selection.skill)) ?? null);
    const kit = await writeClaudeConfig(this.agent, sandbox, {
      ...{ folder, plugin, home: setting.room.home, memory: this.#memory?.folder ?? null, task: message },
      systemPrompt: promptOf(selection.role, selection.preloaded, (skill) => texts.get(skill) ?? ""),
      subagents: this.agent.tools.includes("Agent") ? subagentsOf(this.#crew.catalog.library, this.agent) : {},
    });
    return { message, kit };
  }

  /** For an agent that has succeeded. It gives warnings, since a note is not worth a failure. */
  async keepNotes(): Promise<string[]> {
    const keeping = this.#memory?.keep(this.#machine.secrets);
    return (await keeping?.catch((error: unknown) => [`Its notes could not be kept: ${messageOf(error)}`])) ?? [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#temp?.[Symbol.asyncDispose]();
  }

  #render(skill: Skill, args: string, plugin: string, { room, runId, signal }: Setting): ReturnType<typeof render> {
    const { sandbox, secrets } = this.#machine;
    const mount = { source: plugin, target: INSIDE.skills };
    const launch = sandbox.launcher({ ...room, mounts: [...room.mounts, mount] });
    return render(skill, args, {
      skillFolder: join(seenAt(sandbox, mount), "skills", skill.name),
      projectFolder: seenAt(sandbox, room.folder),
      runId,
      run: (script) => runScript(launch, script, secrets, signal),
    });
  }
}

function promptOf(role: Role, preloaded: readonly Skill[], textOf: (skill: Skill) => string): string {
  return [role.body, ...preloaded.map((skill) => `# Skill: ${skill.name}\n\n${textOf(skill)}`)]
    .filter(Boolean)
    .join("\n\n");
}

/** The project's roles, each with no more than the ticket's own agent has. */
function subagentsOf(library: Library, agent: Agent): Record<string, Subagent> {
  const available = toolNamesOf(agent).filter((tool) => tool !== "Agent");
  const entries = library.roles.map((role): [string, Subagent] => {
    const { name, description, model, maxTurns } = role;
    const { tools, deniedCalls } = narrowed(available, [role]);
    const preloaded = library.skills.filter((skill) => role.skills.some((each) => each.name === skill.name));
    const prompt = promptOf(role, preloaded, (skill) => withoutUnsafeCommands(skill, false)) || name;
    return [name, { description: description || name, prompt, tools, disallowedTools: deniedCalls, model, maxTurns }];
  });
  return Object.fromEntries(entries);
}

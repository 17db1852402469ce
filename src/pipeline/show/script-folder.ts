import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TicketBranch } from "../../branch/branch.js";
import type { ShowFacts } from "../../brief/show.js";
import { escapeGlob, pathRule } from "../../brief/tool-rules.js";
import { secretInText } from "../../checks/show/content.js";
import { describeLimits } from "../../checks/show/limits.js";
import { readScript, SCRIPT_NAME, type Script } from "../../checks/show/script.js";
import { messageOf } from "../../contract/errors.js";
import { shellQuote } from "../../contract/wording.js";
import { INSIDE, type Mount, pathInSandbox, type SandboxSpec } from "../../sandbox/sandbox.js";
import { readShowScript, saveShowScript } from "../../state/store/show.js";
import { commandInProjectFolder } from "../../workspace/project-folder.js";
import { restoreShown } from "./restore.js";

/** The agent's own $SHOW_DIR, for trying its script. Offshoot never reads it. */
const TRIAL_FOLDER = "trial";

/** The temporary folder in which a ticket's agent writes its `show` script. Between runs, only the script is kept. */
export class ScriptFolder {
  private readonly mount: Mount;
  /** The folder's path as the agent sees it. */
  private readonly seenAt: string;
  /** Whether an agent has been given the folder in this run. */
  isOpen = false;
  private restored: Promise<void> | null = null;

  constructor(
    private readonly branch: TicketBranch,
    /** Whether the agent starts afresh, and so without an earlier run's script. */
    private readonly isFresh: boolean,
  ) {
    this.mount = { source: join(branch.workspace.temp.path, "show"), target: INSIDE.show, writable: true };
    this.seenAt = pathInSandbox(branch.runtime.sandbox, this.mount);
  }

  /** claude's permission rules that let the agent use the folder, though it is outside the worktree. */
  get allowRules(): string[] {
    return ["Read", "Edit"].map((tool) => pathRule(tool, `${escapeGlob(this.seenAt)}/**`));
  }

  get tryCommand(): string {
    const { repo } = this.branch;
    const command = commandInProjectFolder(repo, `bash ${shellQuote(join(this.seenAt, SCRIPT_NAME))}`);
    return repo.projectFolder ? `(${command})` : command;
  }

  async briefFacts(): Promise<ShowFacts> {
    return {
      scriptPath: join(this.seenAt, SCRIPT_NAME),
      tryCommand: this.tryCommand,
      limits: describeLimits(this.branch.runtime.options.timeout),
      hasEarlierScript: (await this.scriptForAgent()) !== null,
    };
  }

  /** Adds the folder to the agent's sandbox. */
  async addTo(spec: SandboxSpec): Promise<SandboxSpec> {
    if (!this.isOpen) await this.open();

    const env = { ...spec.env, SHOW_DIR: join(this.seenAt, TRIAL_FOLDER) };
    return { ...spec, env, mounts: [...spec.mounts, this.mount] };
  }

  /** Returns the script as the agent has left it, or else the one from an earlier run. */
  async read(): Promise<Script> {
    const script = this.isOpen ? readScript(this.mount.source) : await this.readStored();
    if (script.kind !== "script") return script;

    const secret = secretInText(script.text, this.branch.runtime.secrets);
    if (secret) return { kind: "refused", problem: `it holds ${secret}` };
    return script;
  }

  /** Stores the agent's script for later runs. Call this only while the agent is not running. */
  async save(): Promise<void> {
    const { repo, spec, reporter } = this.branch;
    if (!this.isOpen) return;

    try {
      const script = await this.read();
      await saveShowScript(repo, spec.branch, script.kind === "script" ? script.text : null);
    } catch (error) {
      reporter.warn(`The \`show\` script could not be saved for later runs: ${messageOf(error)}`);
    }
  }

  private async open(): Promise<void> {
    const { source } = this.mount;
    await mkdir(join(source, TRIAL_FOLDER), { recursive: true });

    const earlier = await this.scriptForAgent();
    if (earlier !== null) await writeFile(join(source, SCRIPT_NAME), earlier, { mode: 0o755 });
    this.isOpen = true;
  }

  private async scriptForAgent(): Promise<string | null> {
    if (this.isFresh) return null;
    return this.earlierScript();
  }

  private async earlierScript(): Promise<string | null> {
    this.restored ??= restoreShown(this.branch);
    await this.restored;
    return readShowScript(this.branch.repo, this.branch.spec.branch);
  }

  private async readStored(): Promise<Script> {
    const text = await this.earlierScript();
    if (text === null) return { kind: "missing" };
    return { kind: "script", text, missingFiles: [] };
  }
}

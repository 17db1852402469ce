// A repository, a scripted model and an empty home, in which each side can be run.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { projectClaude, ROOT, SYSTEM_PATH } from "../test/support/programs.js";
import { Repo } from "../test/support/repo.js";
import { bash, ScriptedModel, say, ticketIn, write } from "../test/support/scripted-model.js";

export interface Work {
  tickets: number;
  atOnce: number;
  /** How many text files to make up, or the project's own. */
  files: number | Record<string, string | Buffer>;
  turnMs?: number;
  verify?: string;
  setup?: string;
  /** What the agent of the nth ticket runs, besides adding its file. */
  edit?(n: number): string;
}

/** A process that works on the tickets. */
export interface Side {
  file: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

export interface Measure {
  seconds: number;
  /** Of the first process itself, without those that it starts. */
  peakMb: number;
}

export const CLI = process.env.BENCH_CLI ?? join(ROOT, "dist/cli/index.js");

export async function inField<T>(work: Work, measure: (field: Field) => Promise<T>): Promise<T> {
  const field = new Field(work, await ScriptedModel.start());
  return measure(field).finally(() => field.close());
}

export class Field {
  readonly root = mkdtempSync(join(tmpdir(), "offshoot-bench-"));
  readonly work: Work;
  readonly model: ScriptedModel;
  readonly repo: Repo;
  readonly ids: string[];
  readonly #start: string;

  constructor(work: Work, model: ScriptedModel) {
    this.work = work;
    this.model = model;
    this.ids = Array.from({ length: work.tickets }, (_, n) => `t-${n}`);
    const sources = typeof work.files === "number" ? textFiles(work.files) : work.files;
    const tickets = this.ids.map((id) => [`tickets/${id}.md`, `# Add the file ${id}.txt\n`]);
    this.repo = Repo.init(join(this.root, "repo"), this.root, { ...sources, ...Object.fromEntries(tickets) });
    this.repo.git("config", "user.name", "Bench");
    this.repo.git("config", "user.email", "bench@example.com");
    this.repo.git("config", "gc.auto", "0");
    this.repo.git("repack", "-adq");
    this.#start = this.repo.tip();
    const slowly = (step: (call: unknown) => object) => (call: unknown) =>
      sleep(work.turnMs ?? 0).then(() => step(call));
    const add = (id: string): object =>
      work.edit ? bash(`${work.edit(this.ids.indexOf(id))} && echo x > ${id}.txt`) : write(`${id}.txt`, "x");
    model.play(
      slowly((call) => add(ticketIn(call))),
      slowly(() => say("Added it.")),
    );
  }

  plain(): Side {
    const { atOnce, setup = "true", verify = "true" } = this.work;
    const script = `ls tickets/*.md | xargs -n 1 -P ${atOnce} "$0"`;
    const env = { CLAUDE: projectClaude(), SETUP: setup, VERIFY: verify, IS_SANDBOX: "1" };
    return { file: "bash", args: ["-c", script, join(import.meta.dirname, "plain.sh")], env };
  }

  offshoot(...more: string[]): Side {
    const { atOnce, setup, verify = "true" } = this.work;
    const flags = ["--deliver", "merge", "--verify", verify, "--concurrency", String(atOnce)];
    const args = [CLI, "run", "tickets", ...flags, ...(setup ? ["--setup", setup] : []), ...more];
    return { file: process.execPath, args, env: { OFFSHOOT_CLAUDE_PATH: projectClaude() } };
  }

  /** Starts from the same commit and an empty home. Every ticket must land in `landsIn`, and no worktree may stay. */
  async run(sides: Side | Side[], landsIn = this.repo): Promise<Measure> {
    const home = join(this.root, "home");
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home);
    this.repo.git("reset", "--quiet", "--hard", this.#start);
    for (const branch of this.repo.branches().filter((name) => name !== "main")) this.repo.git("branch", "-D", branch);
    this.model.requests.length = 0;
    // So that no side pays for another's writes.
    execFileSync("sync");

    const started = performance.now();
    const [peakMb = 0] = await Promise.all([sides].flat().map((side) => this.#peakOf(side, home)));
    const seconds = (performance.now() - started) / 1000;

    const landed = new Set(landsIn.files("main"));
    const missing = this.ids.filter((id) => !landed.has(`${id}.txt`));
    if (missing.length > 0) throw new Error(`These did not land: ${missing.join(", ")}`);
    if (this.repo.worktrees().length > 0) throw new Error("A worktree was left.");
    return { seconds, peakMb };
  }

  /** An environment that is built from nothing, with a dummy key for the scripted model. */
  envWith(home: string): Record<string, string> {
    return {
      ...{ PATH: SYSTEM_PATH, HOME: home, TMPDIR: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
      ...{ ANTHROPIC_API_KEY: "dummy", CLAUDE_CODE_MAX_RETRIES: "0", ANTHROPIC_BASE_URL: this.model.url },
    };
  }

  close(): void {
    this.model.close();
    rmSync(this.root, { recursive: true, force: true });
  }

  async #peakOf({ file, args, env: own, cwd = this.repo.path }: Side, home: string): Promise<number> {
    const env = { ...this.envWith(home), ...own };
    const child = spawn(file, args, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
    let [said, peakMb] = ["", 0];
    child.stderr.on("data", (chunk) => {
      said = (said + chunk).slice(-3000);
    });
    const watch = setInterval(() => {
      peakMb = Math.max(peakMb, peakSoFar(child.pid));
    }, 50);
    const [code] = await once(child, "close");
    clearInterval(watch);
    if (code !== 0) throw new Error(`${file} exited with ${code}:\n${said}`);
    return peakMb;
  }
}

function textFiles(count: number): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`src/${Math.floor(n / 100)}/${n}.txt`, `File ${n}\n`.repeat(20)]),
  );
}

function peakSoFar(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

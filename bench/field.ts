// A repository, a scripted model and an empty home, in which either side can be run once.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { projectClaude, ROOT, SYSTEM_PATH } from "../test/support/programs.js";
import { Repo } from "../test/support/repo.js";
import { ScriptedModel, say, ticketIn, write } from "../test/support/scripted-model.js";

export interface Work {
  tickets: number;
  atOnce: number;
  files: number;
  turnMs?: number;
  verify?: string;
  setup?: string;
}

export const CLI = process.env.BENCH_CLI ?? join(ROOT, "dist/cli/index.js");

export class Field {
  readonly root = mkdtempSync(join(tmpdir(), "offshoot-bench-"));
  readonly work: Work;
  readonly model: ScriptedModel;
  readonly repo: Repo;
  readonly ids: string[];
  readonly #start: string;

  private constructor(work: Work, model: ScriptedModel) {
    this.work = work;
    this.model = model;
    this.ids = Array.from({ length: work.tickets }, (_, n) => `t-${n}`);
    const sources = Array.from({ length: work.files }, (_, n) => [
      `src/${Math.floor(n / 100)}/${n}.txt`,
      `File ${n}\n`.repeat(20),
    ]);
    const tickets = this.ids.map((id) => [`tickets/${id}.md`, `# Add the file ${id}.txt\n`]);
    this.repo = Repo.init(join(this.root, "repo"), this.root, Object.fromEntries([...sources, ...tickets]));
    this.repo.git("config", "user.name", "Bench");
    this.repo.git("config", "user.email", "bench@example.com");
    this.repo.git("config", "gc.auto", "0");
    this.repo.git("repack", "-adq");
    this.#start = this.repo.tip();
    const slowly = (step: (call: unknown) => object) => (call: unknown) =>
      sleep(work.turnMs ?? 0).then(() => step(call));
    model.play(
      slowly((call) => write(`${ticketIn(call)}.txt`, "x")),
      slowly(() => say("Added it.")),
    );
  }

  static async open(work: Work): Promise<Field> {
    return new Field(work, await ScriptedModel.start());
  }

  plain(): Promise<Measure> {
    const { atOnce, setup = "true", verify = "true" } = this.work;
    const script = `ls tickets/*.md | xargs -n 1 -P ${atOnce} "$0"`;
    const env = { CLAUDE: projectClaude(), SETUP: setup, VERIFY: verify, IS_SANDBOX: "1" };
    return this.#race("bash", ["-c", script, join(import.meta.dirname, "plain.sh")], env);
  }

  offshoot(...more: string[]): Promise<Measure> {
    const { atOnce, setup, verify = "true" } = this.work;
    const flags = [
      "--deliver",
      "merge",
      "--verify",
      verify,
      "--concurrency",
      String(atOnce),
      ...(setup ? ["--setup", setup] : []),
    ];
    return this.#race(process.execPath, [CLI, "run", "tickets", ...flags, ...more], {
      OFFSHOOT_CLAUDE_PATH: projectClaude(),
    });
  }

  close(): void {
    this.model.close();
    rmSync(this.root, { recursive: true, force: true });
  }

  /** Each side starts from the same commit and an empty home, and must land every ticket and leave no worktree. */
  async #race(file: string, args: string[], own: Record<string, string>): Promise<Measure> {
    const home = join(this.root, "home");
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home);
    this.repo.git("reset", "--quiet", "--hard", this.#start);
    for (const branch of this.repo.branches().filter((name) => name !== "main")) this.repo.git("branch", "-D", branch);
    this.model.requests.length = 0;
    // So that neither side pays for the other's writes.
    execFileSync("sync");
    const env = {
      ...{ PATH: SYSTEM_PATH, HOME: home, TMPDIR: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
      ...{ ANTHROPIC_API_KEY: "dummy", CLAUDE_CODE_MAX_RETRIES: "0", ANTHROPIC_BASE_URL: this.model.url, ...own },
    };
    const started = performance.now();
    const child = spawn(file, args, { cwd: this.repo.path, env, stdio: ["ignore", "ignore", "pipe"] });
    let [said, peakMb] = ["", 0];
    child.stderr.on("data", (chunk) => {
      said = (said + chunk).slice(-3000);
    });
    const watch = setInterval(() => {
      peakMb = Math.max(peakMb, peakOf(child.pid));
    }, 50);
    const [code] = await once(child, "close");
    const seconds = (performance.now() - started) / 1000;
    clearInterval(watch);

    const landed = new Set(this.repo.files("main"));
    const isWhole = this.ids.every((id) => landed.has(`${id}.txt`)) && this.repo.worktrees().length === 0;
    if (code !== 0 || !isWhole) throw new Error(`${file} exited with ${code}, or did not land every ticket:\n${said}`);
    return { seconds, peakMb };
  }
}

export interface Measure {
  seconds: number;
  /** Of the process itself, without those that it starts. */
  peakMb: number;
}

function peakOf(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

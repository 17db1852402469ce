import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { whenAborted } from "../../src/system/abort.js";
import { tryOrNull } from "../../src/system/identity.js";
import { SHORT_RUN_FLAGS } from "../support/programs.js";
import { killTree } from "./processes.js";
import { LABELS, REVIEWERS, VERIFY } from "./project.js";

// Generous, because a busy machine is slow and that is no hang.
const MAX_SILENCE_MS = 120_000;
const MAX_DURATION_MS = 420_000;

const pushFlag = (scenario) => (scenario.push ? "--push" : "--no-push");

/** One Offshoot process, which is killed if it hangs or if the soak is stopped. */
class Supervised {
  /** The fault that struck it, if any did. */
  struckBy = null;
  #child;

  constructor({ world, github, stop }, name, clone, args, env = {}) {
    this.#child = spawn(process.execPath, [...SHORT_RUN_FLAGS, world.cli, ...args, "--json"], {
      cwd: clone.path,
      env: { ...world.env, ...github?.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.ended = this.#watch(stop).then(({ stdout, ...ending }) => {
      const heading = `${name} in ${clone.path}: exit ${ending.code}, struck by ${this.struckBy ?? "nothing"}`;
      appendFileSync(world.path("log.txt"), `== ${heading}\n${ending.stderr}${stdout}\n`);
      const result = tryOrNull(() => JSON.parse(stdout));
      return { ...ending, name, command: args[0], result, pulls: github?.pulls() ?? [] };
    });
  }

  get isRunning() {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  kill(signal) {
    this.#child.kill(signal);
  }

  killTree() {
    if (this.isRunning) killTree(this.#child.pid);
  }

  async #watch(stop) {
    const { stdout, stderr } = this.#child;
    const ending = { stdout: "", stderr: "", hasHung: false };
    const abandon = () => {
      this.killTree();
      // An orphan may be holding the pipes open.
      for (const pipe of [stdout, stderr]) pipe.destroy();
    };
    const onHang = () => {
      ending.hasHung = true;
      abandon();
    };
    const [silence, limit] = [setTimeout(onHang, MAX_SILENCE_MS), setTimeout(onHang, MAX_DURATION_MS)];
    using _stopping = whenAborted(stop, abandon);
    stdout.setEncoding("utf8").on("data", (chunk) => {
      ending.stdout += chunk;
    });
    stderr.setEncoding("utf8").on("data", (chunk) => {
      ending.stderr += chunk;
      silence.refresh();
    });

    const [code] = await once(this.#child, "close");
    clearTimeout(silence);
    clearTimeout(limit);
    return { ...ending, code, struckBy: this.struckBy };
  }
}

/** A command that works on tickets and writes events: `run`, `continue` or `check`. fake-claude.sh explains `agent`. */
export class TicketRun extends Supervised {
  #eventsFile;

  constructor(seed, name, clone, args, agent = "steady") {
    const reportDir = mkdtempSync(seed.world.path(`${name.split(" ", 2).join("-")}-`));
    const eventsFile = join(reportDir, "events.jsonl");
    // It can only be watched if it exists.
    writeFileSync(eventsFile, "");
    super(seed, name, clone, [...args, "--report-dir", reportDir], { SOAK_AGENT: agent });
    this.#eventsFile = eventsFile;
  }

  /** The events so far, less a last line that is not whole. */
  events() {
    const lines = readFileSync(this.#eventsFile, "utf8").split("\n");
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }

  /** Resolves to true when the step has begun that many times, or to false if the run ends first. */
  reaches(step, occurrence) {
    const watcher = watch(this.#eventsFile);
    const hasReached = () => this.events().filter((event) => event.step === step).length >= occurrence;
    const reached = new Promise((resolve) => watcher.on("change", () => hasReached() && resolve(true)));
    return Promise.race([reached, this.ended.then(() => false)]).finally(() => watcher.close());
  }
}

/** `offshoot run` on the whole backlog, or on the tickets in the files that are `named`. */
export function runBacklog(seed, clone, agent, named = ["tickets"]) {
  const { scenario, history } = seed;
  const args = [
    ...["run", ...named, "--deliver", scenario.deliver, pushFlag(scenario), "--verify", VERIFY],
    ...["--concurrency", String(scenario.concurrency), "--attempts", "4", "--env", "SOAK_AGENT"],
  ];
  if (scenario.deliver === "pr") args.push("--pr-labels", LABELS.join(), "--pr-reviewers", REVIEWERS.join());
  return new TicketRun(seed, history.nextName(), clone, args, agent);
}

/** `offshoot discard`, which writes no events. */
export class Discard extends Supervised {
  constructor(seed, name, ticket) {
    super(seed, name, seed.world.clone, ["discard", ticket], { SOAK_AGENT: "steady" });
    this.ticket = ticket;
  }

  events() {
    return [];
  }
}

export function sweep(seed) {
  return new Supervised(seed, "sweep", seed.world.clone, ["sweep", pushFlag(seed.scenario)]).ended;
}

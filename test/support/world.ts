import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, inject } from "vitest";
import { removeTree } from "../../src/system/remove-tree.js";
import { NEEDS_END_TO_END, SCRIPTED_AGENT_PATH } from "./in-process/limits.js";
import { runInProcess } from "./in-process/run.js";
import { MEMORY_FOLDER } from "./memory-folder.js";
import { SHORT_RUN_FLAGS, SYSTEM_PATH } from "./programs.js";
import { writeFiles } from "./repo.js";
import { ScriptedModel } from "./scripted-model.js";
import { startRemote, startRepo } from "./start.js";

// Short, since every run compiles patterns that mask it, at a cost for each character.
export const DUMMY_KEY = "sk-ant-dummy-key";

/** The bundle and claude. Only end-to-end tests have them. */
export function installed(...parts) {
  if (!isEndToEnd()) throw new Error(NEEDS_END_TO_END);
  return join(inject("installed"), ...parts);
}

const isEndToEnd = () => inject("installed") !== undefined;

/** A scratch machine: a home, a repository and a scripted model, with an environment built from nothing. */
export class World {
  /** Set to run Offshoot as another user. */
  uid = undefined;
  /** The package that is run: the committed bundle with a code cache. `installed("offshoot")` has none. */
  product = isEndToEnd() ? installed("precompiled") : null;
  #children = [];
  #commands = [];
  #servers = [];
  #count = 0;

  constructor(model, parent = tmpdir()) {
    // Every test gets a space and a non-ASCII letter in its paths.
    this.root = realpathSync(mkdtempSync(join(parent, "offshoot tëst-")));
    chmodSync(this.root, 0o755);
    this.home = this.folder("home");
    this.model = model;
    this.repo = startRepo(this.root, this.home);
    this.env = {
      PATH: SYSTEM_PATH,
      HOME: this.home,
      LANG: "C.UTF-8",
      GIT_CONFIG_NOSYSTEM: "1",
      ANTHROPIC_API_KEY: DUMMY_KEY,
      ANTHROPIC_BASE_URL: model.url,
      OFFSHOOT_CLAUDE_PATH: isEndToEnd() ? installed("claude") : SCRIPTED_AGENT_PATH,
    };
  }

  path(...parts) {
    return join(this.root, ...parts);
  }

  folder(name, files = {}) {
    mkdirSync(this.path(name), { recursive: true });
    writeFiles(this.path(name), files);
    return this.path(name);
  }

  file(name, content) {
    writeFiles(this.root, { [name]: content });
    return this.path(name);
  }

  unique(name) {
    this.#count += 1;
    return this.path(`${name}-${this.#count}`);
  }

  /** The repository's bare remote, made on first use. */
  get remote() {
    this._remote ??= startRemote(this.root, this.repo);
    return this._remote;
  }

  /** A new clone of the remote, as a runner or a colleague would have. */
  clone(...flags) {
    return this.remote.cloneTo(this.unique("clone"), ...flags);
  }

  /** Starts an HTTP server on loopback that notes what it is asked. */
  async serve(handler = (_request, response) => response.end("served"), host = "127.0.0.1") {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      handler(request, response);
    });
    this.#servers.push(server);
    await once(
      host.startsWith("/") || host.startsWith("\0") ? server.listen(host) : server.listen(0, host),
      "listening",
    );
    const { port } = server.address();
    return { server, asked, port, url: `http://${host}:${port}` };
  }

  spawn(file, args, { env = {}, cwd = this.repo.path, input = "" } = {}) {
    if (this.uid) execFileSync("chown", ["-R", `${this.uid}:${this.uid}`, this.root]);
    const child = spawn(file, args, { cwd, env: { ...this.env, ...env }, uid: this.uid, gid: this.uid });
    this.#children.push(child);
    child.stdin.on("error", () => {}).end(input);
    const seen = { stdout: "", stderr: "" };
    this.last = seen;
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (chunk) => {
        seen[name] += chunk;
      });
    }
    const done = once(child, "close").then(([code, signal]) => endingOf(code, signal, seen));
    return { child, done, seen };
  }

  /** The words that start the bundle's command line. */
  get cli() {
    return [process.execPath, ...SHORT_RUN_FLAGS, join(this.product, "dist/cli/index.js")];
  }

  /** Starts the command line ("cli") or the Action ("action"): the bundle end to end, and otherwise in this process. */
  startEntry(entry, args, options = {}) {
    if (isEndToEnd()) {
      return this.spawn(
        options.node ?? process.execPath,
        [...SHORT_RUN_FLAGS, join(this.product, "dist", entry, "index.js"), ...args],
        options,
      );
    }

    const { cwd = this.repo.path, input = "" } = options;
    const env = { ...this.env, ...options.env };
    if (this.uid || options.node || env.NODE_OPTIONS) throw new Error(NEEDS_END_TO_END);
    const seen = { stdout: "", stderr: "" };
    this.last = seen;
    const exited = runInProcess(entry, { args, env, cwd, input, seen, children: this.#children }, options.services);
    this.#commands.push(exited);
    return {
      done: exited.then((code) => endingOf(code, null, seen)),
      seen,
      get child() {
        throw new Error(NEEDS_END_TO_END);
      },
    };
  }

  start(args, options) {
    return this.startEntry("cli", args, options);
  }

  offshoot(args, options) {
    return this.start(args, options).done;
  }

  /** Starts the ticket T-1. */
  startRun(flags = [], options = {}) {
    return this.start(["run", "--json", "--id", "T-1", "--prompt", options.prompt ?? "Do the task", ...flags], options);
  }

  run(flags, options) {
    return this.startRun(flags, options).done;
  }

  /** Starts the tickets in the folder `tickets`. */
  startBacklog(flags = [], options = {}) {
    return this.start(["run", "--json", "tickets", ...flags], options);
  }

  backlog(flags, options) {
    return this.startBacklog(flags, options).done;
  }

  dispatch(flags = [], options = {}) {
    return this.offshoot(
      ["dispatch", "--dir", options.dir ?? this.repo.path, "--prompt", "Do the task", ...flags],
      options,
    );
  }

  /** Makes a worktree with the building block. */
  async worktree(branch, flags = [], options = {}) {
    const { code, stdout, stderr } = await this.offshoot(["worktree", "create", "--branch", branch, ...flags], options);
    if (code !== 0) throw new Error(stderr);
    return this.repo.at(stdout.replace(/\n$/, ""));
  }

  async cleanup(branch, flags = [], options = {}) {
    const { code, json, stderr } = await this.offshoot(["worktree", "cleanup", "--branch", branch, ...flags], options);
    if (code !== 0) throw new Error(stderr);
    return json;
  }

  /** The flags for an agent that nothing holds back. */
  get unconfined() {
    this.env.IS_SANDBOX = "1";
    return ["--isolation", "none", "--permission-mode", "bypassPermissions", "--env", "IS_SANDBOX"];
  }

  /** The real claude with no Offshoot around it, to show what Offshoot prevents. */
  bareClaude(prompt = "Do the task", flags = []) {
    const env = { IS_SANDBOX: "1", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", TMPDIR: this.folder("tmp") };
    return this.spawn(installed("claude"), ["-p", "--permission-mode=bypassPermissions", ...flags], {
      env,
      input: prompt,
    }).done;
  }

  /** A stand-in for claude, for misbehaviour that the real one cannot be made to show. */
  fakeClaude(script) {
    return ["--claude-path", this.file("fake/claude", `#!/bin/bash\ncat >/dev/null\n${script}\n`)];
  }

  /** A stand-in that runs a script and succeeds, for an end-to-end test that needs work done but is not about claude. */
  fakeAgent(script) {
    return this.fakeClaude(`${script}\necho '${JSON.stringify(FAKE_RESULT)}'`);
  }

  /** Where the ticket T-1 is worked on. */
  get ticketWorktree() {
    return this.repo.at(this.path("repo-worktrees/offshoot/t-1"));
  }

  /** What Offshoot has left in its scratch folder. */
  scratch() {
    const folder = join(this.home, ".local/state/offshoot/tmp");
    return existsSync(folder) ? readdirSync(folder) : [];
  }

  async close() {
    for (const child of this.#children) if (child.pid) child.kill("SIGKILL");
    for (const server of this.#servers) server.close().closeAllConnections();
    this.model.close();
    // A command in this process cannot be killed, but it soon ends without its children and servers.
    await Promise.race([Promise.allSettled(this.#commands), sleep(5000, null, { ref: false })]);
    await removeTree(this.root).catch(() => sleep(500).then(() => removeTree(this.root)));
    // Vitest keeps every world, and the more memory a worker holds, the longer it takes to start a process.
    this.#children.length = 0;
  }
}

function endingOf(code, signal, seen) {
  const json = seen.stdout.startsWith("{") ? JSON.parse(seen.stdout) : undefined;
  return { code, signal, ...seen, json, ticket: json?.tickets?.[0] };
}

export const test = base.extend({
  /** End-to-end tests are always on a disk, as users' repositories are. */
  isOnDisk: false,
  world: async ({ onTestFailed, isOnDisk }, use) => {
    const isInMemory = MEMORY_FOLDER && !isOnDisk && !isEndToEnd();
    const world = new World(await ScriptedModel.start(), isInMemory ? MEMORY_FOLDER : tmpdir());
    onTestFailed(() =>
      console.error(`The last command printed:\n${world.last?.stderr}${world.last?.stdout}`.slice(0, 2500)),
    );
    await use(world);
    await world.close();
  },
  repo: ({ world }, use) => use(world.repo),
  model: ({ world }, use) => use(world.model),
});

export async function until(condition) {
  const giveUp = Date.now() + 60_000;
  for (;;) {
    const asked = Date.now();
    if (await condition()) return;
    if (Date.now() > giveUp) throw new Error(`this never came true: ${condition}`);
    // A condition that starts git is asked less often, or it would take the processor from what it waits for.
    await sleep(Math.min(200, 20 + 8 * (Date.now() - asked)));
  }
}

/** The ids of the processes whose command line has this text. */
export function processesWith(text) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(text);
    } catch {
      return false;
    }
  });
}

export function eventsOf(result) {
  return readFileSync(join(result.reportDir, "events.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
}

export const FAKE_RESULT = {
  type: "result",
  subtype: "success",
  is_error: false,
  terminal_reason: "completed",
  num_turns: 1,
  result: "Done.",
};

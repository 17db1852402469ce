import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { SYSTEM_PATH } from "../support/programs.js";
import { Repo, writeFiles } from "../support/repo.js";
import { mountTmpfs } from "./namespace.js";
import { projectFiles } from "./project.js";

const DISK_MEGABYTES = 24;

/** The reflog of main is the record of every tip that the base has had, so gc must leave it. */
const GIT_CONFIG = `[user]
name = Soak
email = soak@example.com
[gc]
reflogExpire = never
`;

/** One seed's machine. Its home and clones are on a small disk; the remote and the reports are not. */
export class World {
  remote = null;
  /** The clone of somebody else who pushes to the remote. */
  colleague = null;
  #unmount;

  constructor(scenario, { scratch, programs }) {
    this.root = mkdtempSync(join(scratch, `seed-${scenario.seed}-`));
    this.disk = this.path("disk");
    this.#unmount = mountTmpfs(this.disk, DISK_MEGABYTES);
    this.home = join(this.disk, "home");
    this.stateDir = join(this.home, ".local/state/offshoot");
    this.cli = programs.cli;
    this.env = {
      PATH: SYSTEM_PATH,
      HOME: this.home,
      LANG: "C.UTF-8",
      GIT_CONFIG_NOSYSTEM: "1",
      ANTHROPIC_API_KEY: "sk-ant-dummy-key-for-the-soak",
      ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
      OFFSHOOT_CLAUDE_PATH: programs.claude,
    };
    writeFiles(this.home, { ".gitconfig": GIT_CONFIG });
    this.clones = [Repo.init(join(this.disk, "repo"), this.home, projectFiles(scenario))];
    if (scenario.push) this.#addRemote(scenario);
  }

  #addRemote({ faults, otherClones }) {
    this.remote = this.clone.addRemote(this.path("remote.git"));
    this.remote.git("config", "core.logAllRefUpdates", "true");
    if (faults.includes("move") || faults.includes("person"))
      this.colleague = this.remote.cloneTo(this.path("colleague"));
    for (let index = 1; index <= otherClones; index++)
      this.clones.push(this.remote.cloneTo(join(this.disk, `clone-${index}`)));
  }

  /** The user's own clone. */
  get clone() {
    return this.clones[0];
  }

  path(...parts) {
    return join(this.root, ...parts);
  }

  /** As on a new runner: only what reached the remote is left. */
  replaceClone() {
    for (const folder of [this.clone.path, `${this.clone.path}-worktrees`, this.stateDir])
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    this.clones[0] = this.remote.cloneTo(mkdtempSync(join(this.disk, "repo-")));
  }

  /** Returns the path of the copy. */
  copyInto(folder, name) {
    mkdirSync(folder, { recursive: true });
    const copy = mkdtempSync(resolve(folder, `${name}-`));
    // Node's own copy stops at a socket.
    execFileSync("cp", ["-a", `${this.root}/.`, copy]);
    return copy;
  }

  [Symbol.dispose]() {
    this.#unmount();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

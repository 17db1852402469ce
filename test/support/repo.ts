import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SYSTEM_PATH } from "./programs.js";

const TEMPLATE = join(import.meta.dirname, "git-template");
const SETTINGS = ["safe.directory=*", "protocol.file.allow=always", "core.quotePath=false", "maintenance.auto=false"];

function firstLineOf(path) {
  try {
    return readFileSync(path, "utf8").split("\n")[0];
  } catch {
    return "";
  }
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true });
    else writeFileSync(path, content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** A real git checkout, as a person would use it. */
export class Repo {
  constructor(path, home) {
    this.path = path;
    this.home = home;
  }

  static init(path, home, files, ...flags) {
    mkdirSync(path, { recursive: true });
    const repo = new Repo(path, home);
    repo.git("init", "--quiet", "--initial-branch=main", ...flags);
    if (files) repo.commit(files, "Start");
    return repo;
  }

  get #options() {
    const identity = { NAME: "Test", EMAIL: "test@example.com" };
    const env = {
      PATH: SYSTEM_PATH,
      HOME: this.home,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_EDITOR: "true",
      GIT_TEMPLATE_DIR: TEMPLATE,
    };
    for (const [field, value] of Object.entries(identity))
      env[`GIT_AUTHOR_${field}`] = env[`GIT_COMMITTER_${field}`] = value;
    return { cwd: this.path, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 };
  }

  git(...args) {
    const settings = SETTINGS.flatMap((each) => ["-c", each]);
    return execFileSync("git", [...settings, ...args], this.#options).trimEnd();
  }

  /** Runs a shell line, whatever its exit code. */
  sh(script) {
    return spawnSync("bash", ["--norc", "-c", script], this.#options);
  }

  at(path) {
    return new Repo(path, this.home);
  }

  write(files) {
    writeFiles(this.path, files);
  }

  read(name) {
    return readFileSync(join(this.path, name), "utf8");
  }

  has(name) {
    return existsSync(join(this.path, name));
  }

  commit(files, message = "Change") {
    this.write(files);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--no-verify", "-m", message);
    return this.tip();
  }

  tip(revision = "HEAD") {
    return this.#looseTip(revision) ?? this.git("rev-parse", revision);
  }

  /** The commit of a ref that has a file of its own. Tests ask so often that a process each time would slow them. */
  #looseTip(revision) {
    const gitDir = this.has(".git") ? join(this.path, ".git") : this.path;
    const name = revision === "HEAD" ? firstLineOf(join(gitDir, "HEAD")).replace("ref: ", "") : revision;
    const line = firstLineOf(join(gitDir, name.startsWith("refs/") ? name : `refs/heads/${name}`));
    return /^[\da-f]{40}$/.test(line) ? line : null;
  }

  show(revision, name) {
    return this.git("show", `${revision}:${name}`);
  }

  lines(...args) {
    return this.git(...args)
      .split("\n")
      .filter(Boolean);
  }

  files(revision) {
    return this.lines("ls-tree", "-r", "--name-only", revision);
  }

  refs(prefix = "refs") {
    return this.lines("for-each-ref", "--format=%(refname)", prefix);
  }

  branches() {
    return this.refs("refs/heads").map((ref) => ref.slice("refs/heads/".length));
  }

  worktrees() {
    return this.lines("worktree", "list", "--porcelain")
      .flatMap((line) => /^worktree (.*)/.exec(line)?.[1] ?? [])
      .slice(1);
  }

  message(revision) {
    return this.git("log", "-1", "--format=%B", revision);
  }

  /** Every object that any ref reaches, as text. */
  everything() {
    return this.sh("git rev-list --objects --all | tee /dev/stderr | cut -d' ' -f1 | git cat-file --batch").output.join(
      "",
    );
  }

  squashMerge(branch) {
    this.git("merge", "--squash", branch);
    this.git("commit", "--quiet", "--no-edit");
  }

  /** Makes a bare remote with this repository's commits, and calls it origin. */
  addRemote(path) {
    const remote = Repo.init(path, this.home, null, "--bare");
    appendFileSync(join(path, "config"), "[uploadpack]\n\tallowFilter = true\n[receive]\n\tautoGc = false\n");
    this.addOrigin(path);
    this.git("push", "--quiet", "origin", "main");
    return remote;
  }

  /** Does what `git remote add` does. */
  addOrigin(path) {
    const section = `[remote "origin"]\n\turl = file://${path}\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n`;
    appendFileSync(join(this.path, ".git/config"), section);
  }

  cloneTo(path, ...flags) {
    this.git("clone", "--quiet", ...flags, `file://${this.path}`, path);
    return this.at(path);
  }
}

import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const exec = promisify(execFile);

/** Somebody who uses git while Offshoot runs. They do one thing at a time, so they never race with themselves. */
export class Person {
  #scenario;
  #world;
  #history;
  #fileCount = 0;
  /** Files whose commit failed. They must go again, or Offshoot would be blamed for a dirty checkout. */
  #abandoned = [];

  constructor({ scenario, world, history }) {
    this.#scenario = scenario;
    this.#world = world;
    this.#history = history;
  }

  /** After each pause, does what the scenario's faults call for. Any of it may fail, on a lock or a full disk. */
  async workUntil(ended, pausesMs) {
    const actions = {
      move: () => this.#pushToBase(),
      person: () => (this.#scenario.push ? this.#pushToBase() : this.#commitToBase()),
      gc: () => this.#try("git gc --quiet --prune=now"),
      prune: () => this.#try("git worktree prune"),
    };
    const faults = this.#scenario.faults.filter((fault) => fault in actions);
    for (const pause of pausesMs) {
      const hasEnded = await Promise.race([ended.then(() => true), sleep(pause, false, { ref: false })]);
      if (hasEnded) return;
      for (const fault of faults) if (await actions[fault]()) this.#history.injected.push(fault);
    }
  }

  /** It may fail on a lock that a kill left, which the next run must remove. */
  async pull() {
    if (this.#scenario.push) await this.#try("git pull --quiet --ff-only origin main");
  }

  /** Merges delivered branches, keeping both sides of a conflict. */
  async merge(branches) {
    if (branches.length === 0) return;
    const keepBothSides = "test -e .git/MERGE_HEAD && sed -i '/^[<=>]\\{7\\}/d' shared.txt && git commit -qam Merge";
    await this.pull();
    for (const branch of branches)
      await this.#sh(`git merge --quiet --no-ff --no-edit ${branch} || { ${keepBothSides}; }`);
    if (this.#scenario.push) await this.#sh("git push --quiet origin main");
  }

  async tidyUp() {
    const files = this.#abandoned.join(" ");
    if (files && (await this.#try(`git reset --quiet -- ${files} && git clean --quiet --force -- ${files}`)))
      this.#abandoned = [];
  }

  #pushToBase() {
    const catchUp = "git fetch --quiet && git reset --quiet --hard origin/main";
    const script = `${catchUp} && ${commitOf(this.#nextFile())} && git push --quiet origin main`;
    return this.#try(script, this.#world.colleague);
  }

  async #commitToBase() {
    const file = this.#nextFile();
    const hasCommitted = await this.#try(commitOf(file));
    if (!hasCommitted) this.#abandoned.push(file);
    await this.tidyUp();
    return hasCommitted;
  }

  #nextFile() {
    return `person-${++this.#fileCount}`;
  }

  // Not `Repo.sh`, which blocks, and would hold up the other faults.
  #sh(script, repo = this.#world.clone) {
    return exec("sh", ["-c", script], { cwd: repo.path, env: this.#world.env });
  }

  #try(script, repo) {
    return this.#sh(script, repo).then(
      () => true,
      () => false,
    );
  }
}

function commitOf(file) {
  return `echo ${file} >${file} && git add ${file} && git commit --quiet -m "Add ${file}" ${file}`;
}

import { execFileSync, spawnSync } from "node:child_process";
import { proveTests } from "../../src/checks/proof/proof.js";
import { Secrets } from "../../src/contract/secrets.js";
import { openRepository } from "../../src/git/repository.js";
import { changesBetween } from "../../src/git/trees.js";
import { describeCommandFailure } from "../../src/sandbox/shell.js";

export const ALL_TESTS = 'for each in test/*.sh; do sh "$each" || exit 1; done';

/** Runs commands on a commit's files with plain bash, so that the proof's rules can be tested with no sandbox. */
function plainVerifier(world) {
  const ran = [];
  const runOn = (commit, commands) => {
    const cwd = world.folder(`checkout-${ran.length}`);
    execFileSync("bash", ["-c", `git archive ${commit} | tar -xC "$0"`, cwd], { cwd: world.repo.path, env: world.env });
    const runs = [];
    for (const command of commands) {
      const { status, stdout } = spawnSync("bash", ["-ec", `exec 2>&1; ${command}`], { cwd, env: world.env });
      ran.push(command);
      runs.push({ command });
      const message = describeCommandFailure("verify", command, { code: status, output: String(stdout) });
      if (status !== 0) return { failure: { code: "verify-failed", message }, commands: runs };
    }
    return { failure: null, commands: runs };
  };
  return {
    ran,
    run: async ({ commit, commands }) => runOn(commit.id, commands),
    failureOnBase: async (base, { commands }) => {
      const result = runOn(base, commands);
      return result.commands.length === commands.length ? result.failure : null;
    },
  };
}

/** The proof of the work that `script` does to a project with these files. `earlier` is a trailer. */
export async function prove(world, { files, script, verify = [ALL_TESTS], testCommand = null, earlier }) {
  const { repo: checkout, env, home } = world;
  if (files) checkout.commit(files);
  if (script) {
    execFileSync("bash", ["-ec", script], { cwd: checkout.path, env });
    checkout.git("add", "--all");
    checkout.git("commit", "--message", "The work");
  }
  const [fork, oldTree, id, newTree] = checkout.lines("rev-parse", "HEAD~", "HEAD~^{tree}", "HEAD", "HEAD^{tree}");

  const repo = await openRepository(checkout.path, { env, cwd: checkout.path, home });
  const verifier = plainVerifier(world);
  const commit = { id, tree: newTree, message: "The work\n" };
  const { failure } = await plainVerifier({ ...world, folder: () => world.folder("work") }).run({
    commit,
    commands: verify,
  });
  if (failure) throw new Error(`The scenario's own work does not pass: ${failure.message}`);

  const warnings = [];
  const candidate = {
    commit,
    fork,
    signal: new AbortController().signal,
    runtime: { repo, scratch: world.folder("scratch"), secrets: new Secrets({}), options: { timeout: 0 } },
    settings: { reporter: { step: () => {}, warn: (message) => warnings.push(message) } },
  };
  const changes = await changesBetween(repo.git, oldTree, newTree);
  const work = { oldTree, newTree, isOldTreeTheBase: true, changes, globs: [], verify, testCommand, folder: "." };
  const proof = await proveTests(verifier, candidate, { ...work, ticketVerify: verify.slice(1) }, earlier);
  return { ...proof, ran: verifier.ran, warnings };
}

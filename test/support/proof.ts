import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { proveTests } from "../../src/checks/proof/proof.js";
import { Secrets } from "../../src/contract/secrets.js";
import { openRepository } from "../../src/git/repository.js";
import { changesBetween } from "../../src/git/trees.js";
import { describeCommandFailure } from "../../src/sandbox/shell.js";

export const ALL_TESTS = 'for each in test/*.sh; do sh "$each" || exit 1; done';

// No sandbox keeps these commands off the network.
const OFFLINE = { npm_config_update_notifier: "false", GOPROXY: "off" };

/** Runs commands on a tree's files with plain bash, so that the proof's rules can be tested with no sandbox. */
function runOnTree(world, tree, commands) {
  const cwd = world.unique("checkout");
  mkdirSync(cwd);
  execFileSync("git", [`--work-tree=${cwd}`, "read-tree", "--reset", "-u", tree], {
    cwd: world.repo.path,
    env: { ...world.env, GIT_INDEX_FILE: `${cwd}.index` },
  });

  const env = { ...world.env, ...OFFLINE };
  const runs = [];
  for (const command of commands) {
    const { status, stdout } = spawnSync("bash", ["-ec", `exec 2>&1; ${command}`], { cwd, env });
    runs.push({ command });
    const message = describeCommandFailure("verify", command, { code: status, output: String(stdout) });
    if (status !== 0) return { failure: { code: "verify-failed", message }, commands: runs };
  }
  return { failure: null, commands: runs };
}

/** `ran` lists what was asked for, even if `results` had the answer. */
function plainVerifier(world, baseTree, results) {
  const ran = [];
  const runOn = (tree, commands) => {
    const key = JSON.stringify([tree, commands]);
    if (!results.has(key)) results.set(key, runOnTree(world, tree, commands));
    ran.push(...results.get(key).commands.map(({ command }) => command));
    return results.get(key);
  };
  return {
    ran,
    run: async ({ commit, commands }) => runOn(commit.tree, commands),
    failureOnBase: async (_base, { commands }) => {
      const result = runOn(baseTree, commands);
      return result.commands.length === commands.length ? result.failure : null;
    },
  };
}

/** Commits what the script does, if there is one, and gives the ids of that commit and the one before. */
function commitWork({ repo }, script) {
  const commit = script ? `(${script}\n); git add --all; git commit -qm "The work";` : "";
  const { status, stdout, stderr } = repo.sh(`set -e; ${commit} git rev-parse HEAD~ HEAD~^{tree} HEAD HEAD^{tree}`);
  if (status !== 0) throw new Error(`The scenario's script failed: ${stderr}`);
  return stdout.trim().split("\n").slice(-4);
}

/**
 * The proof of the work that `script` does to a project with these files. `earlier` is a trailer.
 * Proofs that share a map as `results` run the same commands on the same tree only once.
 */
export async function prove(
  world,
  { files, script, verify = [ALL_TESTS], testCommand = null, earlier, results = new Map() },
) {
  const { repo: checkout, env, home } = world;
  if (files) checkout.commit(files);
  const [fork, oldTree, id, newTree] = commitWork(world, script);

  const repo = await openRepository(checkout.path, { env, cwd: checkout.path, home });
  const commit = { id, tree: newTree, message: "The work\n" };
  const { failure } = await plainVerifier(world, oldTree, results).run({ commit, commands: verify });
  if (failure) throw new Error(`The scenario's own work does not pass: ${failure.message}`);

  const verifier = plainVerifier(world, oldTree, results);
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

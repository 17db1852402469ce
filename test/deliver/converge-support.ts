// Deliveries of a pull request in the test's own process, with a call that fails where the test says.
import { noEvidence } from "../../src/contract/evidence.js";
import { blockMergeBeforeChange } from "../../src/deliver/pull/block-merge.js";
import { convergePull } from "../../src/deliver/pull/converge.js";
import { GitHubError } from "../../src/github/errors.js";
import { readPullOfBranch } from "../../src/state/github/pull-state.js";
import { readerOf } from "../support/github/fixture.js";

export const BRANCH = "offshoot/t-1";
export const TEAM = { labels: ["agent"], reviewers: ["maintainer", "owner/core"] };
export const FAILS = { code: "verify-failed", message: "npm test failed." };

/** Empties the fake GitHub. Its branches are only names for ids, since a thousand calls to git would be slow. */
export function reset(hub) {
  hub.issues.clear();
  hub.pulls.clear();
  hub.comments.length = 0;
  hub.tips = { main: "0".repeat(40), "offshoot/t-0": "1".repeat(40) };
  hub.remote = { tip: (ref) => hub.tips[ref.replace("refs/heads/", "")] };
  hub.hasBranch = (name) => name in hub.tips;
}

/** A round of work, whose commit's id repeats one letter. */
export function round(letter, work = {}, wishes = {}) {
  const commit = letter.repeat(40);
  return {
    work: {
      commit,
      unfinished: null,
      branch: BRANCH,
      baseBranch: "main",
      stack: null,
      ticket: { ticket: "T-1", text: "0" },
      fileUrl: null,
      title: `feat: ${letter}`,
      isTitleFromTemplate: true,
      runSummaries: [{ commit, summary: `Round ${letter}.` }],
      evidence: noEvidence(),
      verify: ["npm test"],
      notVerified: null,
      diffSize: { files: 1, addedLines: 1, removedLines: 0 },
      costUsd: 0,
      runUrl: null,
      template: "## Description\n\n## Checklist",
      ...work,
    },
    wishes: { draft: false, labels: [], reviewers: [], autoMerge: "off", branchPrefix: "offshoot/", ...wishes },
  };
}

/**
 * A new run's client. Call number `at` fails for good, with `after` once it has taken effect. With `isKill`, so does
 * every later one. `onCall` is told of each call that has taken effect.
 */
export function clientOf(hub, { at = 0, after = false, isKill = false, onCall = () => {} } = {}) {
  const { github } = readerOf(hub);
  const client = { github, calls: 0, isKilled: false };
  let isInCall = false;
  for (const name of ["send", "list", "create", "graphql"]) {
    const real = github[name].bind(github);
    github[name] = async (...args) => {
      if (isInCall) return real(...args);

      const fails = ++client.calls === at || client.isKilled;
      const takesEffect = !fails || (after && !client.isKilled);
      if (fails && isKill) client.isKilled = true;
      isInCall = true;
      try {
        const answer = takesEffect ? await real(...args) : undefined;
        if (fails) throw new GitHubError(502, "Bad Gateway", "pull-requests: write");
        return answer;
      } finally {
        isInCall = false;
        onCall();
      }
    };
  }
  return client;
}

/** Prepares the pull request, pushes and converges, as a delivery does. Gives its warnings. */
export async function deliver(hub, { work, wishes }, client = clientOf(hub)) {
  const { github } = client;
  const warnings = [];
  const reporter = { notice: () => {}, warn: (...messages) => warnings.push(...messages) };
  const previous = hub.tips[BRANCH] ?? null;

  if (previous && previous !== work.commit) {
    const upkeep = { isFinished: !work.unfinished, wishesDraft: wishes.draft };
    const change = {
      branch: BRANCH,
      tip: previous,
      why: "",
      restoresAutoMerge: true,
      mayLackPullAccess: false,
      upkeep,
    };
    const prepared = await blockMergeBeforeChange(github, change, reporter);
    if (prepared.kind === "refused") return [prepared.cause];
  }
  if (client.isKilled) return warnings;
  hub.tips[BRANCH] = work.commit;

  try {
    const pull = await readPullOfBranch(github, BRANCH);
    await convergePull(github, { pull, work: { ...work, previous }, options: wishes }, reporter);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    warnings.push(error.message);
  }
  return warnings;
}

/** All that people can see of the pull requests. */
export function shown(hub) {
  return [...hub.pulls.values()].map(({ number, base, draft, reviewers, autoMerge }) => {
    const { title, body, labels } = hub.issues.get(number);
    return structuredClone({ title, body, labels, base, draft, reviewers, autoMerge: autoMerge?.head ?? null });
  });
}

/** Each way in which one of so many calls can fail. */
export function faultsIn(calls) {
  const numbers = Array.from({ length: calls }, (_, index) => index + 1);
  // A kill before a call is the same as one after the call before it.
  return numbers.flatMap((at) => [{ at }, { at, after: true }, { at, after: true, isKill: true }]);
}

/** A client that is killed as soon as a call has made this true. */
export function killedOnce(hub, isDue) {
  const onCall = () => {
    client.isKilled ||= isDue();
  };
  const client = clientOf(hub, { onCall });
  return client;
}

/** The requests that a step makes, apart from those that only read. */
export async function writesOf(hub, step) {
  hub.requests.length = 0;
  await step();
  return hub.requests.filter((route) => !route.startsWith("GET"));
}

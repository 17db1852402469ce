import type { Evidence, PassOrFail, TestChanges } from "../../contract/result.js";
import { noEvidence } from "../../contract/result.js";
import { digest } from "../../contract/ticket.js";
import { clipped } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { patchBetween, withoutObjectIds } from "../../git/patch.js";
import { editTree } from "../../git/trees.js";
import { type Candidate, type Verifier, verifyHash } from "../verify.js";
import { names } from "./test-files.js";
import { type TouchedTest, touchedTests, type Work } from "./touched-tests.js";

const LONGEST_PATCH = 8000;

export interface Proof extends Pick<Evidence, "testProof" | "testChanges"> {
  /** As `Offshoot-Proof`, from which a later run takes the results. Not set if the work touches no test. */
  trailer?: string;
  /** How the old tests failed on the new code, if they were run now. */
  oldFailure?: string;
  isRecalled: boolean;
}

/** What the old tests and the work's own do on each other's code. `candidate` is the work, which has passed `verify`. */
export async function proveTests(
  verifier: Verifier,
  candidate: Candidate,
  work: Work,
  earlier: string | undefined,
): Promise<Proof> {
  const { commit, commands, runtime, settings, fork, signal } = candidate;
  const { repo, scratch, secrets } = runtime;
  const touched = await touchedTests(repo.git, work);
  if (touched.length === 0) return { ...noEvidence(), isRecalled: false };
  const oldTests = touched.filter(({ isOld }) => isOld);
  const hash = digest(
    JSON.stringify([verifyHash(commands, commit), work.oldTree, touched.map(({ path }) => path)]),
    16,
  );
  const [earlierHash, ...recalled] = earlier?.split(" ") ?? [];
  const results: PassOrFail[] = [];
  let oldFailure: string | undefined;

  const compose = (tests: readonly TouchedTest[], side: "oldTestsOnNewCode" | "newTestsOnOldCode"): Promise<string> => {
    const edits = tests.map((test) => ({ path: test.path, file: test[side] }));
    return editTree(repo.git, side === "oldTestsOnNewCode" ? work.newTree : work.oldTree, edits, scratch);
  };
  const run = async (
    tree: string,
    more: Pick<Candidate, "label" | "commands" | "retriesFailure">,
  ): Promise<PassOrFail> => {
    let result = earlierHash === hash ? recalled[results.length] : undefined;
    if (result === undefined && !signal.aborted) {
      settings.reporter.step("checks", more.label?.replaceAll("-", " "));
      const id = await commitTree(repo, tree, [fork], commit.message);
      const { failure } = await verifier.run({
        ...candidate,
        retriesFailure: false,
        ...more,
        commit: { ...commit, id, tree },
      });
      if (failure?.code === "setup-failed" && !signal.aborted)
        settings.reporter.warn(
          `\`setup\` failed for the ${more.label?.replaceAll("-", " ")}, which counts as their failing.`,
        );
      if (results.length === 0) oldFailure = failure?.message;
      result = failure ? "fail" : "pass";
    }
    results.push(result === "pass" ? "pass" : "fail");
    return result === "pass" ? "pass" : "fail";
  };

  let oldTestsOnNewCode: PassOrFail | null = null;
  let testChanges: TestChanges | null = null;
  if (oldTests.length > 0) {
    const oldCommands = withoutNewTests(commands, touched);
    const { retriesFailure } = candidate;
    const restored = await compose(touched, "oldTestsOnNewCode");
    oldTestsOnNewCode = await run(restored, { label: "old-tests-on-new-code", commands: oldCommands, retriesFailure });
    if (oldTestsOnNewCode === "fail") {
      const changed = await compose(oldTests, "newTestsOnOldCode");
      const result = await run(changed, { label: "changed-tests-on-old-code", commands: oldCommands });
      const patch = withoutObjectIds(await patchBetween(repo.git, work.oldTree, changed));
      testChanges = {
        kind: result === "pass" ? "tests-weakened" : "behaviour-changed",
        files: oldTests.map(({ path }) => path),
        patch: clipped(secrets.maskValues(patch), LONGEST_PATCH),
      };
    }
  }
  const all = await compose(touched, "newTestsOnOldCode");
  const newTestsOnOldCode = await run(all, { label: "new-tests-on-old-code", commands });
  return {
    testProof: { oldTestsOnNewCode, newTestsOnOldCode },
    testChanges,
    trailer: [hash, ...results].join(" "),
    oldFailure,
    isRecalled: earlierHash === hash,
  };
}

/** A command that names a new test would fail on the old code for that alone, and hide what became of the old ones. */
function withoutNewTests(commands: readonly string[], touched: readonly TouchedTest[]): readonly string[] {
  const old = commands.filter((command) => !touched.some(({ path, isOld }) => !isOld && names(command, path)));
  return old.length > 0 ? old : commands;
}

import type { Evidence, PassOrFail, TestChanges } from "../../contract/result.js";
import { noEvidence } from "../../contract/result.js";
import { digest } from "../../contract/ticket.js";
import { clipped } from "../../contract/wording.js";
import { patchBetween, withoutObjectIds } from "../../git/patch.js";
import { editTree } from "../../git/trees.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import type { Candidate } from "../run-verify.js";
import { type Verifier, verifyHash } from "../verify.js";
import { Mixtures } from "./mixtures.js";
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

/** Each is null if it was not run. */
interface Results extends Pick<Proof, "oldFailure"> {
  oldOnNew: PassOrFail | null;
  newOnOld: PassOrFail | null;
  changedOnOld: PassOrFail | null;
}

/** Makes the work's new code with these tests as they were, or the old code with them as they are now. */
interface Composer {
  onNewCode(tests: readonly TouchedTest[]): Promise<string>;
  onOldCode(tests: readonly TouchedTest[]): Promise<string>;
}

/** What the old tests and the work's own do on each other's code. `candidate` is the work, which has passed `verify`. */
export async function proveTests(
  verifier: Verifier,
  candidate: Candidate,
  work: Work,
  earlier: string | undefined,
): Promise<Proof> {
  const { commit, commands, runtime } = candidate;
  const touched = await touchedTests(runtime.repo.git, work);
  if (touched.length === 0) return { ...noEvidence(), isRecalled: false };

  const hash = digest(JSON.stringify([verifyHash(commands, commit), work.oldTree, touched]), 16);
  const composer = composerFor(runtime, work);
  const recalled = resultsIn(earlier, hash);
  const { oldOnNew, newOnOld, changedOnOld, oldFailure } =
    recalled ?? (await runMixtures(new Mixtures(verifier, candidate), composer, touched, commands));

  let testChanges: TestChanges | null = null;
  if (oldOnNew === "fail") {
    const oldTests = touched.filter(({ isOld }) => isOld);
    const patch = await patchBetween(runtime.repo.git, await composer.onNewCode(oldTests), work.newTree);
    testChanges = {
      kind: changedOnOld === "fail" ? "behaviour-changed" : "tests-weakened",
      files: oldTests.map(({ path }) => path),
      patch: clipped(runtime.secrets.maskValues(withoutObjectIds(patch)), LONGEST_PATCH),
    };
  }
  return {
    testProof: { oldTestsOnNewCode: oldOnNew, newTestsOnOldCode: newOnOld },
    testChanges,
    trailer: [hash, oldOnNew, newOnOld, changedOnOld].map((word) => word ?? "-").join(" "),
    oldFailure,
    isRecalled: recalled !== null,
  };
}

function resultsIn(trailer: string | undefined, hash: string): Results | null {
  const [earlierHash, oldOnNew, newOnOld, changedOnOld] = trailer?.split(" ") ?? [];
  const read = (word?: string): PassOrFail | null => (word === "pass" || word === "fail" ? word : null);
  if (earlierHash !== hash) return null;
  return { oldOnNew: read(oldOnNew), newOnOld: read(newOnOld), changedOnOld: read(changedOnOld) };
}

function composerFor({ repo, scratch }: RepoRuntime, { oldTree, newTree }: Work): Composer {
  const edit = (
    tree: string,
    tests: readonly TouchedTest[],
    side: "oldTestsOnNewCode" | "newTestsOnOldCode",
  ): Promise<string> => {
    const edits = tests.map((test) => ({ path: test.path, file: test[side] }));
    return editTree(repo.git, tree, edits, scratch);
  };
  return {
    onNewCode: (tests) => edit(newTree, tests, "oldTestsOnNewCode"),
    onOldCode: (tests) => edit(oldTree, tests, "newTestsOnOldCode"),
  };
}

async function runMixtures(
  mixtures: Mixtures,
  composer: Composer,
  touched: readonly TouchedTest[],
  commands: readonly string[],
): Promise<Results> {
  const oldTests = touched.filter(({ isOld }) => isOld);
  const oldCommands = withoutNewTests(commands, touched);
  const old =
    oldTests.length > 0
      ? await mixtures.run("old tests on new code", await composer.onNewCode(touched), oldCommands)
      : null;

  const runsTests = (command: string): boolean =>
    command === commands[0] || command === old?.failed || touched.some(({ path }) => names(command, path));
  const newOnOld = await runNewTests(mixtures, await composer.onOldCode(touched), commands, runsTests);
  const results = { oldOnNew: old?.result ?? null, newOnOld, changedOnOld: null, oldFailure: old?.message };
  // If all of the work's tests pass on the old code, its changed ones could fail alone only for want of a new helper.
  if (old?.result !== "fail" || newOnOld === "pass") return results;

  // Only the command that the old tests failed can show that they were replaced by better ones.
  const needed = old.failed ? upTo(oldCommands, old.failed) : oldCommands;
  const changed = await mixtures.run("changed tests on old code", await composer.onOldCode(oldTests), needed);
  return { ...results, changedOnOld: changed.result };
}

/** A ticket's own `verify` often fails on the old code by design, which says nothing of the tests. */
async function runNewTests(
  mixtures: Mixtures,
  tree: string,
  commands: readonly string[],
  runsTests: (command: string) => boolean,
): Promise<PassOrFail> {
  const { result, failed } = await mixtures.run("new tests on old code", tree, commands);
  if (!failed || runsTests(failed) || !(await mixtures.failsOnBase(upTo(commands, failed)))) return result;
  if (failed === commands.at(-1)) return "pass";
  const others = commands.filter((command) => command !== failed);
  return runNewTests(mixtures, tree, others, runsTests);
}

/** With those before it, since one of them may build what it needs. */
function upTo(commands: readonly string[], last: string): readonly string[] {
  return commands.slice(0, commands.indexOf(last) + 1);
}

/** A command that names a new test would fail on the old code for that alone, and hide what became of the old ones. */
function withoutNewTests(commands: readonly string[], touched: readonly TouchedTest[]): readonly string[] {
  const old = commands.filter((command) => !touched.some(({ path, isOld }) => !isOld && names(command, path)));
  return old.length > 0 ? old : commands;
}

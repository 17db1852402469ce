// The test proof finds work that passes `verify` only because it weakened the tests. It runs the old tests on the new
// code, and the new tests on the old code:
//
// - If the old tests pass on the new code, the work has given up nothing that they checked.
// - If they fail, and their new versions fail on the old code, the work has changed behaviour on purpose.
// - If they fail, and their new versions pass on the old code too, the tests were only loosened.
//
// `experiments.ts` has the order of these test runs, and `rules.ts` decides what the results mean for the ticket.

import { isDeepStrictEqual } from "node:util";
import { type CheckEvidence, noEvidence, type TestChanges } from "../../contract/evidence.js";
import { shortSha256 } from "../../contract/ticket.js";
import { truncateText } from "../../contract/wording.js";
import { patchBetween, withoutObjectIds } from "../../git/patch.js";
import { HASH_LENGTH } from "../check.js";
import type { Candidate } from "../run-verify.js";
import { type Verifier, verifyHash } from "../verify.js";
import { type ProofContext, runExperiments } from "./experiments.js";
import { type MixtureRun, Mixtures } from "./mixtures.js";
import { Relations } from "./relations.js";
import { formatResults, parseResults, type Results } from "./results.js";
import { testCommandsOf } from "./test-commands.js";
import { isAdded, readTests, type Work } from "./touched-tests.js";

const MAX_PATCH_LENGTH = 8000;

export interface Proof extends Pick<CheckEvidence, "testProof" | "testChanges"> {
  /** The results as the value of the commit trailer `Offshoot-Proof`, so that a later run need not repeat the proof. */
  trailer?: string;
  /** The old tests' failed run on the new code. Missing if the results came from an earlier run. */
  oldFailure?: MixtureRun;
  /** Whether the diff of the files in `testChanges` looks as if an assertion was removed or a test was skipped. */
  looksLoosened?: boolean;
  /** Whether any test was run. False if there was nothing to prove, or the results came from an earlier run. */
  hasRun: boolean;
}

/**
 * Runs the test proof on work that has passed `verify`.
 * `earlierTrailer` has an earlier run's results, if there are any.
 */
export async function proveTests(
  verifier: Verifier,
  candidate: Candidate,
  work: Work,
  earlierTrailer: string | undefined,
): Promise<Proof> {
  const { git } = candidate.runtime.repo;
  const tests = await readTests(git, work);
  const { touched } = tests;
  const commands = testCommandsOf(work, tests);
  if (touched.length === 0 || commands.length === 0) return { ...noEvidence(), hasRun: false };

  const relations = await Relations.read(git, work, tests);
  const mixtures = new Mixtures(verifier, candidate, work, tests, relations);
  const context = { git, work, tests, relations, mixtures };

  const inputs = [verifyHash(work.verify, candidate.commit), commands, work.oldTree, touched];
  const hash = shortSha256(JSON.stringify(inputs), HASH_LENGTH);
  const earlierResults = parseResults(hash, earlierTrailer, touched);

  let results = earlierResults;
  if (!results) results = await runOrFallBackToVerify(context, commands, candidate);
  if (!results) return { ...noEvidence(), hasRun: false };

  return {
    testProof: { oldTestsOnNewCode: results.oldOnNew, newTestsOnOldCode: results.newOnOld },
    testChanges: await describeChanges(results, context, candidate),
    trailer: formatResults(hash, results, touched),
    oldFailure: results.failure,
    looksLoosened: relations.looksLoosened(results.files),
    hasRun: earlierResults === null,
  };
}

/**
 * Runs the test proof with `commands`. If they fail even on the finished work, they are broken, and their failure on
 * the old code proves nothing. The proof is then repeated with `verify`. Returns null if `verify` is not set.
 */
async function runOrFallBackToVerify(
  context: ProofContext,
  commands: readonly string[],
  { settings, signal }: Candidate,
): Promise<Results | null> {
  const { work, tests, mixtures } = context;
  const results = await runExperiments(context, commands);
  if (mixtures.hasEverPassed || signal.aborted || isDeepStrictEqual(commands, work.verify)) return results;

  const onWork = await mixtures.run("new tests on new code", work.newTree, { commands, files: tests.touched });
  if (onWork.result === "pass") return results;

  const hasVerify = work.verify.length > 0;
  if (work.testCommand) {
    const consequence = hasVerify ? "the test proof ran `verify` in its place" : "the test proof was skipped";
    settings.reporter.warn(`\`test-command\` fails on the work itself, so ${consequence}. ${onWork.message}`);
  }

  if (!hasVerify) return null;
  return runExperiments(context, work.verify);
}

async function describeChanges(
  { kind, files, notJudged }: Results,
  { git, work, mixtures }: ProofContext,
  { runtime }: Candidate,
): Promise<TestChanges | null> {
  if (!kind) return null;

  const withOldTests = await mixtures.newCodeWith(files);
  const patch = await patchBetween(git, withOldTests, work.newTree);
  return {
    kind,
    files: files.map(({ path }) => path),
    areNew: files.every(isAdded),
    notJudged: notJudged.map(({ path }) => path),
    patch: truncateText(runtime.secrets.maskValues(withoutObjectIds(patch)), MAX_PATCH_LENGTH),
  };
}

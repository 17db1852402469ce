import { isDeepStrictEqual } from "node:util";
import { type Evidence, noEvidence, type TestChanges } from "../../contract/result.js";
import { digest } from "../../contract/ticket.js";
import { clipped } from "../../contract/wording.js";
import { patchBetween, withoutObjectIds } from "../../git/patch.js";
import type { Candidate } from "../run-verify.js";
import { type Verifier, verifyHash } from "../verify.js";
import { type Bench, runExperiments } from "./experiments.js";
import { Mixtures } from "./mixtures.js";
import { Relations } from "./relations.js";
import { formatResults, parseResults, type Results } from "./results.js";
import { testCommandsOf } from "./test-commands.js";
import { isAdded, readTests, type Work } from "./touched-tests.js";

const LONGEST_PATCH = 8000;

export interface Proof extends Pick<Evidence, "testProof" | "testChanges"> {
  /** As `Offshoot-Proof`, from which a later run takes the results. */
  trailer?: string;
  /** How the old tests failed on the new code, if they were run now. */
  oldFailure?: string;
  /** Whether the files of `testChanges` read as if a check had been taken out of them. */
  looksLoosened?: boolean;
  /** Whether any test was run now. */
  hasRun: boolean;
}

/** What the old tests and the work's own do on each other's code. `candidate` is the work, which has passed `verify`. */
export async function proveTests(
  verifier: Verifier,
  candidate: Candidate,
  work: Work,
  earlier: string | undefined,
): Promise<Proof> {
  const { git } = candidate.runtime.repo;
  const tests = await readTests(git, work);
  const { touched } = tests;
  const commands = testCommandsOf(work, tests);
  if (touched.length === 0 || commands.length === 0) return { ...noEvidence(), hasRun: false };

  const relations = await Relations.read(git, work, tests);
  const bench = { git, work, tests, relations, mixtures: new Mixtures(verifier, candidate, work, tests, relations) };
  const inputs = [verifyHash(work.verify, candidate.commit), commands, work.oldTree, touched];
  const hash = digest(JSON.stringify(inputs), 16);
  const recalled = parseResults(hash, earlier, touched);
  const results = recalled ?? (await runWithWorkingCommands(bench, commands, candidate));
  if (!results) return { ...noEvidence(), hasRun: false };

  return {
    testProof: { oldTestsOnNewCode: results.oldOnNew, newTestsOnOldCode: results.newOnOld },
    testChanges: await describeChanges(results, bench, candidate),
    trailer: formatResults(hash, results, touched),
    oldFailure: results.failure,
    looksLoosened: relations.looksLoosened(results.files),
    hasRun: recalled === null,
  };
}

/** Commands that fail on every tree would excuse any change, so `verify` takes their place. Null if there is none. */
async function runWithWorkingCommands(
  bench: Bench,
  commands: readonly string[],
  { settings, signal }: Candidate,
): Promise<Results | null> {
  const { work, tests, mixtures } = bench;
  const results = await runExperiments(bench, commands);
  if (mixtures.hasPassed || signal.aborted || isDeepStrictEqual(commands, work.verify)) return results;
  const onWork = await mixtures.run("new tests on new code", work.newTree, { commands, about: tests.touched });
  if (onWork.result === "pass") return results;

  if (work.testCommand) {
    const instead = work.verify.length > 0 ? "ran `verify` in its place" : "was left out";
    settings.reporter.warn(
      `\`test-command\` fails on the work itself, so the test proof ${instead}. ${onWork.message}`,
    );
  }
  return work.verify.length > 0 ? runExperiments(bench, work.verify) : null;
}

async function describeChanges(
  { kind, files, notJudged }: Results,
  { git, work, mixtures }: Bench,
  { runtime }: Candidate,
): Promise<TestChanges | null> {
  if (!kind) return null;
  const patch = await patchBetween(git, await mixtures.newCodeWith(files), work.newTree);
  return {
    kind,
    files: files.map(({ path }) => path),
    areNew: files.every(isAdded),
    notJudged: notJudged.map(({ path }) => path),
    patch: clipped(runtime.secrets.maskValues(withoutObjectIds(patch)), LONGEST_PATCH),
  };
}

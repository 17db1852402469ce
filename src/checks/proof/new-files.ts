// A new file can turn the old tests off, as an empty TestMain does in Go. So they must pass without the new files.

import { posix } from "node:path";
import { type MixtureRun, upTo } from "./mixtures.js";
import type { Blame, Inquiry } from "./old-tests.js";
import { isAdded, type TouchedTest } from "./touched-tests.js";
import { hasName } from "./word-changes.js";

const MOST_RUNS = 3;

/** Without the new tests a project may miss its coverage target, or have no test at all. No old test has failed then. */
const COVERAGE_TOO_LOW = /coverage.*(threshold|not (been )?(met|reached)|fail.under|minimum)|incomplete .*coverage/i;
const NO_TESTS = /No test(s| files) found|no tests ran|find any files to test/i;

export type NewFiles =
  /** The old tests are known to pass without `unneeded`, or to need them only where the work has changed them. */
  { kind: "harmless"; unneeded: TouchedTest[] } | Blame;

export async function judgeNewFiles(inquiry: Inquiry): Promise<NewFiles> {
  const { mixtures, relations, commands, touched } = inquiry;
  let candidates = touched.filter((test) => isAdded(test) && !relations.isResource(test));

  for (let runs = 0; runs < MOST_RUNS; runs++) {
    const removed = relations.restorable(candidates);
    if (removed.length === 0) return { kind: "harmless", unneeded: candidates };
    const tree = await mixtures.newCodeWith(removed);
    const run = await mixtures.run("tests without new files", tree, { commands, about: null });
    if (run.result === "pass") return { kind: "harmless", unneeded: candidates };

    const output = outputOf(run);
    if (run.failed === null || COVERAGE_TOO_LOW.test(output) || NO_TESTS.test(output)) break;
    // An error that names a missing file shows it to be a helper.
    const missed = removed.filter(({ path }) => hasName(output, posix.basename(path)));
    if (missed.length === 0) return blame(inquiry, removed, run);
    candidates = candidates.filter((test) => !missed.includes(test));
  }
  return { kind: "harmless", unneeded: [] };
}

async function blame({ mixtures, commands }: Inquiry, files: TouchedTest[], run: MixtureRun): Promise<NewFiles> {
  const isBaseRed = await mixtures.failsOnBase({ commands: upTo(commands, run.failed), about: null });
  if (!isBaseRed) return { kind: "tests-weakened", files, failure: run.message };
  // The project's tests have passed. A ticket's own command, which comes after them, may be asking for the new file.
  if (run.failed !== commands[0]) return { kind: "harmless", unneeded: [] };
  return { kind: "base-red", files, failure: run.message };
}

/** A failure's message quotes the command before its output. */
function outputOf({ message, failed }: MixtureRun): string {
  return message.replace(`$ ${failed?.trim()}`, "");
}

// Chooses the commands that `hunk-proof` runs.

import type { Git } from "../../git/git.js";
import { pathsOfTree } from "../../git/trees.js";
import { isTestCase } from "../../project/test-files.js";
import { fillFiles, selectFiles, takesFiles, testCommandsOf } from "../proof/test-commands.js";
import type { Tests, Work } from "../proof/touched-tests.js";

export interface TestCommands {
  /** Empty if nothing runs tests. */
  preferred: string[];
  /** `verify` without its linters, for when `test-command` fails on the work itself. */
  fallback: string[];
}

export async function chooseCommands(git: Git, work: Work, tests: Tests): Promise<TestCommands> {
  const ofVerify = testCommandsOf({ ...work, testCommand: null }, tests);
  const { testCommand } = work;
  if (!testCommand) return { preferred: ofVerify, fallback: [] };

  let filled = [testCommand];
  if (takesFiles(testCommand)) filled = await withAllTests(git, testCommand, work, tests);
  if (filled.length === 0) return { preferred: ofVerify, fallback: [] };

  const others = testCommandsOf(work, tests).filter((command) => command !== testCommand);
  return { preferred: [...filled, ...others], fallback: ofVerify };
}

/** `{files}` stands for the unchanged tests too, since any of them may need a hunk. */
async function withAllTests(git: Git, command: string, work: Work, tests: Tests): Promise<string[]> {
  const paths = await pathsOfTree(git, work.newTree);
  const present = paths.filter((path) => tests.kindOf(path) === "test");

  const selection = selectFiles(null, present, tests);
  if (selection.kind === "files") return fillFiles(command, selection, work, tests);

  // No changed test shows which kind of file the command takes. `verify` knows best then, if there is one.
  if (work.verify.length > 0) return [];
  return fillFiles(command, { kind: "files", paths: present.filter(isTestCase) }, work, tests);
}

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Git } from "../../git/git.js";
import { renamesBetween } from "../../git/patch.js";
import { blobIds, type Edit, type Entry, type FileChange, fileAt, readBlobs } from "../../git/trees.js";
import type { Scripts } from "../../project/shell-commands.js";
import { commandRequiresFile, type TestFileClassifier, testFileClassifier } from "../../project/test-files.js";
import { isManifest, mixManifest, scriptsIn } from "./manifests.js";

const RUNS_PACKAGE_SCRIPTS = /\b(npm|pnpm|yarn|bun|node)\b/;
const MANIFEST_IN_SUBFOLDER = /\/(package\.json|pyproject\.toml|go\.mod)$/;

/** A test, test helper or test setting that the work has added, changed or deleted. */
export interface TouchedTest {
  path: string;
  /** False for a test that the work adds. A renamed test counts as old under both its names. */
  isOld: boolean;
  renamedFrom?: string;
  /** The file to put at this path when the old tests are run on the new code. Null means no file. */
  oldTestsOnNewCode: Edit["file"];
  /** The file to put at this path when the new tests are run on the old code. Null means no file. */
  newTestsOnOldCode: Edit["file"];
}

/** Whether the file is new, and is left out when the old tests are run. */
export function isAdded({ isOld, oldTestsOnNewCode }: TouchedTest): boolean {
  return !isOld && oldTestsOnNewCode === null;
}

/** What the test proof needs to know about a ticket's work. */
export interface Work {
  oldTree: string;
  /** False on a person's pull request, where the old code is that person's work and not the base. */
  isOldTreeTheBase: boolean;
  newTree: string;
  changes: readonly FileChange[];
  /** The patterns of the `tests` option, which say which files are tests. */
  globs: readonly string[];
  verify: readonly string[];
  /** The `verify` commands that come from the ticket, and not from the options. */
  ticketVerify: readonly string[];
  testCommand: string | null;
  /** The project's folder, relative to the root of the repository. */
  folder: string;
}

/** What the test proof needs to know about the project's tests. */
export interface Tests extends Pick<TestFileClassifier, "kindOf"> {
  touched: TouchedTest[];
  /** The scripts in the project's package.json, before and after the work. */
  scripts: { before: Scripts; after: Scripts };
}

export async function readTests(git: Git, work: Work): Promise<Tests> {
  const commands = [...work.verify];
  if (work.testCommand) commands.push(work.testCommand);

  const usesScripts = commands.some((command) => RUNS_PACKAGE_SCRIPTS.test(command));
  const readScripts = async (tree: string): Promise<Scripts> => {
    if (!usesScripts) return {};
    const json = await fileAt(git, tree, posix.join(work.folder, "package.json"));
    return scriptsIn(json?.toString() ?? "");
  };
  const [before, after] = await Promise.all([readScripts(work.oldTree), readScripts(work.newTree)]);

  const kinds = testFileClassifier(work.globs, commands, [before, after], work.folder);
  const touched = await findTouchedTests(git, work, kinds);
  return { kindOf: kinds.kindOf, scripts: { before, after }, touched };
}

async function findTouchedTests(
  git: Git,
  work: Work,
  { kindOf, isExcluded }: TestFileClassifier,
): Promise<TouchedTest[]> {
  const renames = await findRenamedTests(git, work, (path) => kindOf(path) !== null);
  const newManifests = await findNewPackages(git, work);

  const touched: TouchedTest[] = [];
  for (const change of work.changes) {
    const { path } = change;
    const kind = kindOf(path);
    const source = renames.get(path);
    const isInNewPackage = !source && newManifests.some((manifest) => isInPackage(manifest, path));

    if (kind || source) {
      touched.push(touchedTestOf(change, work, { source, isInNewPackage, isRunnerSettings: kind === "runner" }));
    } else if (isManifest(path) && !isExcluded(path) && !isInNewPackage) {
      const manifest = await touchedManifestOf(git, change);
      if (manifest) touched.push(manifest);
    }
  }

  // A new package's tests would not run on the old code without the package's manifest.
  const needed = newManifests.filter((manifest) => touched.some(({ path }) => isInPackage(manifest, path)));
  for (const { path, after } of needed) {
    touched.push({ path, isOld: false, oldTestsOnNewCode: after, newTestsOnOldCode: after });
  }
  return touched;
}

interface TestFileFacts {
  /** If the file is a renamed test, the change that removed its old path. */
  source: FileChange | undefined;
  isInNewPackage: boolean;
  isRunnerSettings: boolean;
}

function touchedTestOf({ path, before, after }: FileChange, { verify }: Work, facts: TestFileFacts): TouchedTest {
  const { source, isInNewPackage, isRunnerSettings } = facts;

  // New settings for the test runner count as a change to the old tests, since they can turn those tests off.
  let isOld = source !== undefined || isRunnerSettings;
  if (before) isOld = !isDeepStrictEqual(before, after);

  // When the old tests are run, new test files are normally removed. A new file stays if a `verify` command names it,
  // or if it is in a new package, since a test runner fails on a package without tests.
  const isAskedFor = !before && verify.some((command) => commandRequiresFile(command, path));
  let oldTestsOnNewCode = before;
  if (isAskedFor || isInNewPackage) oldTestsOnNewCode = source?.before ?? after;

  // The order of these keys is part of the hash in the `Offshoot-Proof` trailer.
  return {
    path,
    isOld: isOld && !isInNewPackage,
    renamedFrom: source?.path,
    oldTestsOnNewCode,
    newTestsOnOldCode: after,
  };
}

function isInPackage(manifest: FileChange, path: string): boolean {
  return path.startsWith(`${posix.dirname(manifest.path)}/`);
}

/** Finds the manifests of the packages whose whole folder is new. */
async function findNewPackages(git: Git, { changes, oldTree }: Work): Promise<FileChange[]> {
  const added = changes.filter(({ path, before }) => !before && MANIFEST_IN_SUBFOLDER.test(path));
  const oldFolders = await Promise.all(
    added.map(({ path }) => git.run(["ls-tree", oldTree, "--", posix.dirname(path)])),
  );
  return added.filter((_, index) => !oldFolders[index]);
}

/** Maps the new path of each renamed test to the change that removed its old path. */
async function findRenamedTests(
  git: Git,
  { changes, oldTree, newTree }: Work,
  isTest: (path: string) => boolean,
): Promise<Map<string, FileChange>> {
  const renamedTests = new Map<string, FileChange>();
  const removed = changes.filter(({ path, after }) => !after && isTest(path));
  if (removed.length === 0) return renamedTests;

  const renames = await renamesBetween(git, oldTree, newTree);
  const addedPaths = new Set(changes.filter(({ before }) => !before).map(({ path }) => path));
  for (const change of removed) {
    const newPath = renames.get(change.path) ?? guessNewPath(change.path, renames, addedPaths);
    if (newPath) renamedTests.set(newPath, change);
  }
  return renamedTests;
}

/**
 * Finds a test that was renamed along with its module, as tax.test.js becomes vat.test.js when tax.js becomes vat.js.
 * A short test may change too much in such a rename for git to detect it.
 */
function guessNewPath(
  oldPath: string,
  renames: ReadonlyMap<string, string>,
  addedPaths: ReadonlySet<string>,
): string | undefined {
  for (const [from, to] of renames) {
    const newName = posix.basename(oldPath).replace(posix.parse(from).name, () => posix.parse(to).name);
    const guess = posix.join(posix.dirname(oldPath), newName);
    if (addedPaths.has(guess)) return guess;
  }
  return undefined;
}

/** Returns null if the work has not changed the test settings in this manifest. */
async function touchedManifestOf(git: Git, { path, before, after }: FileChange): Promise<TouchedTest | null> {
  const blobs = await readBlobs(git, blobIds([before, after]));
  const textOf = (entry: Entry | null): string => blobs.get(entry?.id ?? "")?.toString() ?? "";
  const mixed = mixManifest(path, textOf(before), textOf(after));
  if (!mixed) return null;

  const mode = (after ?? before)?.mode ?? "";
  const fileOf = (text: string): Edit["file"] => {
    if (!text) return null;
    return { mode, content: Buffer.from(text) };
  };
  return {
    path,
    isOld: true,
    oldTestsOnNewCode: fileOf(mixed.oldTestsOnNewCode),
    newTestsOnOldCode: fileOf(mixed.newTestsOnOldCode),
  };
}

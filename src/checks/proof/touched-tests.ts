import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Git } from "../../git/git.js";
import { renamesBetween } from "../../git/patch.js";
import { blobIds, type Edit, type FileChange, fileAt, readBlobs } from "../../git/trees.js";
import type { Scripts } from "../../project/shell-commands.js";
import { asksFor, type TestKinds, testKinds } from "../../project/test-files.js";
import { isManifest, mix, scriptsIn } from "./manifests.js";

/** A test that the work has touched, and what its path holds in each mixture of tests and code. */
export interface TouchedTest {
  path: string;
  /** False for a test that the work adds. A renamed test is old under both its names. */
  isOld: boolean;
  renamedFrom?: string;
  oldTestsOnNewCode: Edit["file"];
  newTestsOnOldCode: Edit["file"];
}

/** Whether it is a new file that the old tests are run without. */
export function isAdded({ isOld, oldTestsOnNewCode }: TouchedTest): boolean {
  return !isOld && oldTestsOnNewCode === null;
}

export interface Work {
  oldTree: string;
  /** False on a person's pull request, where the old code is that person's. */
  isOldTreeTheBase: boolean;
  newTree: string;
  changes: readonly FileChange[];
  /** The `tests` option. */
  globs: readonly string[];
  verify: readonly string[];
  /** Those of `verify` that are the ticket's own. */
  ticketVerify: readonly string[];
  testCommand: string | null;
  /** The project's folder, from the top. */
  folder: string;
}

/** The project's tests, as far as the proof needs to know them. */
export interface Tests extends Pick<TestKinds, "kindOf"> {
  touched: TouchedTest[];
  /** Those of the project's package.json, before and after the work. */
  scripts: { before: Scripts; after: Scripts };
}

export async function readTests(git: Git, work: Work): Promise<Tests> {
  const commands = work.testCommand ? [...work.verify, work.testCommand] : work.verify;
  const usesScripts = commands.some((command) => /\b(npm|pnpm|yarn|bun|node)\b/.test(command));
  const scriptsOf = async (tree: string): Promise<Scripts> => {
    if (!usesScripts) return {};
    const json = await fileAt(git, tree, posix.join(work.folder, "package.json"));
    return scriptsIn(json?.toString() ?? "");
  };
  const [before, after] = await Promise.all([scriptsOf(work.oldTree), scriptsOf(work.newTree)]);
  const kinds = testKinds(work.globs, commands, [before, after], work.folder);
  return { kindOf: kinds.kindOf, scripts: { before, after }, touched: await touchedTests(git, work, kinds) };
}

async function touchedTests(git: Git, work: Work, { kindOf, isLifted }: TestKinds): Promise<TouchedTest[]> {
  const { changes, verify } = work;
  const sources = await renamedTests(git, work, (path) => kindOf(path) !== null);
  const manifests = await newPackages(git, work);

  const touched: TouchedTest[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const [kind, source] = [kindOf(path), sources.get(path)];
    const isInNewPackage = !source && manifests.some((manifest) => isBeside(manifest, path));
    if (!kind && !source) {
      if (isManifest(path) && !isLifted(path) && !isInNewPackage) touched.push(...(await touchedManifest(git, change)));
      continue;
    }
    // An old test goes back to its old name, which the runner knew, unless `verify` asks for the new one.
    const isAskedFor = !before && verify.some((command) => asksFor(command, path));
    const isOld = before ? !isDeepStrictEqual(before, after) : source !== undefined || kind === "runner";
    touched.push({
      path,
      isOld: isOld && !isInNewPackage,
      renamedFrom: source?.path,
      // A runner fails on a package that has no tests.
      oldTestsOnNewCode: isAskedFor || isInNewPackage ? (source?.before ?? after) : before,
      newTestsOnOldCode: after,
    });
  }
  // Without its manifest, a new package's tests would not run on the old code.
  const needed = manifests.filter((manifest) => touched.some(({ path }) => isBeside(manifest, path)));
  for (const { path, after } of needed)
    touched.push({ path, isOld: false, oldTestsOnNewCode: after, newTestsOnOldCode: after });
  return touched;
}

const isBeside = (manifest: FileChange, path: string): boolean => path.startsWith(`${posix.dirname(manifest.path)}/`);

/** The manifests of the packages whose whole folder is new. */
async function newPackages(git: Git, { changes, oldTree }: Work): Promise<FileChange[]> {
  const added = changes.filter(
    ({ path, before }) => !before && /\/(package\.json|pyproject\.toml|go\.mod)$/.test(path),
  );
  const found = await Promise.all(added.map(({ path }) => git.run(["ls-tree", oldTree, "--", posix.dirname(path)])));
  return added.filter((_, index) => !found[index]);
}

/** The change that removed each renamed test, by its new path. */
async function renamedTests(
  git: Git,
  { changes, oldTree, newTree }: Work,
  isTest: (path: string) => boolean,
): Promise<Map<string, FileChange>> {
  const removed = changes.filter(({ path, after }) => !after && isTest(path));
  if (removed.length === 0) return new Map();
  const renames = await renamesBetween(git, oldTree, newTree);
  const added = new Set(changes.flatMap(({ path, before }) => (before ? [] : path)));
  // A short test that follows its module's new name may change too much for git to see a rename.
  const likeItsModule = (path: string): string | undefined =>
    [...renames]
      .map(([from, to]) => [posix.parse(from).name, posix.parse(to).name] as const)
      .map(([from, to]) =>
        posix.join(
          posix.dirname(path),
          posix.basename(path).replace(from, () => to),
        ),
      )
      .find((guess) => added.has(guess));
  return new Map(
    removed.flatMap((change) => {
      const path = renames.get(change.path) ?? likeItsModule(change.path);
      return path ? [[path, change] as const] : [];
    }),
  );
}

async function touchedManifest(git: Git, { path, before, after }: FileChange): Promise<TouchedTest[]> {
  const blobs = await readBlobs(git, blobIds([before, after]));
  const [oldText = "", newText = ""] = [before, after].map((entry) => blobs.get(entry?.id ?? "")?.toString());
  const mixed = mix(path, oldText, newText);
  if (!mixed) return [];
  const file = (text: string): Edit["file"] =>
    text ? { mode: (after ?? before)?.mode ?? "", content: Buffer.from(text) } : null;
  return [
    {
      path,
      isOld: true,
      oldTestsOnNewCode: file(mixed.oldTestsOnNewCode),
      newTestsOnOldCode: file(mixed.newTestsOnOldCode),
    },
  ];
}

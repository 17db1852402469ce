import type { Git } from "../../git/git.js";
import { renamesBetween } from "../../git/patch.js";
import { blobIds, type Change, type Edit, fileAt, readBlobs } from "../../git/trees.js";
import { isManifest, mix, scriptsIn } from "./manifests.js";
import { names, testKinds } from "./test-files.js";

/** A test that the work has touched, and what its path holds in each mixture of tests and code. */
export interface TouchedTest {
  path: string;
  /** False for a test that the work adds. A renamed test is old under both its names. */
  isOld: boolean;
  oldTestsOnNewCode: Edit["file"];
  newTestsOnOldCode: Edit["file"];
}

export interface Work {
  oldTree: string;
  newTree: string;
  changes: readonly Change[];
  /** The `tests` option. */
  globs: readonly string[];
  verify: readonly string[];
}

export async function touchedTests(
  git: Git,
  { oldTree, newTree, changes, globs, verify }: Work,
): Promise<TouchedTest[]> {
  const usesScripts = verify.some((command) => /\b(npm|pnpm|yarn|bun|node)\b/.test(command));
  const packages = usesScripts
    ? await Promise.all([oldTree, newTree].map((tree) => fileAt(git, tree, "package.json")))
    : [null];
  const { kindOf, isLifted } = testKinds(
    globs,
    verify,
    packages.map((json) => scriptsIn(json?.toString() ?? "")),
  );

  const losesTest = changes.some(({ path, after }) => !after && kindOf(path));
  const renames = losesTest ? await renamesBetween(git, oldTree, newTree) : new Map<string, string>();
  const renamedFrom = new Map(
    changes.flatMap((change) => (kindOf(change.path) ? [[renames.get(change.path), change]] : [])),
  );

  const touched: TouchedTest[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const [kind, source] = [kindOf(path), renamedFrom.get(path)];
    if (!kind && !source) {
      if (isManifest(path) && !isLifted(path)) touched.push(...(await touchedManifest(git, change)));
      continue;
    }
    // An old test goes back to its old name, which the runner knew, unless `verify` asks for the new one.
    const isAskedFor = !before && verify.some((command) => names(command, path));
    touched.push({
      path,
      isOld: before !== null || source !== undefined || kind === "runner",
      oldTestsOnNewCode: isAskedFor ? (source?.before ?? after) : before,
      newTestsOnOldCode: after,
    });
  }
  return touched;
}

async function touchedManifest(git: Git, { path, before, after }: Change): Promise<TouchedTest[]> {
  const blobs = await readBlobs(git, blobIds([before, after]));
  const [oldText = "", newText = ""] = [before, after].map((entry) => blobs.get(entry?.id ?? "")?.toString());
  const mixed = mix(path, oldText, newText);
  if (!mixed) return [];
  const file = (text: string): Edit["file"] => ({ mode: (after ?? before)?.mode ?? "", content: Buffer.from(text) });
  return [
    {
      path,
      isOld: true,
      oldTestsOnNewCode: file(mixed.oldTestsOnNewCode),
      newTestsOnOldCode: file(mixed.newTestsOnOldCode),
    },
  ];
}

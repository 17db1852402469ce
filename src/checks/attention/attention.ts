// Finds what a reviewer should know of a diff. It only reads the diff, and fails nothing.

import type { CheckEvidence } from "../../contract/evidence.js";
import type { CommittedChange } from "../change.js";
import type { CheckTools } from "../check.js";
import { findChangedOldTests } from "./changed-tests.js";
import { isDependencyManifest } from "./manifest-names.js";

type Attention = Pick<CheckEvidence, "changedOldTests" | "newDependencies" | "deletedFiles" | "cautions">;

export async function findAttention(
  change: CommittedChange,
  { spec, runtime }: Pick<CheckTools, "spec" | "runtime">,
): Promise<Attention> {
  const { git } = runtime.repo;
  const changes = await change.changesByAgent();
  const found = {
    changedOldTests: await findChangedOldTests(git, changes, spec.tests),
    deletedFiles: changes.filter(({ after }) => !after).map(({ path }) => path),
  };

  const manifests = changes.filter(({ path }) => isDependencyManifest(path));
  if (manifests.length === 0) return { ...found, newDependencies: [], cautions: [] };

  // The parsers are loaded only now, since most tickets change no manifest.
  const { findNewDependencies } = await import("./new-dependencies.js");
  return { ...found, ...(await findNewDependencies(git, manifests)) };
}

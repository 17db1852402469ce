import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Git, joinTerminated } from "../../git/git.js";
import { type Mount, pathInSandbox, type Sandbox, type SandboxSpec } from "../../sandbox/sandbox.js";

// Like `git fetch`, an import stores fewer objects than this as loose files, so that small packs do not pile up.
const MIN_OBJECTS_FOR_PACK = 100;

interface ObjectsToImport {
  /** The commits or trees to import, with all that they refer to. */
  wanted: readonly string[];
  /** The commits or trees that the receiving repository already has. */
  known: readonly string[];
  /**
   * True if the objects may include a new version of a file that git validates, such as `.gitmodules`. They are then
   * imported as one pack, which git accepts or rejects as a whole. `git unpack-objects` would store a dangerous file
   * before rejecting it, and a second try would then succeed.
   */
  hasGitFiles?: boolean;
}

/**
 * Describes a sandbox for running git on files that an agent could write. It has no network, and the files are
 * read-only.
 */
export function gitSandboxSpec(folder: Mount, gitDir: Mount, mounts: readonly Mount[], home: string): SandboxSpec {
  const readOnly = { ...folder, writable: false };
  return { folder: readOnly, home, mounts: [gitDir, ...mounts], env: {}, hosts: null, isForGit: true };
}

/** Returns a `Git` whose commands run in a sandbox, so that an agent's git config cannot run programs on the host. */
export function confinedGit(sandbox: Sandbox, spec: SandboxSpec, launch = sandbox.launcher(spec)): Git {
  const gitDir = spec.mounts[0] ?? spec.folder;
  return new Git(launch, {
    GIT_DIR: pathInSandbox(sandbox, gitDir),
    GIT_WORK_TREE: pathInSandbox(sandbox, spec.folder),
    GIT_CONFIG_NOSYSTEM: "1",
  });
}

/**
 * Copies objects out of a sandbox. The git inside packs them, and the git outside reads only that pack, with strict
 * checks.
 */
export async function importObjects(from: Git, into: Git, objects: ObjectsToImport, scratch: string): Promise<void> {
  const pack = join(scratch, "transfer.pack");
  const revisions = [...objects.wanted, ...objects.known.map((id) => `^${id}`)];
  await from.run(["pack-objects", "--revs", "--local", "--quiet", "--stdout"], {
    input: joinTerminated(revisions, "\n"),
    output: createWriteStream(pack),
  });

  const count = Number.parseInt(await readEntryCount(pack), 16);
  if (count > 0) {
    const storesLoose = count < MIN_OBJECTS_FOR_PACK && !objects.hasGitFiles;
    const command = storesLoose ? ["unpack-objects", "-q"] : ["index-pack", "--stdin"];
    await into.run([...command, "--strict"], { input: createReadStream(pack) });
  }
  await rm(pack);
}

/** Reads the number of entries in a pack or an index file, as hex digits. Both formats have it in bytes 8 to 11. */
export function readEntryCount(file: string): Promise<string> {
  return text(createReadStream(file, { start: 8, end: 11, encoding: "hex" }));
}

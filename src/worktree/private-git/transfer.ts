import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Git, terminated } from "../../git/git.js";
import { type Mount, type Sandbox, type SandboxSpec, seenAt } from "../../sandbox/sandbox.js";

/** For git on files that an agent has had: confined, with no network, and unable to change them. */
export function gitSandboxSpec(folder: Mount, gitDir: Mount, mounts: readonly Mount[], home: string): SandboxSpec {
  const readOnly = { ...folder, writable: false };
  return { folder: readOnly, home, mounts: [gitDir, ...mounts], env: {}, hosts: null, isForGit: true };
}

export function confinedGit(sandbox: Sandbox, spec: SandboxSpec, launch = sandbox.launcher(spec)): Git {
  const [gitDir = spec.folder] = spec.mounts;
  return new Git(launch, {
    GIT_DIR: seenAt(sandbox, gitDir),
    GIT_WORK_TREE: seenAt(sandbox, spec.folder),
    GIT_CONFIG_NOSYSTEM: "1",
  });
}

// As in git's own fetch: a few objects are stored loose, so that small packs do not pile up.
const FEWEST_TO_KEEP_PACKED = 100;

interface Objects {
  wanted: readonly string[];
  known: readonly string[];
  /** Set if a file such as `.gitmodules` may be new. Loose objects are stored before git checks one, and would pass next time. */
  hasGitFiles?: boolean;
}

/** Packs new objects inside, and reads only those bytes outside, with every check that git has. */
export async function importObjects(from: Git, into: Git, objects: Objects, scratch: string): Promise<void> {
  const pack = join(scratch, "transfer.pack");
  const input = terminated([...objects.wanted, ...objects.known.map((id) => `^${id}`)], "\n");
  await from.run(["pack-objects", "--revs", "--local", "--quiet", "--stdout"], {
    input,
    output: createWriteStream(pack),
  });
  const count = Number.parseInt(await text(createReadStream(pack, { start: 8, end: 11, encoding: "hex" })), 16);
  const receive =
    count < FEWEST_TO_KEEP_PACKED && !objects.hasGitFiles ? ["unpack-objects", "-q"] : ["index-pack", "--stdin"];
  if (count > 0) await into.run([...receive, "--strict"], { input: createReadStream(pack) });
  await rm(pack);
}

import { readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import { isWithin, namesIn } from "../system/files.js";
import type { Git } from "./git.js";
import { blobSizes, type Entry, readBlobs, SYMLINK_MODE } from "./trees.js";

export interface ProjectFile {
  content: Buffer;
  isExecutable: boolean;
}

/** Every file below a folder, by its path from there. A link is followed only if it stays in the project. */
export type ReadFolder = (folder: string) => Promise<Map<string, ProjectFile>>;

// Links can form a ring.
const DEEPEST = 12;
const NOT_OWN = /(^|\/)(\.git|node_modules|\.venv|__pycache__)(\/|$)/;

function sizeGuard(folder: string): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > LIMITS.skills.bytes) {
      throw new UsageError(`${folder} is over the limit of ${LIMITS.skills.name}. Move the large files elsewhere.`);
    }
  };
}

/** As the files are now, committed or not. */
export function foldersOnDisk(root: string): ReadFolder {
  return async (folder) => {
    const files = new Map<string, ProjectFile>();
    const count = sizeGuard(join(root, folder));
    const read = async (path: string, depth: number): Promise<void> => {
      const real = await realpath(join(root, folder, path)).catch(() => null);
      if (!real || !isWithin(root, real) || depth > DEEPEST || NOT_OWN.test(path)) return;
      const entry = await stat(real);
      if (entry.isDirectory()) {
        for (const name of (await namesIn(real)).sort()) await read(path ? `${path}/${name}` : name, depth + 1);
      } else if (entry.isFile()) {
        count(entry.size);
        files.set(path, { content: await readFile(real), isExecutable: (entry.mode & 0o100) !== 0 });
      }
    };
    await read("", 0);
    return files;
  };
}

export function foldersAt(git: Git, commit: string): ReadFolder {
  return async (folder) => {
    const entries: { path: string; id: string; mode: string }[] = [];
    const list = async (path: string): Promise<void> => {
      const input = `${commit}:${[folder, path].filter(Boolean).join("/")}\n`;
      const [id = "", type] = (await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input })).split(" ");
      if (type === "blob") entries.push({ path, id, mode: "100755" });
      if (type !== "tree" || path.split("/").length > DEEPEST) return;
      for (const line of await git.fields(["ls-tree", "-r", "-z", id])) {
        const [, mode = "", blob, name = ""] = /^(\d+) blob (\w+)\t(.+)$/.exec(line) ?? [];
        const inner = path ? `${path}/${name}` : name;
        if (!blob || NOT_OWN.test(inner)) continue;
        if (mode === SYMLINK_MODE) await list(inner);
        else entries.push({ path: inner, id: blob, mode });
      }
    };
    await list("");
    const ids = entries.map(({ id }) => id);
    (await blobSizes(git, ids)).forEach(sizeGuard(folder));
    const blobs = await readBlobs(git, ids);
    const fileOf = ({ id, mode }: Entry): ProjectFile => ({
      content: blobs.get(id) as Buffer,
      isExecutable: mode === "100755",
    });
    return new Map(entries.map((entry) => [entry.path, fileOf(entry)]));
  };
}

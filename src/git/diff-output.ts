// Makes a diff for a person to read or to apply, and reads the settings with which git would show it.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import type { Git } from "./git.js";
import { gitWithRemoteAccess } from "./remote/online.js";
import { gitIn, type Repo } from "./repository.js";

export type DiffFormat = "patch" | "stat" | "name-only";

export interface DiffRequest {
  from: string;
  to: string;
  format: DiffFormat;
  /** Git's pathspecs. With none, the whole diff is shown. */
  paths: readonly string[];
  /** The folder that `paths` start from, relative to the top of the checkout. */
  folder: string;
  /** The width of the terminal. Without one, a patch also has the content of binary files, which `git apply` needs. */
  columns?: number;
  hasColor?: boolean;
}

const DIFF_TREE = ["diff-tree", "-r", "--find-renames", "--ignore-submodules=none", "--no-ext-diff", "--no-textconv"];
const TEMPORARY_OBJECTS = "objects";
const WHOLE_TREE = ":/";
const FALSE_IN_CONFIG = /^(false|no|off|0|)$/i;
const TRUE_IN_CONFIG = /^(true|yes|on|1)$/i;

/** Returns a copy of `repo` whose git reads the repository's objects, but stores new ones in the folder `temp`. */
export async function withTemporaryObjects(repo: Repo, temp: string): Promise<Repo> {
  const objects = join(temp, TEMPORARY_OBJECTS);
  await mkdir(objects);

  const env = { GIT_OBJECT_DIRECTORY: objects, ...alsoReading(join(repo.commonDir, "objects")) };
  return { ...repo, git: repo.git.with({ env }) };
}

/** The path is quoted, since git would split it at a colon. */
function alsoReading(objects: string): Env {
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
}

/** Returns git's output. `temp` is the folder that `withTemporaryObjects` was given. */
export async function diffOutput(repo: Repo, request: DiffRequest, temp: string): Promise<Buffer> {
  const { from, to, paths, folder, hasColor } = request;
  const git = await gitWithoutAttributes(repo, temp, folder);

  const color = hasColor ? "--color=always" : "--no-color";
  const pathspecs = paths.length > 0 ? paths : [WHOLE_TREE];
  const args = [...DIFF_TREE, formatFlag(request), color, from, to, "--", ...pathspecs];
  const { code, stdout, stderr } = await git.tryRun(args, { env: { GIT_LITERAL_PATHSPECS: "0" } });
  if (code === 0) return stdout;

  const message = `git could not make the diff: ${stderr.replace(/^fatal: /, "")}`;
  throw paths.length > 0 ? new UsageError(message) : new Error(message);
}

function formatFlag({ format, columns }: DiffRequest): string {
  switch (format) {
    case "patch":
      return columns ? "--patch" : "--binary";
    case "stat":
      return columns ? `--stat=${columns}` : "--stat";
    case "name-only":
      return "--name-only";
  }
}

/**
 * Returns a `Git` whose checkout and index are empty, so that it finds no .gitattributes. One that an agent wrote, and
 * that has landed, could otherwise hide a file's lines with `-diff`.
 */
async function gitWithoutAttributes(repo: Repo, temp: string, folder: string): Promise<Git> {
  const top = join(temp, "empty");
  const path = join(top, folder);
  await mkdir(path, { recursive: true });

  const env = {
    GIT_WORK_TREE: top,
    GIT_INDEX_FILE: join(temp, "no-index"),
    ...alsoReading(join(temp, TEMPORARY_OBJECTS)),
  };
  return gitWithRemoteAccess(repo, gitIn(repo, { path, gitDir: repo.gitDir }).with({ env }));
}

/** Whether `git diff` would use colour at a terminal. */
export async function wantsColor({ git, host }: Repo): Promise<boolean> {
  if (host.env.NO_COLOR) return false;
  return (await git.run(["config", "--get-colorbool", "color.diff", "true"])) === "true";
}

/** Returns the shell command through which `git diff` would page its output, or null if it would use none. */
export async function diffPager({ git, config }: Repo): Promise<string | null> {
  // The setting `pager.diff` is either a switch or a command.
  const setting = config.get("pager.diff") ?? "true";
  if (FALSE_IN_CONFIG.test(setting)) return null;

  const overrides = TRUE_IN_CONFIG.test(setting) ? [] : [["core.pager", setting] as const];
  const pager = await git.run(["var", "GIT_PAGER"], { config: overrides });
  return pager === "cat" ? null : pager;
}

import { isAbsolute, relative, resolve } from "node:path";
import { UsageError } from "../../../contract/errors.js";
import { formatList } from "../../../contract/wording.js";
import {
  type DiffFormat,
  type DiffRequest,
  diffOutput,
  diffPager,
  wantsColor,
  withTemporaryObjects,
} from "../../../git/diff-output.js";
import type { Repo } from "../../../git/repository.js";
import { diffForTerminal } from "../../../report/terminal/diff.js";
import { isWithin, realPathOf } from "../../../system/files.js";
import { tempFolder } from "../../../system/scratch.js";
import { scratchDirOf } from "../../../system/state-folders.js";
import { listCheckouts } from "../../../worktree/registry.js";
import { createWarner, showNotice } from "../../caller.js";
import type { Project } from "../../project.js";
import { openOwnProject, type SteerRequest } from "../reopen.js";
import { findChange } from "./find-change.js";
import type { Remark } from "./own-change.js";

interface DiffQuery {
  id: string;
  paths: readonly string[];
  format: DiffFormat;
  /** Null if the output goes to a pipe or a file. */
  terminal: { columns: number } | null;
}

export interface PagedOutput {
  content: string | Buffer;
  /** The shell command of the pager, which is to run in the folder `cwd`. */
  pager: string | null;
  cwd: string;
}

/** Runs `offshoot diff`. It takes no lock and moves no ref, so it is safe beside a run. */
export async function diffCommand(
  query: DiffQuery,
  request: SteerRequest,
  print: (output: PagedOutput) => Promise<void>,
): Promise<void> {
  const { caller } = request;
  const project = await openOwnProject(request);
  const { repo } = project;

  const { content, remarks } = await makeDiff(project, query, request);
  caller.signal.throwIfAborted();

  if (content.length > 0) {
    const pager = query.terminal ? await diffPager(repo) : null;
    await print({ content, pager, cwd: repo.path });
  }

  // The remarks come last, since a long diff would push them off the screen.
  const warn = createWarner(caller);
  for (const { kind, message } of remarks) {
    if (kind === "warning") warn(message);
    else showNotice(caller, message);
  }
}

async function makeDiff(
  { repo: realRepo, options }: Project,
  query: DiffQuery,
  request: SteerRequest,
): Promise<{ content: string | Buffer; remarks: Remark[] }> {
  const { id, format, terminal } = query;
  const location = await locatePaths({ repo: realRepo, options }, query.paths);

  await using temp = await tempFolder(scratchDirOf(options, realRepo.host));
  const repo = await withTemporaryObjects(realRepo, temp.path);

  const { range, remarks } = await findChange({ repo, options }, id, request);
  if (!range) return { content: "", remarks };

  const diff = { ...range, ...location, format, columns: terminal?.columns };
  const content = terminal ? await textForTerminal(repo, diff, temp.path) : await diffOutput(repo, diff, temp.path);
  if (content.length > 0) return { content, remarks };

  const where = query.paths.length > 0 ? ` in ${formatList(query.paths)}` : "";
  return { content, remarks: [...remarks, { kind: "notice", message: `${id} changes nothing${where}.` }] };
}

async function textForTerminal(repo: Repo, diff: DiffRequest, temp: string): Promise<string> {
  const plain = await diffOutput(repo, diff, temp);

  let colored = plain;
  if (await wantsColor(repo)) colored = await diffOutput(repo, { ...diff, hasColor: true }, temp);
  return diffForTerminal(plain.toString(), colored.toString());
}

/** As in git, paths start from the folder in which the command is typed. That may be in a ticket's worktree. */
async function locatePaths(
  { repo, options }: Project,
  paths: readonly string[],
): Promise<Pick<DiffRequest, "folder" | "paths">> {
  if (paths.length === 0) return { folder: "", paths };

  const typedIn = await realPathOf(resolve(repo.host.cwd, options.repo));
  const checkouts = (await listCheckouts(repo)).filter(({ path }) => isWithin(path, typedIn));
  const [innermost = repo] = checkouts.sort((a, b) => b.path.length - a.path.length);

  const asRelative = (path: string): string => {
    const absolute = resolve(typedIn, path);
    if (!isWithin(innermost.path, absolute)) throw new UsageError(`${path} is outside the repository. Check the path.`);
    return isAbsolute(path) ? relative(typedIn, path) || "." : path;
  };
  return { folder: relative(innermost.path, typedIn), paths: paths.map(asRelative) };
}

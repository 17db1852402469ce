import { join, relative, sep } from "node:path";
import { editTree, fileEntryAt, readBlobs } from "../git/trees.js";
import type { Job } from "../pipeline/result.js";
import { isWithin } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { withStatus } from "../tickets/files/mark.js";

function pathOf({ ticket: { file }, run: { repo } }: Job): string | null {
  return file && isWithin(repo.path, file) ? relative(repo.path, file).replaceAll(sep, "/") : null;
}

/** The ticket's file, by its path in the repository, if the base has it. */
export async function pathInRepository(job: Job): Promise<string | null> {
  const path = pathOf(job);
  return path && (await fileEntryAt(job.run.repo.git, job.base.commit, path)) ? path : null;
}

/** The ticket's file, by its path in the repository, if `mark` is to change it. */
export function pathToMark(job: Job): string | null {
  return job.run.options.mark ? pathOf(job) : null;
}

/** The tree with the ticket's status set as `mark` asks. It is the same tree if there is nothing to set. */
export async function marked(job: Job, tree: string): Promise<string> {
  const { repo, options, scratch } = job.run;
  if (!options.mark || !job.ticket.file) return tree;
  const path = pathToMark(job);
  const entry = path ? await fileEntryAt(repo.git, tree, path) : null;
  const before = entry && (await readBlobs(repo.git, [entry.id])).get(entry.id);
  const content = before && withStatus(before, options.mark);
  if (!path || !entry || !content) {
    const why = entry
      ? "its status cannot be set without changing more"
      : "it is not a committed file of the repository";
    job.warn(`${job.ticket.source} is not marked ${options.mark}: ${why}.`);
    return tree;
  }
  if (content.equals(before)) return tree;
  await using temp = await tempFolder(scratch);
  return await editTree(repo.git, tree, [{ path, file: { mode: entry.mode, content } }], join(temp.path, "index"));
}

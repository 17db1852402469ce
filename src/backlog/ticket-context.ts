import { realpath, stat } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { UsageError, type Warn } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { Ticket } from "../contract/ticket.js";
import { fenced } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import { isWithin } from "../system/files.js";
import { decodeText, readTextFile } from "../system/text-file.js";

/** The ticket, with all that its agent is told of where it is kept and of the documents that go with it. */
export async function withContext(ticket: Ticket, repo: Repo, base: string, warn: Warn): Promise<Ticket> {
  const { sharedFile, contextFiles = [], file } = ticket;
  if (!file || (!sharedFile && contextFiles.length === 0)) return ticket;
  const path = pathInRepository(repo, file);
  const parts = sharedFile
    ? [path && `The ticket is one entry of ${path}. Leave that file alone: it holds other tickets too.`]
    : [
        `The ticket${path ? ` is ${path}, and` : ""} goes with these documents. Read them first. They are not tasks.`,
        ...(await documentsOf(contextFiles, dirname(file), repo, base, warn)),
      ];
  return { ...ticket, context: [...parts, ticket.context].filter(Boolean).join("\n\n") };
}

/** The agent reads a document in its worktree if it is the same there. Any other is quoted. */
async function documentsOf(
  files: readonly string[],
  folder: string,
  repo: Repo,
  base: string,
  warn: Warn,
): Promise<string[]> {
  const [named, quoted]: [string[], string[]] = [[], []];
  let room = LIMITS.ticket.bytes;
  for (const file of files) {
    const path = pathInRepository(repo, file);
    const name = path ?? relative(folder, file);
    const committed = path ? await fileAt(repo.git, base, path) : null;
    try {
      const text = await readDocument(file, name, folder);
      if (committed && isSameText(committed, text)) {
        named.push(`- ${name}`);
        continue;
      }
      const size = Buffer.byteLength(text);
      if (size > room) throw new UsageError(`${name} takes its context over ${LIMITS.ticket.name}. Commit it.`);
      room -= size;
      quoted.push(`${name}, which is not in the worktree in this form:\n${fenced(text.trim())}`);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (committed) named.push(`- ${name}`);
      else warn(`A document is left out. ${error.message}`);
    }
  }
  return [named.join("\n"), ...quoted];
}

async function readDocument(file: string, name: string, folder: string): Promise<string> {
  const real = await realpath(file).catch(() => null);
  // A cloned repository's link must not send a file of this machine to the model.
  if (!real || !isWithin(folder, real) || !(await stat(real)).isFile())
    throw new UsageError(`${name} is not a file of the ticket's folder. Put the document itself there.`);
  return readTextFile(real, folder);
}

function isSameText(bytes: Buffer, text: string): boolean {
  try {
    return decodeText(bytes, "") === text;
  } catch {
    return false;
  }
}

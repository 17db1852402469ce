import { realpath, stat } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { UsageError, type Warn } from "../contract/errors.js";
import { LIMITS } from "../contract/limits.js";
import type { Ticket } from "../contract/ticket.js";
import { fencedCodeBlock } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { pathInRepository } from "../pipeline/spec.js";
import { isWithin } from "../system/files.js";
import { decodeText, readTextFile } from "../system/text-file.js";

/**
 * Adds a note for the agent to a ticket. The note lists the documents to read first, such as a spec's design.md, or
 * says to leave the ticket's file alone if that file holds other tickets too.
 */
export async function withContext(ticket: Ticket, repo: Repo, baseCommit: string, warn: Warn): Promise<Ticket> {
  const { sharedFile, contextFiles = [], file } = ticket;
  if (!file || (!sharedFile && contextFiles.length === 0)) return ticket;

  const path = pathInRepository(repo, file);
  const paragraphs: string[] = [];
  if (!sharedFile) {
    const documents = await describeDocuments(contextFiles, dirname(file), repo, baseCommit, warn);
    paragraphs.push(introduceDocuments(path), ...documents);
  } else if (path) {
    paragraphs.push(`The ticket is one entry of ${path}. Leave that file alone: it holds other tickets too.`);
  }

  const context = [...paragraphs, ticket.context].filter(Boolean).join("\n\n");
  return { ...ticket, context };
}

function introduceDocuments(ticketPath: string | null): string {
  const instruction = "Read them first. They are not tasks.";
  if (ticketPath) return `The ticket is ${ticketPath}, and goes with these documents. ${instruction}`;
  return `The ticket goes with these documents. ${instruction}`;
}

/**
 * Words the part of the agent's brief that presents a ticket's documents. A document that is committed unchanged is
 * only named, since the agent can read it in its worktree. Any other document is quoted in full.
 */
async function describeDocuments(
  files: readonly string[],
  folder: string,
  repo: Repo,
  baseCommit: string,
  warn: Warn,
): Promise<string[]> {
  const listItems: string[] = [];
  const quotations: string[] = [];
  let bytesLeft = LIMITS.ticket.bytes;

  for (const file of files) {
    const { name, committed } = await findCommittedVersion(file, folder, repo, baseCommit);
    try {
      const text = await readDocument(file, name, folder);
      if (committed && isSameText(committed, text)) {
        listItems.push(`- ${name}`);
        continue;
      }

      const size = Buffer.byteLength(text);
      if (size > bytesLeft) {
        throw new UsageError(
          `${name} takes the ticket's uncommitted documents over the limit of ${LIMITS.ticket.name}. Commit it, so that the agent can read it in the worktree.`,
        );
      }
      bytesLeft -= size;
      quotations.push(
        `${name} is missing or different in your worktree, so here is its text:\n${fencedCodeBlock(text.trim())}`,
      );
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;

      // If this checkout's copy of a document cannot be used, the agent can still read the committed one.
      if (committed) listItems.push(`- ${name}`);
      else warn(`A document is left out of the agent's brief. ${error.message}`);
    }
  }
  return [listItems.join("\n"), ...quotations];
}

async function findCommittedVersion(
  file: string,
  folder: string,
  repo: Repo,
  baseCommit: string,
): Promise<{ name: string; committed: Buffer | null }> {
  const path = pathInRepository(repo, file);
  if (!path) return { name: path ?? relative(folder, file), committed: null };
  return { name: path, committed: await fileAt(repo.git, baseCommit, path) };
}

async function readDocument(file: string, name: string, folder: string): Promise<string> {
  const realPath = await realpath(file).catch(() => null);

  // A symbolic link in a cloned repository must not be able to send another file of this machine to the model.
  if (realPath && isWithin(folder, realPath)) {
    const stats = await stat(realPath);
    if (stats.isFile()) return readTextFile(realPath, folder);
  }
  throw new UsageError(
    `${name} is not a file of the ticket's folder. Put the document itself in that folder, and not a link to it.`,
  );
}

function isSameText(bytes: Buffer, text: string): boolean {
  try {
    return decodeText(bytes, "") === text;
  } catch {
    return false;
  }
}

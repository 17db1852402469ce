// A value that looks like a credential is treated as a secret, even if the option `secrets` does not list it.

import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Credential, credentialsInFile, KEY_STORE_FILE } from "../contract/credentials/files.js";
import { credentialsInValue } from "../contract/credentials/values.js";
import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { findBase } from "../git/base.js";
import { joinTerminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { encodingOf } from "../system/text-file.js";
import { namedFiles } from "./included-files.js";

/** A file larger than this is taken to hold data and not settings, so it is not searched for credentials. */
const MAX_FILE_BYTES = 1024 * 1024;
const MAX_KEY_STORE_BYTES = 32 * 1024;
/**
 * At most this many secrets are taken from one file, since each one slows down the masking of all output. That is
 * enough to notice if the file is copied into a commit.
 */
const MAX_SECRETS_PER_FILE = 200;
const IN_DEPENDENCY_FOLDER = /(^|\/)(node_modules|site-packages|vendor)\//;

/** Finds the credentials in the variables that `env` passes, and in the files that `.worktreeinclude` names. */
export async function findUnlistedSecrets(options: Options, passed: Env, repo: Repo | null): Promise<Credential[]> {
  const inVariables = options.env.flatMap((name) => {
    const values = credentialsInValue(name, passed[name] ?? "");
    return values.map((value) => ({ name, value }));
  });
  if (!repo) return inVariables;

  const inFiles = await findInIncludedFiles(repo);
  const found = [...inVariables, ...inFiles];
  if (found.length === 0) return [];

  const base = await findBase(repo, options.base);
  if (!base) return found;
  return withoutCommittedValues(found, repo, base.commit);
}

/**
 * Finds credentials in the files that `.worktreeinclude` names. It searches even those that `allow-read` does not let
 * Offshoot copy, since a worktree may have a copy from an earlier run.
 */
async function findInIncludedFiles(repo: Repo): Promise<Credential[]> {
  const found: Credential[] = [];
  for (const path of await namedFiles(repo)) {
    if (IN_DEPENDENCY_FOLDER.test(path)) continue;

    const credentials = await findInFile(join(repo.path, path));
    for (const { name, value } of credentials.slice(0, MAX_SECRETS_PER_FILE)) {
      found.push({ name: `${name} of ${path}`, value });
    }
  }
  return found;
}

async function findInFile(path: string): Promise<Credential[]> {
  // A file that cannot be read is skipped, since it cannot be copied into a worktree either.
  const stats = await stat(path).catch(() => null);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return [];
  const bytes = await readFile(path).catch(() => Buffer.alloc(0));

  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const isBinary = text.includes("\0");
  if (!isBinary) return credentialsInFile(basename(path), text);

  if (!KEY_STORE_FILE.test(path) || bytes.length > MAX_KEY_STORE_BYTES) return [];
  return [{ name: "the content", value: bytes.toString("latin1") }];
}

/**
 * Drops the values that are already committed on the base. They are not secret, and honest work may well repeat them.
 */
async function withoutCommittedValues(found: Credential[], repo: Repo, base: string): Promise<Credential[]> {
  const searchable = found.filter(({ value }) => !value.includes("\0"));
  const patterns = searchable.flatMap(({ value }) => nonEmptyLinesOf(value));
  if (patterns.length === 0) return found;

  // The values go to git on standard input, since other users can read command lines. If git fails, all stay secrets.
  const args = ["grep", "--fixed-strings", "--only-matching", "-h", "-I", "--no-color", "-f", "-", base, "--"];
  const { stdout } = await repo.git.tryRun(args, { input: joinTerminated(patterns, "\n") });
  const matches = stdout.toString();

  const isCommitted = (value: string): boolean => nonEmptyLinesOf(value).every((line) => matches.includes(line));
  return found.filter(({ value }) => !isCommitted(value));
}

function nonEmptyLinesOf(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter(Boolean);
}

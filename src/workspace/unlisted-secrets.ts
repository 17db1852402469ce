// Values that look like credentials are secrets though `secrets` does not list them.

import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Credential, credentialsInFile, KEY_STORE } from "../contract/credentials/files.js";
import { credentialsInValue } from "../contract/credentials/values.js";
import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { findBase } from "../git/base.js";
import { terminated } from "../git/git.js";
import type { Repo } from "../git/repository.js";
import { encodingOf } from "../system/text-file.js";
import { namedFiles } from "./included-files.js";

/** A larger file holds data, not settings. */
const LARGEST_FILE = 1024 * 1024;
const LARGEST_KEY_STORE = 32 * 1024;
/** Every secret is searched for in all output. A copy of a file with more is still found, by these. */
const MOST_PER_FILE = 200;
const INSTALLED = /(^|\/)(node_modules|site-packages|vendor)\//;

/** The credentials in the variables that `env` passes, and in the files that `.worktreeinclude` names. */
export async function unlistedSecrets(options: Options, passed: Env, repo: Repo | null): Promise<Credential[]> {
  const inVariables = options.env.flatMap((name) =>
    credentialsInValue(name, passed[name] ?? "").map((value) => ({ name, value })),
  );
  if (!repo) return inVariables;

  const found = [...inVariables, ...(await inIncludedFiles(repo))];
  if (found.length === 0) return [];
  const base = await findBase(repo, options.base);
  return base ? withoutTracked(found, repo, base.commit) : found;
}

/** Whether `allow-read` lists a file does not matter, since a worktree may have a copy from an earlier run. */
async function inIncludedFiles(repo: Repo): Promise<Credential[]> {
  const found: Credential[] = [];
  for (const path of await namedFiles(repo)) {
    if (INSTALLED.test(path)) continue;
    const credentials = await inFile(join(repo.path, path));
    for (const { name, value } of credentials.slice(0, MOST_PER_FILE))
      found.push({ name: `${name} of ${path}`, value });
  }
  return found;
}

async function inFile(path: string): Promise<Credential[]> {
  // What cannot be read here cannot be copied either.
  const stats = await stat(path).catch(() => null);
  if (!stats?.isFile() || stats.size > LARGEST_FILE) return [];
  const bytes = await readFile(path).catch(() => Buffer.alloc(0));

  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!text.includes("\0")) return credentialsInFile(basename(path), text);
  if (!KEY_STORE.test(path) || bytes.length > LARGEST_KEY_STORE) return [];
  return [{ name: "the content", value: bytes.toString("latin1") }];
}

/** A value that the base has committed is no secret, and honest work may well repeat it. */
async function withoutTracked(found: Credential[], repo: Repo, base: string): Promise<Credential[]> {
  const linesOf = (value: string): string[] => value.split("\n").flatMap((line) => line.trim() || []);
  const patterns = found.filter(({ value }) => !value.includes("\0")).flatMap(({ value }) => linesOf(value));
  if (patterns.length === 0) return found;

  // The values go by standard input, since command lines are public. If git fails, they all stay secrets.
  const args = ["grep", "--fixed-strings", "--only-matching", "-h", "-I", "--no-color", "-f", "-", base, "--"];
  const { stdout } = await repo.git.attempt(args, { input: terminated(patterns, "\n") });
  const tracked = stdout.toString();
  return found.filter(({ value }) => !linesOf(value).every((line) => tracked.includes(line)));
}

import { join } from "node:path";
import type { Env } from "../../contract/host.js";
import type { Options } from "../../contract/options/options.js";
import { maskUrls } from "../../contract/secrets.js";
import { VERSION } from "../../contract/version.js";
import type { Repo } from "../../git/repository.js";
import { isSparse } from "../../git/sparse.js";
import { type HomeFiles, INSIDE, type Sandbox } from "../../sandbox/sandbox.js";
import { findDownloads } from "../../sandbox/toolchains/downloads.js";
import { readIfPresent } from "../../system/files.js";
import { capture } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import { wordsOf } from "../footprint/scripts.js";

const TOOL_VERSIONS_LIMIT_MS = 60_000;

const QUICK_TOOLS = wordsOf("node bun deno python3 uv ruby php rustc cargo cc clang make cmake");

/** Each of these takes from a tenth of a second to several seconds to print its version. */
export const SLOW_TOOLS = wordsOf("npm pnpm yarn poetry java mvn gradle dotnet");

// This script prints the installed tools' versions, for the cache key. Each tool is run, since a version manager's shim
// is the same file for every version. They run in parallel, since some start a JVM, which is slow.
const TOOL_VERSIONS = `
uname -m; cat /etc/os-release
note() { path=$(command -v $1) && echo "$path $("$@" 2>/dev/null | cksum)"; }
{
  for tool in "$@"; do note $tool --version & done
  note go version
} | sort
printenv JAVA_HOME LANG TZ CI`;

export interface Machine {
  repo: Repo;
  options: Options;
  sandbox: Sandbox;
  checkoutAt: string;
  homeFiles: HomeFiles;
  passed: Env;
  scratch: string;
}

/**
 * Describes everything that a command's result depends on, apart from the command itself and the commit's files. A
 * caller that does not ask the slow tools must notice a change to them in another way.
 */
export async function fingerprintOf(machine: Machine, { asksSlowTools = true } = {}): Promise<string> {
  const { repo, options, checkoutAt, homeFiles, passed } = machine;
  // The repository's URL is part of the cache key, so that one repository cannot plant a result for another.
  const project = maskUrls(repo.config.get(`remote.${repo.remote}.url`) ?? repo.commonDir);

  const sparse = await isSparse(repo);
  let sparsePatterns: string | null = null;
  if (sparse) sparsePatterns = await readIfPresent(join(repo.gitDir, "info/sparse-checkout"));

  // Only the names of secrets go into the cache key, and not their values, since a token may be new in every job.
  const plainNames = options.env.filter((name) => !options.secrets.includes(name));
  const variables = [options.secrets, plainNames.map((name) => [name, passed[name]])];

  // A result's home folder has the settings, and links to the browsers and Pythons, that the user had at the time.
  const downloads = findDownloads(repo.host).map(({ root, versions }) => [root, versions]);
  const asked = asksSlowTools ? [...QUICK_TOOLS, ...SLOW_TOOLS] : QUICK_TOOLS;
  const tools = [await toolVersions(machine, asked), downloads, homeFiles];

  // A result may hold the checkout's absolute path, as a Python environment does.
  const checkout = [checkoutAt, sparse && sparsePatterns];
  return JSON.stringify([VERSION, project, checkout, variables, options.allowRead, options.allowHosts, tools]);
}

async function toolVersions({ sandbox, scratch }: Machine, tools: readonly string[]): Promise<string> {
  await using home = await tempFolder(scratch);
  const folder = { source: home.path, target: INSIDE.worktree };
  const launch = sandbox.launcher({ folder, home: home.path, mounts: [], env: {}, hosts: null });

  const running = await launch({ file: "/bin/sh", args: ["-c", TOOL_VERSIONS, "sh", ...tools] });
  const { stdout } = await capture(running, { limitMs: TOOL_VERSIONS_LIMIT_MS });
  if (stdout.length === 0) throw new Error("the versions of this machine's tools could not be read.");
  return stdout.toString();
}

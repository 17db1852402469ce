import { mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import which from "which";
import { messageOf, UsageError } from "../../contract/errors.js";
import { type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../../contract/host.js";
import type { Options } from "../../contract/options/options.js";
import { truncateText } from "../../contract/wording.js";
import { entryAt, ifPresent, namesIn } from "../../system/files.js";
import { refuseAgentLink } from "../../system/links.js";
import { lock } from "../../system/lock.js";
import { capture, launchOnHost } from "../../system/processes/process.js";
import { deleteAbandonedTempFolders, tempFolder } from "../../system/scratch.js";
import { downloadPackage, INSTALL_TIMEOUT_MS } from "./download.js";

const PACKAGE = "@anthropic-ai/claude-code";
const BINARY = process.platform === "win32" ? "claude.exe" : "claude";
const MAX_NPM_ERROR_LENGTH = 1000;

export interface InstallContext {
  host: Host;
  onInstall(version: string): void;
  signal: AbortSignal;
}

interface NpmCommand {
  file: string;
  args: string[];
}

/**
 * Returns the path of claude: `claude-path` if that is set, or else `claude-version` in Offshoot's cache, which is
 * installed if it is missing. A claude on PATH is used only if `claude-path` names it.
 */
export async function findClaude({ claudePath, claudeVersion }: Options, context: InstallContext): Promise<string> {
  if (claudePath !== undefined) return await requireProgram(claudePath, context.host);

  const folder = join(context.host.cacheDir, "claude-code", claudeVersion);
  const binary = join(folder, process.arch, BINARY);
  refuseAgentLink(context.host, "claude-version", binary);
  if (await entryAt(binary)) return binary;

  await using _installing = await lock(join(folder, "install"), context.signal);
  // Another Offshoot process may have installed claude while this one waited for the lock.
  if (!(await entryAt(binary))) await install(claudeVersion, binary, context);
  return binary;
}

async function requireProgram(given: string, host: Host): Promise<string> {
  let path = resolve(host.cwd, given);
  const isBareName = !/[\\/]/.test(given);
  if (isBareName) {
    const onPath = await which(given, { path: safePath(host.env), nothrow: true });
    path = onPath ?? path;
  }
  refuseAgentLink(host, "claude-path", path);

  const isRunnable = (await which(path, { nothrow: true })) !== null;
  if (!isRunnable) {
    throw new UsageError(
      `\`claude-path\`: ${path} is not a program. Correct the path, or remove the option to have claude installed.`,
    );
  }
  return realpath(path);
}

async function install(version: string, binary: string, context: InstallContext): Promise<void> {
  const { host, onInstall } = context;
  onInstall(version);

  const downloads = join(host.cacheDir, "claude-code", ".downloads");
  await deleteAbandonedTempFolders(downloads);
  await using download = await tempFolder(downloads);

  const fail = (cause: unknown): never => {
    const advice = "Check `claude-version`, or set `claude-path`.";
    throw new UsageError(`${PACKAGE}@${version} could not be installed: ${messageOf(cause)}\n${advice}`, { cause });
  };

  // npm is preferred to a direct download, because npm knows the user's registry and login.
  const npm = await findNpm(host);
  let folder: string;
  if (npm) {
    folder = await installWithNpm(npm, version, download.path, context).catch(fail);
  } else {
    const name = await nativePackageName();
    folder = await downloadPackage(name, version, download.path, context).catch(fail);
  }

  await mkdir(dirname(binary), { recursive: true });
  await rename(join(folder, BINARY), binary);
}

/** Returns the name of the npm package that holds claude's binary for this machine. */
async function nativePackageName(): Promise<string> {
  const name = `${PACKAGE}-${process.platform}-${process.arch}`;
  if (await usesMusl()) return `${name}-musl`;
  return name;
}

async function usesMusl(): Promise<boolean> {
  const libraries = await namesIn("/lib");
  if (!libraries.some((name) => name.startsWith("ld-musl"))) return false;

  // A glibc system may have musl installed as well. glibc's own loader is in /lib64.
  return !(await entryAt("/lib64"));
}

/** Installs claude into `folder`, and returns the folder of the package that holds the binary. */
async function installWithNpm(
  npm: NpmCommand,
  version: string,
  folder: string,
  { host, signal }: InstallContext,
): Promise<string> {
  // The package's install script is skipped, because all it does is link the binary into place.
  const flags = ["--prefix", folder, "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
  const args = [...npm.args, "install", ...flags, "--loglevel=error", `${PACKAGE}@${version}`];

  const launch = launchOnHost(folder, omitEnv(host.env, OWN_CREDENTIALS));
  const running = await launch({ file: npm.file, args });
  const { code, stderr } = await capture(running, { signal, limitMs: INSTALL_TIMEOUT_MS });
  if (code !== 0) throw new Error(truncateText(stderr, MAX_NPM_ERROR_LENGTH));

  const nativeFolder = join(folder, "node_modules", await nativePackageName());
  if (await entryAt(nativeFolder)) return nativeFolder;
  throw new Error(`the package has no native build for ${process.platform} on ${process.arch}.`);
}

async function findNpm(host: Host): Promise<NpmCommand | null> {
  const npm = await which("npm", { path: safePath(host.env), nothrow: true });
  if (!npm) return null;

  // On Windows, npm is a .cmd file that only a shell can start. Running npm's script with Node avoids the shell.
  if (process.platform === "win32") {
    const script = await ifPresent(realpath(join(dirname(npm), "node_modules/npm/bin/npm-cli.js")));
    if (script) return { file: process.execPath, args: [script] };
  }
  return { file: npm, args: [] };
}

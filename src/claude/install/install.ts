import { mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import which from "which";
import { messageOf, UsageError } from "../../contract/errors.js";
import { type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../../contract/host.js";
import type { Options } from "../../contract/options/options.js";
import { clipped } from "../../contract/wording.js";
import { entryAt, ifPresent, namesIn } from "../../system/files.js";
import { refuseAgentLink } from "../../system/links.js";
import { lock } from "../../system/lock.js";
import { capture, launchOnHost } from "../../system/processes/process.js";
import { reapScratch, tempFolder } from "../../system/scratch.js";
import { downloadPackage, LONGEST_INSTALL_MS } from "./download.js";

const PACKAGE = "@anthropic-ai/claude-code";
const BINARY = process.platform === "win32" ? "claude.exe" : "claude";

export interface InstallContext {
  host: Host;
  onInstall(version: string): void;
  signal: AbortSignal;
}

/** The claude at `claude-path`, or else the wanted version from the cache. One on PATH is never taken unasked. */
export async function findClaude({ claudePath, claudeVersion }: Options, context: InstallContext): Promise<string> {
  if (claudePath !== undefined) return await requireProgram(claudePath, context.host);

  const folder = join(context.host.cacheDir, "claude-code", claudeVersion);
  const binary = join(folder, process.arch, BINARY);
  refuseAgentLink(context.host, "claude-version", binary);
  if (await entryAt(binary)) return binary;
  await using _installing = await lock(join(folder, "install"), context.signal);
  if (!(await entryAt(binary))) await install(claudeVersion, binary, context);
  return binary;
}

async function requireProgram(given: string, host: Host): Promise<string> {
  const onPath = /[\\/]/.test(given) ? null : await which(given, { path: safePath(host.env), nothrow: true });
  const path = onPath ?? resolve(host.cwd, given);
  refuseAgentLink(host, "claude-path", path);
  const isRunnable = (await which(path, { nothrow: true })) !== null;
  if (isRunnable) return realpath(path);
  throw new UsageError(
    `\`claude-path\`: ${path} is not a program. Correct the path, or remove the option to have claude installed.`,
  );
}

async function install(version: string, binary: string, context: InstallContext): Promise<void> {
  const { host, onInstall } = context;
  onInstall(version);
  const downloads = join(host.cacheDir, "claude-code", ".downloads");
  await reapScratch(downloads);
  await using download = await tempFolder(downloads);
  // npm knows the user's registry and login, so it comes first.
  const npm = await npmCommand(host);
  const folder = await (npm
    ? installWithNpm(npm, version, download.path, context)
    : downloadPackage(await nativePackage(), version, download.path, context)
  ).catch((cause: unknown) => {
    const advice = "Check `claude-version`, or set `claude-path`.";
    throw new UsageError(`${PACKAGE}@${version} could not be installed: ${messageOf(cause)}\n${advice}`, { cause });
  });
  await mkdir(dirname(binary), { recursive: true });
  await rename(join(folder, BINARY), binary);
}

async function nativePackage(): Promise<string> {
  const isMusl = (await namesIn("/lib")).some((name) => name.startsWith("ld-musl")) && !(await entryAt("/lib64"));
  return `${PACKAGE}-${process.platform}-${process.arch}${isMusl ? "-musl" : ""}`;
}

/** Gives the folder of the native package. */
async function installWithNpm(
  npm: string[],
  version: string,
  folder: string,
  { host, signal }: InstallContext,
): Promise<string> {
  // The package's script only links the native binary into place.
  const flags = ["--prefix", folder, "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
  const launch = launchOnHost(folder, omitEnv(host.env, OWN_CREDENTIALS));
  const args = [...npm.slice(1), "install", ...flags, "--loglevel=error", `${PACKAGE}@${version}`];
  const { code, stderr } = await capture(await launch({ file: npm[0] ?? "npm", args }), {
    signal,
    limitMs: LONGEST_INSTALL_MS,
  });
  if (code !== 0) throw new Error(clipped(stderr, 1000));
  const native = join(folder, "node_modules", await nativePackage());
  if (await entryAt(native)) return native;
  throw new Error(`the package has no native build for ${process.platform} on ${process.arch}.`);
}

async function npmCommand(host: Host): Promise<string[] | null> {
  const npm = await which("npm", { path: safePath(host.env), nothrow: true });
  if (!npm || process.platform !== "win32") return npm ? [npm] : null;
  // npm.cmd would need a shell.
  const script = await ifPresent(realpath(join(dirname(npm), "node_modules/npm/bin/npm-cli.js")));
  return script ? [process.execPath, script] : [npm];
}

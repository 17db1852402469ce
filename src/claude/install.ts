import { mkdir, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import which from "which";
import { UsageError } from "../contract/errors.js";
import { type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { clipped } from "../contract/wording.js";
import { entryAt, ifPresent, namesIn } from "../system/files.js";
import { refuseAgentLink } from "../system/links.js";
import { lock } from "../system/lock.js";
import { capture, launchOnHost } from "../system/process.js";
import { reapScratch, tempFolder } from "../system/scratch.js";

const PACKAGE = "@anthropic-ai/claude-code";
const LONGEST_INSTALL_MS = 15 * 60_000;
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

async function install(version: string, binary: string, { host, onInstall, signal }: InstallContext): Promise<void> {
  const failure = (cause: string): UsageError =>
    new UsageError(
      `${PACKAGE}@${version} could not be installed: ${cause}\nCheck \`claude-version\`, or set \`claude-path\`.`,
    );
  const npm = await npmCommand(host);
  if (!npm) throw failure("npm was not found on PATH.");

  onInstall(version);
  const downloads = join(host.cacheDir, "claude-code", ".downloads");
  await reapScratch(downloads);
  await using download = await tempFolder(downloads);
  // The package's script only links the native binary into place, which is done below.
  const flags = ["--prefix", download.path, "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
  const launch = launchOnHost(download.path, omitEnv(host.env, OWN_CREDENTIALS));
  const args = [...npm.slice(1), "install", ...flags, "--loglevel=error", `${PACKAGE}@${version}`];
  const { code, stderr } = await capture(await launch({ file: npm[0] ?? "npm", args }), {
    signal,
    limitMs: LONGEST_INSTALL_MS,
  });
  if (code !== 0) throw failure(clipped(stderr, 1000));

  const scope = join(download.path, "node_modules", dirname(PACKAGE));
  const builds = (await namesIn(scope)).filter((name) => name.startsWith(`claude-code-${process.platform}-`));
  // An older npm does not choose by C library, and installs both.
  const isMusl = (await namesIn("/lib")).some((name) => name.startsWith("ld-musl")) && !(await entryAt("/lib64"));
  const build = builds.find((name) => name.endsWith("-musl") === isMusl) ?? builds[0];
  if (!build) throw failure(`the package has no native build for ${process.platform} on ${process.arch}.`);
  await mkdir(dirname(binary), { recursive: true });
  await rename(join(scope, build, BINARY), binary);
}

async function npmCommand(host: Host): Promise<string[] | null> {
  const npm = await which("npm", { path: safePath(host.env), nothrow: true });
  if (!npm || process.platform !== "win32") return npm ? [npm] : null;
  // npm.cmd would need a shell.
  const script = await ifPresent(realpath(join(dirname(npm), "node_modules/npm/bin/npm-cli.js")));
  return script ? [process.execPath, script] : [npm];
}

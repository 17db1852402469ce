// These checks of `doctor` are about the machine: the sandbox, claude and the model's credentials.

import { delimiter } from "node:path";
import { findCredentials, requireLogin } from "../../claude/credentials.js";
import { testModelKey } from "../../claude/key-check.js";
import { BAD_KEY } from "../../claude/verdict/refusals.js";
import { messageOf, UsageError } from "../../contract/errors.js";
import { type Host, safePath } from "../../contract/host.js";
import type { Options } from "../../contract/options/options.js";
import { backendFor } from "../../sandbox/backends.js";
import { INSIDE, pathInSandbox } from "../../sandbox/sandbox.js";
import { describeCertificateError } from "../../system/certificates.js";
import { capture } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";
import type { Runtime } from "../../workspace/runtime.js";
import { ok, type Verdict, warning } from "./diagnoses.js";

const CLAUDE_START_TIMEOUT_MS = 30_000;

export async function diagnoseSandbox({ sandbox }: Runtime, { userEnv, env }: Host): Promise<Verdict> {
  if (!sandbox.isolates) {
    return warning("`isolation` is none, so agents run without a sandbox and can reach your files and the network.");
  }

  const canOverlay = await sandbox.canOverlay();
  const sharing = canOverlay ? "shared by overlay" : "copied, since overlays are not available";

  const userFolders = safePath(userEnv).split(delimiter);
  const trustedFolders = safePath(env).split(delimiter);
  const ignoredFolders = userFolders.filter((folder) => !trustedFolders.includes(folder));

  const lines = [
    `${sandbox.name} starts; the files that \`setup\` installs are ${sharing}`,
    ...pathList(
      "Besides the system's folders, the sandbox can read these. Credential files of toolchains in them are hidden:",
      sandbox.extraPaths,
    ),
    ...pathList(
      "Offshoot takes no program from these folders on PATH, which an agent's work could change:",
      ignoredFolders,
    ),
  ];
  return ok(lines.join("\n"));
}

function pathList(title: string, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  return [title, ...paths.map((path) => `  ${path}`)];
}

/** Runs `claude --version` in a sandbox like an agent's, to check that it starts there and is the expected version. */
export async function diagnoseClaude(path: string, runtime: Runtime | null): Promise<Verdict> {
  if (!runtime) return warning(`${path} was not started, since there is no sandbox to start it in.`);

  await using temp = await tempFolder(runtime.scratch);
  const program = { source: path, target: `${INSIDE.bin}/claude` };
  const folder = { source: temp.path, target: INSIDE.worktree };
  const launch = runtime.sandbox.launcher({ folder, home: temp.path, mounts: [program], env: {}, hosts: [] });

  const running = await launch({ file: pathInSandbox(runtime.sandbox, program), args: ["--version"] });
  const { code, stdout, stderr } = await capture(running, { signal: AbortSignal.timeout(CLAUDE_START_TIMEOUT_MS) });
  if (code !== 0) throw new UsageError(`${path} does not start: ${stderr}\nCorrect or remove \`claude-path\`.`);

  const version = stdout.toString().trim();
  const expected = runtime.options.claudeVersion;
  if (version.startsWith(expected)) return ok(version);

  return warning(
    `This claude is ${version}, not ${expected}. Remove \`claude-path\`, and Offshoot installs ${expected}.`,
  );
}

export async function diagnoseCredentials(options: Options, host: Host, claudePath: string | null): Promise<Verdict> {
  const credentials = await findCredentials(host, backendFor(options).isolates);

  if (credentials.kind === "login") {
    if (!claudePath) return warning("No API key is set, and your claude login cannot be checked without claude.");

    await requireLogin(claudePath, credentials.env, host);
    return ok("your own claude login");
  }

  const { description, keyTestRoute } = credentials.provider;
  if (!keyTestRoute) return ok(`${description}; not tested, because only a paid model call can test these credentials`);

  const status = await testModelKey(keyTestRoute, host.env).catch((cause: unknown) => {
    const advice = "Check the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.";
    const unreachable = `${keyTestRoute.url.origin} cannot be reached: ${messageOf(cause)}\n${advice}`;
    throw new UsageError(describeCertificateError(cause) ?? unreachable);
  });
  if (status === 401) throw new UsageError(`${description}: ${BAD_KEY.message}`);
  if (status === 200) return ok(`${description}, which is accepted`);

  return ok(
    `${description}; not confirmed, because the server answered Offshoot's free test request with HTTP ${status}. The first run will show whether the credentials work`,
  );
}

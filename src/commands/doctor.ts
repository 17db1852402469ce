import { delimiter } from "node:path";
import { openCatalog } from "../brief/catalog.js";
import { Verifier } from "../checks/verify.js";
import { findCredentials, requireLogin } from "../claude/credentials.js";
import { findClaude } from "../claude/install/install.js";
import { tryKey } from "../claude/key-check.js";
import { BAD_KEY } from "../claude/verdict/refusals.js";
import { messageOf, UsageError } from "../contract/errors.js";
import { type Host, safePath } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { type Given, resolveOptions } from "../contract/options/resolve.js";
import type { Settings } from "../contract/options/settings-file.js";
import { type Diagnosis, type DoctorResult, RESULT_VERSION } from "../contract/result.js";
import { counted, listed } from "../contract/wording.js";
import { branchNameOf, requireBase, shownBase } from "../git/base.js";
import { limitsOfClone, limitsOfFilters } from "../git/clone-limits.js";
import { readCommit } from "../git/commit.js";
import { deepen } from "../git/remote/remote.js";
import { findRepository, hostGit, openRepository, type Repo } from "../git/repository.js";
import { startLimits } from "../pipeline/limits.js";
import { projectAt } from "../project/project.js";
import { verifyWithoutTests } from "../project/runs-tests.js";
import { recorder } from "../report/recorder.js";
import { Reporter } from "../report/reporter.js";
import { backendFor } from "../sandbox/backends.js";
import { INSIDE, seenAt } from "../sandbox/sandbox.js";
import { certificateProblem } from "../system/certificates.js";
import { abortReason } from "../system/deadline.js";
import { capture } from "../system/processes/process.js";
import { tempFolder } from "../system/scratch.js";
import { findIncludedFiles } from "../workspace/included-files.js";
import { inProject } from "../workspace/project-folder.js";
import { openRepoRuntime, openRuntime, type Runtime } from "../workspace/runtime.js";
import { openSandboxSettings } from "../workspace/sandboxed-checkout.js";
import { knownSecrets } from "../workspace/variables.js";
import type { Caller } from "./caller.js";
import { examineGitHub } from "./doctor-github.js";
import { type Project, projectOf } from "./project.js";
import { sweepCommand } from "./sweep/sweep.js";

type Judgement = Omit<Diagnosis, "name">;

const ok = (detail: string): Judgement => ({ state: "ok", detail });
const warning = (detail: string): Judgement => ({ state: "warning", detail });

export interface DoctorRequest {
  given: Given;
  caller: Caller;
  readSettings(repo: Repo): Promise<Settings>;
  runsChecks: boolean;
}

/** The `doctor` command. It goes on past a fault as far as it can, and calls no model. */
export async function doctorCommand({ given, caller, readSettings, runsChecks }: DoctorRequest): Promise<DoctorResult> {
  const { host, signal } = caller;
  const checks: Diagnosis[] = [];
  const examine = async <T>(
    name: string,
    find: () => Promise<T>,
    judge: (found: T) => Judgement | Promise<Judgement>,
  ): Promise<T | null> => {
    try {
      const found = await find();
      checks.push({ name, ...(await judge(found)) });
      return found;
    } catch (error) {
      checks.push({ name, state: "fault", detail: knownSecrets(host.env).mask(messageOf(error)) });
      return null;
    }
  };
  const asItIs = (verdict: Judgement): Judgement => verdict;

  const version = (): Promise<string> =>
    findRepository(host.cwd, host).then(() => hostGit(host.cwd, host.env).run(["version"]));
  const hasGit = await examine("git", version, ok);
  const open = (): Promise<Repo> => openRepository(resolveOptions(given).repo, host);
  const opened = hasGit ? await examine("repository", open, judgeRepository) : null;
  const read = async (found: Repo): Promise<Project> => projectOf(found, given, await readSettings(found));
  const project =
    opened &&
    (await examine(
      "settings",
      () => read(opened),
      (each) => judgeSettings(each, caller),
    ));
  const { repo, options } = project ?? { repo: opened, options: resolveOptions(given) };
  const runtime = await examine(
    "sandbox",
    () => openRuntime(options, caller, repo),
    (each) => judgeSandbox(each, host),
  );
  const onInstall = (): void =>
    recorder(knownSecrets(host.env), caller.show)({ type: "notice", message: "Installing claude, once." });
  const find = (): Promise<string> => findClaude(options, { host, signal, onInstall });
  const claude = await examine("claude", find, (path) => judgeClaude(path, runtime));
  await examine("credentials", () => judgeCredentials(options, caller, claude), asItIs);
  if (repo) checks.push(...(await examineGitHub(options, repo, signal)));
  if (repo) await examine("worktrees", () => checkLeftovers(options, repo, caller), asItIs);
  if (runsChecks && repo && runtime && project)
    await examine("checks", () => judgeChecks(runtime, repo, caller), asItIs);
  return { version: RESULT_VERSION, success: checks.every(({ state }) => state !== "fault"), checks };
}

/** 2 if the machine is not ready, and 1 if only the project's own checks fail. */
export function exitCodeOfDoctor({ checks }: DoctorResult): number {
  const faults = checks.filter(({ state }) => state === "fault");
  return faults.length === 0 ? 0 : faults.every(({ name }) => name === "checks") ? 1 : 2;
}

async function judgeRepository(repo: Repo): Promise<Judgement> {
  const limits = [...limitsOfClone(repo), ...(await limitsOfFilters(repo))];
  return limits.length > 0 ? warning([repo.path, ...limits].join("\n")) : ok(repo.path);
}

async function judgeSettings({ repo, options }: Project, caller: Caller): Promise<Judgement> {
  const { library } = await openCatalog(options, caller, repo, repo.path);
  const { warnings } = await findIncludedFiles(repo, options.allowRead);
  const noVerify =
    "`verify` is not set. A run uses the project's own commands if they pass on the base, and else delivers work that is not verified. `offshoot init` writes them down.";
  const files = projectAt(repo.path, caller.host, repo.projectFolder);
  const ofVerify = options.verify ? await verifyWithoutTests(files, options) : [noVerify];
  const doubts = [...library.errors, ...warnings, ...ofVerify];
  return doubts.length > 0
    ? warning(doubts.join("\n"))
    : ok(`${counted(library.skills.length, "skill")}, ${counted(library.roles.length, "role")}`);
}

async function judgeSandbox({ sandbox }: Runtime, { userEnv, env }: Host): Promise<Judgement> {
  if (!sandbox.isolates) return warning("`isolation` is none, so nothing confines an agent.");
  const how = (await sandbox.canOverlay()) ? "shared by overlay" : "copied, since overlays are not available";
  const ignored = safePath(userEnv)
    .split(delimiter)
    .filter((folder) => !safePath(env).split(delimiter).includes(folder));
  const list = (title: string, paths: readonly string[]): string[] =>
    paths.length > 0 ? [title, ...paths.map((path) => `  ${path}`)] : [];
  const lines = [
    `${sandbox.name} starts; setup's result is ${how}`,
    ...list("Beyond the system, it can read these, with a toolchain's credential files covered:", sandbox.extraPaths),
    ...list("Offshoot takes no program from these folders on PATH, which an agent's work could change:", ignored),
  ];
  return ok(lines.join("\n"));
}

/** Starts it the way that a ticket would, with the ports that are handed out of the sandbox. */
async function judgeClaude(path: string, runtime: Runtime | null): Promise<Judgement> {
  if (!runtime) return warning(`${path} was not started, since there is no sandbox to start it in.`);
  await using temp = await tempFolder(runtime.scratch);
  const program = { source: path, target: `${INSIDE.bin}/claude` };
  const folder = { source: temp.path, target: INSIDE.worktree };
  const spec = { folder, home: temp.path, mounts: [program], env: {}, hosts: [] };
  const running = await runtime.sandbox.launcher(spec)({ file: seenAt(runtime.sandbox, program), args: ["--version"] });
  const { code, stdout, stderr } = await capture(running, { signal: AbortSignal.timeout(30_000) });
  if (code !== 0) throw new UsageError(`${path} does not start: ${stderr}\nCorrect or remove \`claude-path\`.`);
  const version = stdout.toString().trim();
  const { claudeVersion } = runtime.options;
  if (version.startsWith(claudeVersion)) return ok(version);
  return warning(`This claude is ${version}, not ${claudeVersion}. Remove \`claude-path\` to have that one installed.`);
}

async function judgeCredentials(options: Options, { host }: Caller, claude: string | null): Promise<Judgement> {
  const access = await findCredentials(host, backendFor(options).isolates);

  if (access.kind === "login") {
    if (claude) await requireLogin(claude, access.env, host);
    return claude ? ok("your own claude login") : warning("There is no key, and no claude to ask about a login.");
  }
  const { description, trial } = access.provider;
  if (!trial) return ok(`${description}; only a run can try that`);
  const status = await tryKey(trial, host.env).catch((cause: unknown) => {
    const advice = "Check the network, HTTPS_PROXY and ANTHROPIC_BASE_URL.";
    throw new UsageError(
      certificateProblem(cause) ?? `${trial.url.origin} cannot be reached: ${messageOf(cause)}\n${advice}`,
    );
  });
  if (status === 401) throw new UsageError(`${description}: ${BAD_KEY.message}`);
  return ok(`${description}${status === 200 ? ", which is accepted" : "; it has no free way to try that"}`);
}

async function checkLeftovers(options: Options, repo: Repo, caller: Caller): Promise<Judgement> {
  const { branches } = await sweepCommand({ ...options, push: false }, repo, caller, true);
  const lines = branches.map(
    ({ branch, removed, reason }) => `${branch}: ${removed ? "merged, and `offshoot sweep` removes it." : reason}`,
  );
  return lines.length > 0 ? warning(lines.join("\n")) : ok("none left over");
}

async function judgeChecks(opened: Runtime, repo: Repo, caller: Caller): Promise<Judgement> {
  const { setup, verify } = opened.options;
  if (!setup && !verify) return warning("Neither `setup` nor `verify` is set.");
  const base = await requireBase(repo, opened.options.base);
  await using runtime = openRepoRuntime({ ...opened, cacheDir: null }, repo);
  const reporter = new Reporter(recorder(runtime.secrets, caller.show));
  using limits = startLimits(opened.options, caller.signal);
  using settings = await openSandboxSettings({ reporter, memory: limits.memory }, shownBase(repo, base));
  const name = branchNameOf(repo, base);
  await deepen(repo, caller.signal).catch((error: unknown) =>
    reporter.warn(`This shallow clone could not be deepened: ${messageOf(error)}`),
  );
  reporter.notice(`Running setup and verify on the last commit of ${name}.`);
  const { failure } = await new Verifier().run({
    commit: await readCommit(repo.git, base.commit),
    commands: verify ? [inProject(repo, verify)] : [],
    runtime,
    settings,
    fork: base.commit,
    baseAtStart: null,
    signal: limits.signal,
  });
  if (!failure) return ok(`${[setup && "setup", verify && "verify"].filter(Boolean).join(" and ")} passed on ${name}`);
  const stop = abortReason(limits.signal);
  if (stop) return { state: "fault", detail: stop.message };
  const advice = adviceFor(failure.message, reporter.collected.refusedHosts);
  return { state: "fault", detail: `${failure.message}\n${advice}` };
}

function adviceFor(output: string, refused: readonly string[]): string {
  if (/\bsudo\b|docker\.sock|Docker (daemon|environment)|docker: command not found/.test(output))
    return "There is no `sudo` and no Docker in the sandbox. Install packages and start services before Offshoot, and name each service's port in `allow-hosts`.";
  if (refused.length > 0)
    return `The sandbox refused ${listed(refused)}. Download in \`setup\`, or add the host to \`allow-hosts\`.`;
  if (/Read-only file system|EROFS/.test(output))
    return "The machine's toolchains are read-only in the sandbox. Add to them before Offshoot, or install into the project or the home folder.";
  return "If the command passes in your own shell, commit what it needs, or list that in `allow-read` or `env`.";
}

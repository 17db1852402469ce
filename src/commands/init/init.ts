import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "../../contract/errors.js";
import { type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../../contract/host.js";
import { SETTINGS_FILE } from "../../contract/options/settings-file.js";
import { type InitResult, RESULT_VERSION } from "../../contract/result.js";
import { listed } from "../../contract/wording.js";
import { findRepository, requireFolder } from "../../git/repository.js";
import { entryAt, isWithin, readIfPresent, realPathOf } from "../../system/files.js";
import { capture, launchOnHost } from "../../system/process.js";
import { type Ecosystem, ecosystemsOf, type Project } from "./ecosystems.js";
import { hostsOf, PLACEHOLDER, settingsFile, workflowFile } from "./templates.js";

const WORKFLOWS = ["issues", "audit", "backlog"];
const SKILL = "skills/forked-subagent/SKILL.md";
const LONGEST_ASK_MS = 15_000;

/** The `init` command. It writes only files that are not there. */
export async function initCommand(folder: string, uses: string | undefined, host: Host): Promise<InitResult> {
  if (uses !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
    throw new UsageError(
      `--uses: ${JSON.stringify(uses)} is not a reference to an Action. Use the form ${PLACEHOLDER}.`,
    );
  }
  const repo = await findRepository(await requireFolder(folder, host), host);
  if (typeof repo === "string") throw new UsageError(`${folder} is not in a git checkout. Run \`git init\` first.`);
  const ecosystems = await ecosystemsOf(projectAt(repo.path, host));
  const reference = uses ?? PLACEHOLDER;
  const shipped = (path: string): Promise<string> => readFile(join(host.packageDir, path), "utf8");
  const tickets = (await entryAt(join(repo.path, "backlog/tasks"))) ? "backlog" : "tickets";

  const files = new Map([[SETTINGS_FILE, settingsFile(ecosystems, reference)]]);
  for (const name of WORKFLOWS) {
    const example = await shipped(`examples/workflows/${name}.yml`);
    files.set(`.github/workflows/offshoot-${name}.yml`, workflowFile(example, ecosystems, reference, tickets));
  }
  files.set(`.claude/${SKILL}`, await shipped(SKILL));

  for (const path of files.keys()) {
    if (isWithin(repo.path, await realPathOf(dirname(join(repo.path, path))))) continue;
    throw new UsageError(`${dirname(path)} leads out of the repository, so nothing was written.`);
  }
  const written: string[] = [];
  for (const [path, content] of files) if (await writeNew(join(repo.path, path), content)) written.push(path);
  const kept = [...files.keys()].filter((path) => !written.includes(path));
  const toDo = leftToDo(ecosystems, uses, written, tickets);
  return { version: RESULT_VERSION, detected: ecosystems.map(({ name }) => name), written, kept, toDo };
}

export function projectAt(path: string, { env }: Host): Project {
  return {
    read: (name) => readIfPresent(join(path, name)).catch(() => null),
    ask: async (command, more) => {
      const [file = "", ...args] = command.split(" ");
      const launch = launchOnHost(path, { ...omitEnv(env, OWN_CREDENTIALS), PATH: safePath(env), ...more });
      const asking = capture(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
      const answer = await asking.catch(() => null);
      return answer?.code === 0 ? answer.stdout.toString() : "";
    },
  };
}

async function writeNew(path: string, content: string): Promise<boolean> {
  if (await entryAt(path)) return false;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: "wx" });
    return true;
  } catch (cause) {
    throw new UsageError(`${path} cannot be written: ${messageOf(cause)}`, { cause });
  }
}

function leftToDo(ecosystems: Ecosystem[], uses: string | undefined, written: string[], tickets: string): string[] {
  const { local } = hostsOf(ecosystems);
  const hasVerify = ecosystems.some(({ verify }) => verify.length > 0);
  const steps = [
    written.includes(SETTINGS_FILE) && !hasVerify && `Set \`verify\` in ${SETTINGS_FILE}: no test command was found.`,
    local.length > 0 &&
      `Give \`allow-hosts\` ${listed(local)} as a flag or an input: a repository's file may not allow such hosts.`,
    "Try setup and verify in the sandbox: offshoot doctor --checks",
    !uses && written.length > 0 && `Replace ${PLACEHOLDER} in the new files with the repository that hosts the Action.`,
    "Add the secret ANTHROPIC_API_KEY: gh secret set ANTHROPIC_API_KEY",
    'Turn on "Allow GitHub Actions to create and approve pull requests", under Settings, Actions, General.',
    `Commit the files. Then label an issue offshoot, or put tickets in ${tickets}/. The audit runs every Monday, and costs money.`,
  ];
  return steps.flatMap((step) => step || []);
}

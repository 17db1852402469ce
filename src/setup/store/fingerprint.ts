import { join } from "node:path";
import type { Env } from "../../contract/host.js";
import type { Options } from "../../contract/options/options.js";
import { maskUrls } from "../../contract/secrets.js";
import { VERSION } from "../../contract/version.js";
import type { Repo } from "../../git/repository.js";
import { isSparse } from "../../git/sparse.js";
import { INSIDE, type Sandbox } from "../../sandbox/sandbox.js";
import { readIfPresent } from "../../system/files.js";
import { capture } from "../../system/processes/process.js";
import { tempFolder } from "../../system/scratch.js";

// Asked, since a version manager's shim stays the same file. All at once, since some start a JVM.
const TOOL_VERSIONS = `
uname -m; cat /etc/os-release
note() { path=$(command -v $1) && echo "$path $("$@" 2>/dev/null | cksum)"; }
{
  for tool in node npm pnpm yarn bun deno python3 uv poetry ruby php rustc cargo cc clang make cmake java mvn gradle dotnet
  do note $tool --version & done
  note go version
} | sort
printenv JAVA_HOME LANG TZ CI`;

export interface Machine {
  repo: Repo;
  options: Options;
  sandbox: Sandbox;
  passed: Env;
  scratch: string;
}

/** All that a command's result depends on, apart from the command and the files of the commit. */
export async function fingerprintOf(machine: Machine): Promise<string> {
  const { repo, options, passed } = machine;
  // So that one repository cannot leave a result for another.
  const project = maskUrls(repo.config.get(`remote.${repo.remote}.url`) ?? repo.commonDir);
  const patterns = (await isSparse(repo)) && (await readIfPresent(join(repo.gitDir, "info/sparse-checkout")));
  // A secret counts by its name alone, since a token may be new in every job.
  const variables = [
    options.secrets,
    options.env.filter((name) => !options.secrets.includes(name)).map((name) => [name, passed[name]]),
  ];
  return JSON.stringify([VERSION, project, patterns, variables, options.allowRead, await toolVersions(machine)]);
}

async function toolVersions({ sandbox, scratch }: Machine): Promise<string> {
  await using home = await tempFolder(scratch);
  const folder = { source: home.path, target: INSIDE.worktree };
  const launch = sandbox.launcher({ folder, home: home.path, mounts: [], env: {}, hosts: null });
  const { stdout } = await capture(await launch({ file: "/bin/sh", args: ["-c", TOOL_VERSIONS] }), { limitMs: 60_000 });
  if (stdout.length === 0) throw new Error("the versions of this machine's tools could not be read.");
  return stdout.toString();
}

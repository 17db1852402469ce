import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Host, pickEnv } from "../contract/host.js";
import type { Repo } from "../git/repository.js";
import { isWithin, resolveUserPath } from "../system/files.js";
import { traceSymlinks } from "../system/links.js";

/** A file that git or a cloud's library reads or runs on the host, and that is in a folder where agents' work goes. */
export interface HostFile {
  path: string;
  isCredential: boolean;
}

const CREDENTIAL_FILE_VARIABLES =
  /^(AWS_(CONFIG|SHARED_CREDENTIALS|WEB_IDENTITY_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)_FILE|GOOGLE_APPLICATION_CREDENTIALS|AZURE_(FEDERATED_TOKEN_FILE|CLIENT_CERTIFICATE_PATH)|ANTHROPIC_IDENTITY_TOKEN_FILE)$/;
const SETTINGS_FILE_VARIABLES =
  /^(GIT_(SSH|ASKPASS|PROXY_COMMAND|CONFIG_(GLOBAL|SYSTEM))|SSH_ASKPASS|BASH_ENV|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS)$/;
/** These files in the home folder are often links into a repository of dotfiles, in which an agent may work. */
const DOTFILES = [".gitconfig", ".config/git/config", ".ssh/config", ".aws/config", ".npmrc"];
/** The values of these git settings are commands that git runs. */
const COMMAND_SETTINGS =
  /^(core\.(sshcommand|askpass|gitproxy)|credential\.(.+\.)?helper|remote\..+\.(upload|receive)pack|lfs\.customtransfer\..+\.path|filter\.lfs\.\w+|gpg\.(.+\.)?(program|defaultkeycommand))$/;
const INCLUDE_SETTING = /^include(if\..+)?\.path$/;
// A word of a command is in double quotes, in single quotes, or bare.
const SHELL_WORD = /"([^"]+)"|'([^']+)'|([^\s!;]+)/g;
// `git config --show-origin -z` prints each setting as "file:ORIGIN\0KEY\nVALUE\0".
const ORIGIN_AND_VALUE = /file:([^\0]+)\0[^\n]+\n([^\0]+)\0/g;

/**
 * Finds the files that the user's settings name, and that lie where agents can write. They must be protected, since an
 * agent that changed one could choose what runs on the host.
 */
export async function findHostFiles(host: Host, repo: Repo | null): Promise<HostFile[]> {
  const { env, cwd, agentFolders } = host;
  const files: HostFile[] = [];
  for (const path of await settingsFilesOf(host, repo)) files.push({ path, isCredential: false });
  for (const name of Object.values(pickEnv(env, CREDENTIAL_FILE_VARIABLES))) {
    files.push({ path: resolve(cwd, name), isCredential: true });
  }

  const isInAgentFolder = (path: string): boolean =>
    agentFolders.some((folder) => path !== folder && isWithin(folder, path));

  return files.flatMap(({ path, isCredential }) => {
    // Each link on the way to the file counts too, since changing a link changes which file is read.
    const { links, end } = traceSymlinks(path);
    const exposed = [...links, end].filter(isInAgentFolder);
    return exposed.map((each) => ({ path: each, isCredential }));
  });
}

async function settingsFilesOf({ env, cwd, home }: Host, repo: Repo | null): Promise<string[]> {
  const toPath = (name: string): string => resolveUserPath(name, { cwd: repo?.path ?? cwd, home });

  const commands = [env.GIT_SSH_COMMAND ?? ""];
  for (const [key, value] of repo?.config ?? []) {
    if (COMMAND_SETTINGS.test(key)) commands.push(value);
  }
  // Of the words in git's configured commands, only those that name an existing file are protected from the agent.
  // Another word may be a password, which would leak when the agent is told which paths are protected.
  const inCommands = commands.flatMap(wordsOfCommand).filter((word) => /[/.]/.test(word) && existsSync(toPath(word)));

  const inVariables = Object.values(pickEnv(env, SETTINGS_FILE_VARIABLES));
  const inHome = DOTFILES.map((name) => `~/${name}`);
  const paths = [...inVariables, ...inCommands, ...inHome].map(toPath);
  if (repo) paths.push(...(await includedConfigFiles(repo)));
  return paths;
}

function wordsOfCommand(command: string): string[] {
  const matches = [...command.matchAll(SHELL_WORD)];
  return matches.map(([, doubleQuoted, singleQuoted, bare]) => doubleQuoted ?? singleQuoted ?? bare ?? "");
}

/** Lists the files that git's config includes, whether or not they exist yet. */
async function includedConfigFiles({ git, config, path, host }: Repo): Promise<string[]> {
  const hasIncludes = [...config.keys()].some((key) => INCLUDE_SETTING.test(key));
  if (!hasIncludes) return [];

  const listing = await git.run(["config", "--show-origin", "-z", "--get-regexp", INCLUDE_SETTING.source]);
  return [...listing.matchAll(ORIGIN_AND_VALUE)].map(([, origin = "", included = ""]) => {
    const originFolder = dirname(resolve(path, origin));
    return resolveUserPath(included, { cwd: originFolder, home: host.home });
  });
}

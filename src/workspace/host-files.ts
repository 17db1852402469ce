import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Host, pickEnv } from "../contract/host.js";
import type { Repo } from "../git/repository.js";
import { isWithin, userPath } from "../system/files.js";
import { routeOf } from "../system/links.js";

/** A file that git or a cloud's library reads or runs on the host, and that lies where agents' work goes. */
export interface HostFile {
  path: string;
  isCredential: boolean;
}

const CREDENTIAL_FILES =
  /^(AWS_(CONFIG|SHARED_CREDENTIALS|WEB_IDENTITY_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)_FILE|GOOGLE_APPLICATION_CREDENTIALS|AZURE_(FEDERATED_TOKEN_FILE|CLIENT_CERTIFICATE_PATH)|ANTHROPIC_IDENTITY_TOKEN_FILE)$/;
const SETTINGS_FILES =
  /^(GIT_(SSH|ASKPASS|PROXY_COMMAND|CONFIG_(GLOBAL|SYSTEM))|SSH_ASKPASS|BASH_ENV|SSL_CERT_FILE|NODE_EXTRA_CA_CERTS)$/;
/** A repository of dotfiles is often what these are links to. */
const IN_HOME = [".gitconfig", ".config/git/config", ".ssh/config", ".aws/config", ".npmrc"];
const COMMAND_SETTINGS =
  /^(core\.(sshcommand|askpass|gitproxy)|credential\.(.+\.)?helper|remote\..+\.(upload|receive)pack|lfs\.customtransfer\..+\.path|filter\.lfs\.\w+|gpg\.(.+\.)?(program|defaultkeycommand))$/;

/** The user's own settings name these. An agent that could change one would choose what runs on the host. */
export async function hostFilesOf({ env, cwd, home, agentFolders }: Host, repo: Repo | null): Promise<HostFile[]> {
  const settings = [...(repo?.config ?? [])].flatMap(([key, value]) => (COMMAND_SETTINGS.test(key) ? [value] : []));
  const words = [env.GIT_SSH_COMMAND ?? "", ...settings].flatMap((command) => [
    ...command.matchAll(/"([^"]+)"|'([^']+)'|([^\s!;]+)/g),
  ]);
  const pathOf = (name: string): string => userPath(name, { cwd: repo?.path ?? cwd, home });
  // Only words that name a file: another may be a password, and the agent is told what is protected.
  const inCommands = words
    .map(([, double, single, bare]) => double ?? single ?? bare ?? "")
    .filter((word) => /[/.]/.test(word) && existsSync(pathOf(word)));
  const named = [...Object.values(pickEnv(env, SETTINGS_FILES)), ...inCommands, ...IN_HOME.map((name) => `~/${name}`)];
  const files = [...named.map(pathOf), ...(repo ? await includedConfig(repo) : [])].map((path) => ({
    path,
    isCredential: false,
  }));
  for (const name of Object.values(pickEnv(env, CREDENTIAL_FILES)))
    files.push({ path: resolve(cwd, name), isCredential: true });

  return files.flatMap(({ path, isCredential }) => {
    const { links, end } = routeOf(path);
    const steps = [...links, end].filter((step) =>
      agentFolders.some((folder) => step !== folder && isWithin(folder, step)),
    );
    return steps.map((step) => ({ path: step, isCredential }));
  });
}

/** Whether or not they exist yet. */
async function includedConfig({ git, config, path, host }: Repo): Promise<string[]> {
  const key = /^include(if\..+)?\.path$/;
  if (![...config.keys()].some((each) => key.test(each))) return [];
  const listing = await git.run(["config", "--show-origin", "-z", "--get-regexp", key.source]);
  return [...listing.matchAll(/file:([^\0]+)\0[^\n]+\n([^\0]+)\0/g)].map(([, from = "", included = ""]) =>
    userPath(included, { cwd: dirname(resolve(path, from)), home: host.home }),
  );
}

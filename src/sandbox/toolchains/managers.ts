// These version managers install a project's pinned version when it is first needed. They need a folder that they can
// write to, so each gets one in the command's private home.

import { join } from "node:path";
import type { Host } from "../../contract/host.js";
import { readIfPresent } from "../../system/files.js";

export interface Manager {
  program: string;
  /** The environment variable that names the version manager's data folder. */
  variable: string;
  /** Returns the version manager's data folder for a user who has not set its variable. */
  defaultRoot(host: Host): string;
  /** The path of the version manager's data folder, relative to a private home. */
  inHome: string;
  /** The subfolder of the data folder that goes on PATH. */
  shims?: string;
  /**
   * The subfolders of the data folder that the version manager needs. The number says how many levels of each are
   * recreated in the private home. Deeper folders become links to the user's own.
   */
  parts: Record<string, number>;
  /**
   * Returns the settings that choose the user's default versions, as file contents by their path in the private home.
   * The user's other settings are left out, because they may hold credentials.
   */
  versionFiles(root: string, host: Host): Promise<Record<string, string>>;
}

export interface FoundManager {
  manager: Manager;
  /** The user's own data folder for this version manager. */
  root: string;
}

const RUSTUP_VERSION_SETTING = /^(version|default_(toolchain|host_triple)|profile) *=/;
const ASDF_VERSION_SETTING = /^\s*legacy_version_file\s*=/;

const rustup: Manager = {
  program: "rustup",
  variable: "RUSTUP_HOME",
  defaultRoot: ({ home }) => join(home, ".rustup"),
  inHome: ".rustup",
  parts: { toolchains: 1, "update-hashes": 1 },
  versionFiles: async (root) => {
    let settings = await readMatchingLines(join(root, "settings.toml"), RUSTUP_VERSION_SETTING);
    if (settings) settings += 'auto_self_update = "disable"\n';
    return { ".rustup/settings.toml": settings };
  },
};

const corepack: Manager = {
  program: "corepack",
  variable: "COREPACK_HOME",
  defaultRoot: ({ env, home }) => join(env.XDG_CACHE_HOME || join(home, ".cache"), "node/corepack"),
  inHome: ".cache/node/corepack",
  parts: { v1: 2 },
  versionFiles: async (root) => ({
    ".cache/node/corepack/lastKnownGood.json": await readOrEmpty(join(root, "lastKnownGood.json")),
  }),
};

const asdf: Manager = {
  program: "asdf",
  variable: "ASDF_DATA_DIR",
  defaultRoot: ({ home }) => join(home, ".asdf"),
  inHome: ".asdf",
  shims: "shims",
  parts: { installs: 2, plugins: 1, shims: 1 },
  versionFiles: async (_root, { env, home }) => {
    const configFile = env.ASDF_CONFIG_FILE || join(home, ".asdfrc");
    return {
      ".tool-versions": await readOrEmpty(join(home, ".tool-versions")),
      ".asdfrc": await readMatchingLines(configFile, ASDF_VERSION_SETTING),
    };
  },
};

const mise: Manager = {
  program: "mise",
  variable: "MISE_DATA_DIR",
  defaultRoot: ({ env, home }) => join(env.XDG_DATA_HOME || join(home, ".local/share"), "mise"),
  inHome: ".local/share/mise",
  shims: "shims",
  parts: { installs: 2, plugins: 1, shims: 1 },
  versionFiles: async (_root, { env, home }) => {
    const configFolder = env.MISE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, ".config"), "mise");
    const config = await readOrEmpty(env.MISE_GLOBAL_CONFIG_FILE || join(configFolder, "config.toml"));

    const { extractMiseVersions } = await import("./mise-config.js");
    return {
      ".tool-versions": await readOrEmpty(join(home, ".tool-versions")),
      ".config/mise/config.toml": extractMiseVersions(config),
    };
  },
};

const volta: Manager = {
  program: "volta",
  variable: "VOLTA_HOME",
  defaultRoot: ({ home }) => join(home, ".volta"),
  inHome: ".volta",
  shims: "bin",
  // The file in which Volta records its folder layout is left out of this list on purpose. Without that file, Volta
  // creates any of its folders that are missing from the sandbox's home.
  parts: { bin: 1, "tools/image": 2, "tools/inventory": 2, "tools/shared": 1, "tools/user": 3 },
  versionFiles: async () => ({}),
};

export const MANAGERS = [rustup, corepack, asdf, mise, volta];

async function readOrEmpty(path: string): Promise<string> {
  const text = await readIfPresent(path).catch(() => null);
  return text ?? "";
}

async function readMatchingLines(path: string, pattern: RegExp): Promise<string> {
  const text = await readOrEmpty(path);
  const matching = text.split("\n").filter((line) => pattern.test(line));
  return matching.map((line) => `${line}\n`).join("");
}

// Version managers that install a project's pinned version when they first need it, and so need a folder to write to.

import { join } from "node:path";
import type { Host } from "../../contract/host.js";
import { readIfPresent } from "../../system/files.js";

export interface Manager {
  program: string;
  /** The variable that names its folder. */
  variable: string;
  usualRoot(host: Host): string;
  /** Its folder in a private home. */
  inHome: string;
  /** The part that is on PATH. */
  shims?: string;
  /** The parts that it needs, each with how many levels are made anew. The folders below those are links to the user's. */
  parts: Record<string, number>;
  /** The user's choice of versions, as files by their path in a home. The rest of their settings may hold credentials. */
  choices(root: string, host: Host): Promise<Record<string, string>>;
}

export interface FoundManager {
  manager: Manager;
  /** The user's own folder. */
  root: string;
}

const read = async (path: string): Promise<string> => (await readIfPresent(path).catch(() => null)) ?? "";

const linesOf = async (path: string, pattern: RegExp): Promise<string> =>
  (await read(path))
    .split("\n")
    .flatMap((line) => (pattern.test(line) ? `${line}\n` : []))
    .join("");

const toolVersions = async ({ home }: Host): Promise<Record<string, string>> => ({
  ".tool-versions": await read(join(home, ".tool-versions")),
});

const rustup: Manager = {
  program: "rustup",
  variable: "RUSTUP_HOME",
  usualRoot: ({ home }) => join(home, ".rustup"),
  inHome: ".rustup",
  parts: { toolchains: 1, "update-hashes": 1 },
  choices: async (root) => {
    const chosen = await linesOf(join(root, "settings.toml"), /^(version|default_(toolchain|host_triple)|profile) *=/);
    return { ".rustup/settings.toml": chosen && `${chosen}auto_self_update = "disable"\n` };
  },
};

const corepack: Manager = {
  program: "corepack",
  variable: "COREPACK_HOME",
  usualRoot: ({ env, home }) => join(env.XDG_CACHE_HOME || join(home, ".cache"), "node/corepack"),
  inHome: ".cache/node/corepack",
  parts: { v1: 2 },
  choices: async (root) => ({
    ".cache/node/corepack/lastKnownGood.json": await read(join(root, "lastKnownGood.json")),
  }),
};

const asdf: Manager = {
  program: "asdf",
  variable: "ASDF_DATA_DIR",
  usualRoot: ({ home }) => join(home, ".asdf"),
  inHome: ".asdf",
  shims: "shims",
  parts: { installs: 2, plugins: 1, shims: 1 },
  choices: async (_, host) => ({
    ...(await toolVersions(host)),
    ".asdfrc": await linesOf(host.env.ASDF_CONFIG_FILE || join(host.home, ".asdfrc"), /^\s*legacy_version_file\s*=/),
  }),
};

const mise: Manager = {
  program: "mise",
  variable: "MISE_DATA_DIR",
  usualRoot: ({ env, home }) => join(env.XDG_DATA_HOME || join(home, ".local/share"), "mise"),
  inHome: ".local/share/mise",
  shims: "shims",
  parts: { installs: 2, plugins: 1, shims: 1 },
  choices: async (_, host) => {
    const { env, home } = host;
    const folder = env.MISE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, ".config"), "mise");
    const config = await read(env.MISE_GLOBAL_CONFIG_FILE || join(folder, "config.toml"));
    const { miseVersions } = await import("./mise-config.js");
    return { ...(await toolVersions(host)), ".config/mise/config.toml": miseVersions(config) };
  },
};

const volta: Manager = {
  program: "volta",
  variable: "VOLTA_HOME",
  usualRoot: ({ home }) => join(home, ".volta"),
  inHome: ".volta",
  shims: "bin",
  // Without the file that names its layout, Volta makes the folders that are missing.
  parts: { bin: 1, "tools/image": 2, "tools/inventory": 2, "tools/shared": 1, "tools/user": 3 },
  choices: async () => ({}),
};

export const MANAGERS = [rustup, corepack, asdf, mise, volta];

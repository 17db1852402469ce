import { basename } from "node:path/posix";
import * as z from "zod";
import { shellQuote } from "../../contract/wording.js";
import { linesOf, readDataFile } from "../formats.js";
import { existingFiles, hasAnyFile, type Project, pathFromRepoRoot, relativePath, selfAndParents } from "../project.js";
import { findVersion, type ManifestVersions } from "../versions/find.js";
import type { Ecosystem, Installation, Step } from "./ecosystem.js";
import { type RegistrySetup, registrySetup, urlsIn } from "./registries.js";

const manifestSchema = z.object({
  package: z.object({ build: z.unknown().optional() }).optional(),
  workspace: z.object({ exclude: z.array(z.string()).default([]) }).optional(),
});

const DEFAULT_HOSTS = ["index.crates.io", "static.crates.io"];
const MIRROR_NAME = /^source\.crates-io\.replace-with = "(.+)"/m;
const REGISTRY_SETTING = /^(source|registries)\.[^=]*\.(registry|index) = /;
const CHANNEL_SETTING = /\bchannel\s*=\s*["']([^"']+)/;

export async function detectCargo(project: Project): Promise<Ecosystem | null> {
  if (!(await hasAnyFile(project, "Cargo.toml"))) return null;

  const root = await workspaceRootOf(project);
  const hasLock = await hasAnyFile(root, "Cargo.lock");
  const lockedFlag = hasLock ? " --locked" : "";
  const { setup, registries } = await cargoRegistry(project);

  // If a workspace's root is also a package, cargo tests only that package unless it is given --workspace.
  const manifest = await readDataFile(project, "Cargo.toml", manifestSchema);
  const workspaceFlag = manifest?.package && manifest.workspace ? " --workspace" : "";

  return {
    name: "Cargo",
    setup: [...setup, `cargo fetch${lockedFlag}`],
    verify: [`cargo test${workspaceFlag}${lockedFlag}`],
    cache: await cacheFolders(project, root),
    tools: [await rustInstallation(project)],
    registries,
  };
}

async function cargoRegistry(project: Project): Promise<RegistrySetup> {
  // `cargo config` is not stable yet. RUSTC_BOOTSTRAP lets a stable cargo run it.
  const settings = await project.commandOutput("cargo -Z unstable-options config get", {
    RUSTC_BOOTSTRAP: "1",
    RUSTUP_AUTO_INSTALL: "0",
  });
  const registryLines = settings.split("\n").filter((line) => REGISTRY_SETTING.test(line));

  const mirrorName = MIRROR_NAME.exec(settings)?.[1];
  const mirrorLines = registryLines.filter((line) => line.split(".")[1] === mirrorName);
  const protocol = mirrorLines[0]?.includes("sparse+") ? "sparse+" : "";

  const mirrors = urlsIn(mirrorLines.join(" "));
  const { setup, registries } = registrySetup(mirrors, DEFAULT_HOSTS, (url) => mirrorCommand(protocol + url));
  return { setup, registries: [...registries, ...urlsIn(registryLines.join(" "))] };
}

function mirrorCommand(url: string): string {
  const config = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${url}"\\n`;
  return `mkdir -p ~/.cargo && printf %b ${shellQuote(config)} > ~/.cargo/config.toml`;
}

async function cacheFolders(project: Project, workspaceRoot: Project): Promise<string[]> {
  if (workspaceRoot.folder !== project.folder) return [];

  // A build.rs may read files that Cargo does not know of, so a reused `target` folder could be out of date.
  if (await hasBuildScript(project)) return [];
  return ["target"];
}

async function hasBuildScript(project: Project): Promise<boolean> {
  for (const path of await project.files()) {
    if (basename(path) === "build.rs") return true;
    if (basename(path) !== "Cargo.toml") continue;

    const manifest = await readDataFile(project, path, manifestSchema);
    if (manifest?.package?.build) return true;
  }
  return false;
}

async function workspaceRootOf(project: Project): Promise<Project> {
  for (const folder of selfAndParents(project)) {
    const manifest = await readDataFile(folder, "Cargo.toml", manifestSchema);
    if (!manifest?.workspace) continue;

    const path = `${relativePath(folder, project)}/`;
    const isExcluded = manifest.workspace.exclude.some((each) => path.startsWith(`${each.replace(/\/$/, "")}/`));
    if (!isExcluded) return folder;
  }
  return project;
}

async function rustInstallation(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Rust", versionInToolchainFile);

  if (version?.isWholeFile) {
    // Given no version, rustup installs what the toolchain file asks for, including its components and targets.
    const step: Step = { run: "rustup toolchain install" };
    if (project.folder) step["working-directory"] = project.folder;
    return { tool: "Rust", version, steps: [step] };
  }

  if (!version || version.version === "stable") return { tool: "Rust", version, steps: [] };
  return { tool: "Rust", version, steps: [{ run: `rustup default ${version.version}` }] };
}

async function versionInToolchainFile(folder: Project): Promise<ManifestVersions> {
  const [name] = await existingFiles(folder, "rust-toolchain", "rust-toolchain.toml");
  if (!name) return {};

  const version = channelIn(linesOf(await folder.read(name)));
  if (!version) return {};
  return { pinned: { version, source: pathFromRepoRoot(folder, name), isWholeFile: true } };
}

/** A Rust toolchain file is either TOML with a `channel`, or a single line that names the channel. */
function channelIn(lines: readonly string[]): string | undefined {
  const text = lines.join("\n");
  if (lines.length === 1 && !text.includes("=")) return text;
  return CHANNEL_SETTING.exec(text)?.[1];
}

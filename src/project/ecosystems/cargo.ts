import { basename } from "node:path/posix";
import * as z from "zod";
import { shellWord } from "../../contract/wording.js";
import { linesOf, readData } from "../formats.js";
import { fromTop, has, type Project, present, route, upward } from "../project.js";
import { findVersion } from "../versions/find.js";
import type { Version } from "../versions/version.js";
import type { Ecosystem, Installation } from "./ecosystem.js";
import { registry, urlsIn } from "./registries.js";

const manifestSchema = z.object({
  package: z.object({ build: z.unknown().optional() }).optional(),
  workspace: z.object({ exclude: z.array(z.string()).default([]) }).optional(),
});

export async function cargo(project: Project): Promise<Ecosystem | null> {
  if (!(await has(project, "Cargo.toml"))) return null;
  const root = await workspaceRootOf(project);
  const locked = (await has(root, "Cargo.lock")) ? " --locked" : "";
  // cargo config is not stable yet, and this variable lets a stable cargo run it.
  const settings = await project.ask("cargo -Z unstable-options config get", {
    RUSTC_BOOTSTRAP: "1",
    RUSTUP_AUTO_INSTALL: "0",
  });
  const mirror = /^source\.crates-io\.replace-with = "(.+)"/m.exec(settings)?.[1];
  const lines = settings.split("\n").filter((line) => /^(source|registries)\.[^=]*\.(registry|index) = /.test(line));
  const own = lines.filter((line) => line.split(".")[1] === mirror);
  const choose = (): string => {
    const file = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${own[0]?.includes("sparse+") ? "sparse+" : ""}${urlsIn(own.join(" "))[0]}"\\n`;
    return `mkdir -p ~/.cargo && printf %b ${shellWord(file)} > ~/.cargo/config.toml`;
  };
  const { setup, registries } = registry(urlsIn(own.join(" ")), ["index.crates.io", "static.crates.io"], choose);
  const manifest = await readData(project, "Cargo.toml", manifestSchema);
  // Where a workspace's top is a package too, cargo tests only that one.
  const all = manifest?.package && manifest.workspace ? " --workspace" : "";
  return {
    name: "Cargo",
    setup: [...setup, `cargo fetch${locked}`],
    verify: [`cargo test${all}${locked}`],
    cache: root.folder === project.folder && !(await hasBuildScript(project)) ? ["target"] : [],
    tools: [await installRust(project)],
    registries: [...registries, ...urlsIn(lines.join(" "))],
  };
}

/** One may read files that it does not tell Cargo of. */
async function hasBuildScript(project: Project): Promise<boolean> {
  for (const path of await project.files()) {
    if (basename(path) === "build.rs") return true;
    if (basename(path) === "Cargo.toml" && (await readData(project, path, manifestSchema))?.package?.build) return true;
  }
  return false;
}

async function workspaceRootOf(project: Project): Promise<Project> {
  for (const folder of upward(project)) {
    const workspace = (await readData(folder, "Cargo.toml", manifestSchema))?.workspace;
    const path = `${route(folder, project)}/`;
    if (workspace && !workspace.exclude.some((each) => path.startsWith(`${each.replace(/\/$/, "")}/`))) return folder;
  }
  return project;
}

async function toolchainFile(folder: Project): Promise<Version | null> {
  const [name] = await present(folder, "rust-toolchain", "rust-toolchain.toml");
  if (!name) return null;
  // The file without an ending is TOML too, or else only the channel.
  const lines = linesOf(await folder.read(name));
  const version =
    lines.length === 1 && !lines[0]?.includes("=")
      ? lines[0]
      : /\bchannel\s*=\s*["']([^"']+)/.exec(lines.join("\n"))?.[1];
  return version ? { version, source: fromTop(folder, name), isWholeFile: true } : null;
}

async function installRust(project: Project): Promise<Installation> {
  const version = await findVersion(project, "Rust", async (folder) => ({ pinned: await toolchainFile(folder) }));
  if (!version || (version.version === "stable" && !version.isWholeFile)) return { tool: "Rust", version, steps: [] };
  // With no name, rustup installs what the file asks for, with its components and targets.
  const step = version.isWholeFile
    ? { run: "rustup toolchain install", ...(project.folder && { "working-directory": project.folder }) }
    : { run: `rustup default ${version.version}` };
  return { tool: "Rust", version, steps: [step] };
}

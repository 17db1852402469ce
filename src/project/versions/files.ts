// The files of version managers: nvm, pyenv and their like, asdf, mise and SDKMAN.

import * as z from "zod";
import { linesOf, readData } from "../formats.js";
import { fromTop, type Project } from "../project.js";
import { TOOLS, type Tool, type Version } from "./version.js";

const MISE_FILES = [
  "mise.toml",
  ".mise.toml",
  "mise/config.toml",
  ".mise/config.toml",
  ".config/mise.toml",
  ".config/mise/config.toml",
];

const miseSchema = z.object({ tools: z.record(z.string(), z.unknown()).default({}) });
const miseVersion = z.union([z.string(), z.object({ version: z.string() }).transform(({ version }) => version)]);

export async function readVersionFile(project: Project, name: string): Promise<Version | null> {
  const text = await project.read(name);
  // nvm allows KEY=VALUE lines beside the version.
  const version = linesOf(text).find((line) => !/^\w+\s*=/.test(line));
  if (version === undefined) return null;
  return { version, source: fromTop(project, name), isWholeFile: text?.trimEnd() === version };
}

async function inMise(project: Project, name: string, plugins: readonly string[]): Promise<Version[]> {
  const { tools = {} } = (await readData(project, name, miseSchema)) ?? {};
  // A name may have its backend in front, as in aqua:astral-sh/uv. Of several versions, the first is the default.
  return Object.entries(tools)
    .filter(([key]) => plugins.includes(key.split(/[:/]/).at(-1) ?? "") && !key.includes("@"))
    .map(([, value]) => miseVersion.safeParse([value].flat()[0]).data ?? JSON.stringify(value))
    .map((version) => ({ version: version.replace(/^prefix:/, ""), source: fromTop(project, name) }));
}

async function inList(project: Project, name: string, plugins: readonly string[]): Promise<Version[]> {
  return linesOf(await project.read(name))
    .map((line) => line.split(/[\s=]+/))
    .filter(([plugin = ""]) => plugins.includes(plugin))
    .map(([, version = ""]) => ({ version, source: fromTop(project, name) }));
}

/** What the folder's own files say, the most specific first. */
export async function versionsInFiles(project: Project, tool: Tool): Promise<Version[]> {
  const { files, plugins } = TOOLS[tool];
  const found = await Promise.all([
    ...files.map(async (name) => (await readVersionFile(project, name)) ?? []),
    ...MISE_FILES.map((name) => inMise(project, name, plugins)),
    ...[".tool-versions", ".sdkmanrc"].map((name) => inList(project, name, plugins)),
  ]);
  return found.flat();
}

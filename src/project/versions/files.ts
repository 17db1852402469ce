// Finds the versions of tools in the files of version managers, such as nvm, pyenv, asdf, mise and SDKMAN.

import * as z from "zod";
import { linesOf, readDataFile } from "../formats.js";
import { type Project, pathFromRepoRoot } from "../project.js";
import { TOOLS, type Tool, type Version } from "./version.js";

const MISE_FILES = [
  "mise.toml",
  ".mise.toml",
  "mise/config.toml",
  ".mise/config.toml",
  ".config/mise.toml",
  ".config/mise/config.toml",
];

/** The files of asdf and SDKMAN, which have one tool and its version on each line. */
const TOOL_LIST_FILES = [".tool-versions", ".sdkmanrc"];

const miseSchema = z.object({ tools: z.record(z.string(), z.unknown()).default({}) });
const miseVersionSchema = z.union([z.string(), z.object({ version: z.string() }).transform(({ version }) => version)]);

const KEY_VALUE_LINE = /^\w+\s*=/;

/**
 * Returns the versions of a tool that the files in this one folder name. Files that are only for this tool come first.
 */
export async function versionsInFiles(project: Project, tool: Tool): Promise<Version[]> {
  const { files, plugins } = TOOLS[tool];
  const found = await Promise.all([
    ...files.map((name) => readVersionFile(project, name)),
    ...MISE_FILES.map((name) => versionsInMiseFile(project, name, plugins)),
    ...TOOL_LIST_FILES.map((name) => versionsInToolList(project, name, plugins)),
  ]);
  return found.flat().filter((version) => version !== null);
}

/** Reads a file that holds the version of one tool, such as .nvmrc. */
export async function readVersionFile(project: Project, name: string): Promise<Version | null> {
  const text = await project.read(name);

  // nvm allows KEY=VALUE lines beside the version.
  const version = linesOf(text).find((line) => !KEY_VALUE_LINE.test(line));
  if (version === undefined) return null;
  return { version, source: pathFromRepoRoot(project, name), isWholeFile: text?.trimEnd() === version };
}

async function versionsInMiseFile(project: Project, name: string, plugins: readonly string[]): Promise<Version[]> {
  const settings = await readDataFile(project, name, miseSchema);

  const versions: Version[] = [];
  for (const [key, value] of Object.entries(settings?.tools ?? {})) {
    // A tool's name may have a backend in front of it, as in aqua:astral-sh/uv.
    const plugin = key.split(/[:/]/).at(-1) ?? "";
    if (!plugins.includes(plugin) || key.includes("@")) continue;

    // If mise is given a list of versions, the first one is the default.
    const [first] = [value].flat();
    const version = miseVersionSchema.safeParse(first).data ?? JSON.stringify(value);
    versions.push({ version: version.replace(/^prefix:/, ""), source: pathFromRepoRoot(project, name) });
  }
  return versions;
}

async function versionsInToolList(project: Project, name: string, plugins: readonly string[]): Promise<Version[]> {
  const versions: Version[] = [];
  for (const line of linesOf(await project.read(name))) {
    const [plugin = "", version = ""] = line.split(/[\s=]+/);
    if (plugins.includes(plugin)) versions.push({ version, source: pathFromRepoRoot(project, name) });
  }
  return versions;
}

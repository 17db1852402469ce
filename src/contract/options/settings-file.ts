import { posix } from "node:path";
import { UsageError } from "../errors.js";
import { type HostRule, isAddress } from "../host-rule.js";
import { type Field, readFields } from "../text/yaml-fields.js";
import { suggestion } from "../wording.js";
import { FILE_GROUPS, OPTION_KEYS, optionName, specOf } from "./options.js";
import { type Given, parseOption } from "./resolve.js";

export const SETTINGS_FILE = ".offshoot.yml";

/** Reads a file of the repository by its path from the top; null if there is none. */
export type ReadProjectFile = (path: string) => Promise<string | null>;

export interface Settings {
  given: Given;
  /** Where the file is, as a path from the top, or "". */
  folder: string;
}

/** The nearest settings file at or above a folder. It counts alone, and the paths of files in it start beside it. */
export async function readSettings(read: ReadProjectFile, folder = ""): Promise<Settings> {
  const file = posix.join(folder, SETTINGS_FILE);
  const source = await read(file);
  if (source === null && folder) return readSettings(read, folder.split("/").slice(0, -1).join("/"));
  const fields = readFields(source ?? "", file);
  const given: Given = Object.assign({}, ...fields.map(parseSetting));
  const contents: Given = {};
  for (const key of ["outputSchema", "mcpConfig"] as const) {
    const path = given[key];
    if (path === undefined || isInlineJson(path)) continue;
    // Read here, so that a repository cannot name a file elsewhere on the machine.
    const text = await read(posix.join(folder, path));
    if (text === null || !isInlineJson(text)) {
      throw new UsageError(
        `${file}: \`${optionName(key)}\` names ${path}, which is not a JSON file in the repository.`,
      );
    }
    Object.assign(contents, { [key]: text });
  }
  return { given: { ...given, ...contents }, folder };
}

export function isInlineJson(value: string): boolean {
  return value.trimStart().startsWith("{");
}

function parseSetting({ key: name, value, origin }: Field): Given {
  const key = OPTION_KEYS.find((known) => [optionName(known), known.toLowerCase()].includes(name));
  if (!key)
    throw new UsageError(`${origin}: \`${name}\` is not a setting.${suggestion(name, OPTION_KEYS.map(optionName))}`);
  if (!FILE_GROUPS.includes(specOf(key).group)) {
    throw new UsageError(
      `${origin}: a repository's file may not set \`${name}\`. Give it as a flag or an Action input.`,
    );
  }
  if (value === undefined) return {};
  if (typeof value !== "string" && !(Array.isArray(value) && value.every((item) => typeof item === "string"))) {
    throw new UsageError(`${origin}: \`${name}\` takes text, not a mapping. Put the value in quotes, or after a |.`);
  }
  const given = parseOption(key, value, `${origin}: ${name}`);
  return given.allowHosts ? { allowHosts: given.allowHosts.map((rule) => remoteOnly(rule, origin)) } : given;
}

export function isRemoteName(rule: HostRule): boolean {
  return rule.kind === "name" && !isAddress(rule.host) && !/(^|\.)localhost$/.test(rule.host);
}

function remoteOnly(rule: HostRule, origin: string): HostRule {
  if (rule.kind === "name" && isRemoteName(rule)) return { ...rule, isFromFile: true };
  throw new UsageError(
    `${origin}: a repository's file may not put *, localhost or an IP address in \`allow-hosts\`. ` +
      "Give it as a flag or an Action input.",
  );
}

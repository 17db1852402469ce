import { posix } from "node:path";
import { UsageError } from "../errors.js";
import { type HostRule, isIpAddress, parseHostRule } from "../host-rule.js";
import { type Field, parseYamlFields } from "../text/yaml-fields.js";
import { typoSuggestion } from "../wording.js";
import { OPTION_KEYS, optionName, optionSpec, SETTINGS_FILE_GROUPS } from "./options.js";
import { type GivenOptions, parseOption } from "./resolve.js";

export const SETTINGS_FILE = ".offshoot.yml";

/** Reads a file by its path from the repository's root. Returns null if the file does not exist. */
type ReadProjectFile = (path: string) => Promise<string | null>;

export interface Settings {
  given: GivenOptions;
  /** The folder that holds the settings file, from the repository's root. It is "" for the root. */
  folder: string;
}

/** These options take either JSON, or the path of a file that holds JSON. */
const JSON_OPTIONS = ["outputSchema", "mcpConfig"] as const;

const LOCALHOST = /(^|\.)localhost$/;

/**
 * Reads the nearest settings file at or above a folder. Settings files further up are ignored.
 * A path in the file is relative to the file's own folder.
 */
export async function readSettings(read: ReadProjectFile, folder = ""): Promise<Settings> {
  const file = posix.join(folder, SETTINGS_FILE);
  const source = await read(file);
  if (source === null && folder) {
    const parent = folder.split("/").slice(0, -1).join("/");
    return readSettings(read, parent);
  }

  const fields = parseYamlFields(source ?? "", file);
  const given: GivenOptions = Object.assign({}, ...fields.map(parseSetting));

  // An option that names a JSON file is replaced with that file's content now. `read` sees only the repository, so the
  // settings file cannot make Offshoot read a file elsewhere on the machine.
  for (const key of JSON_OPTIONS) {
    const path = given[key];
    if (path === undefined || isInlineJson(path)) continue;

    const text = await read(posix.join(folder, path));
    if (text === null || !isInlineJson(text)) {
      throw new UsageError(
        `${file}: \`${optionName(key)}\` names ${path}, which is not a JSON file in the repository.`,
      );
    }
    Object.assign(given, { [key]: text });
  }
  return { given, folder };
}

export function isInlineJson(value: string): boolean {
  return value.trimStart().startsWith("{");
}

function parseSetting({ key: name, value, origin }: Field): GivenOptions {
  const key = OPTION_KEYS.find((known) => name === optionName(known) || name === known.toLowerCase());
  if (!key) {
    throw new UsageError(
      `${origin}: \`${name}\` is not a setting.${typoSuggestion(name, OPTION_KEYS.map(optionName))}`,
    );
  }
  if (!SETTINGS_FILE_GROUPS.includes(optionSpec(key).group)) {
    throw new UsageError(
      `${origin}: a repository's settings file may not set \`${name}\`. Give that option as a flag or an Action input.`,
    );
  }

  if (value === undefined) return {};
  if (!isTextOrList(value)) {
    throw new UsageError(`${origin}: \`${name}\` takes text, not a mapping. Put the value in quotes, or after a |.`);
  }

  const given = parseOption(key, value, `${origin}: ${name}`);
  if (!given.allowHosts) return given;
  return { allowHosts: given.allowHosts.map((rule) => requireRemoteName(rule, origin)) };
}

function isTextOrList(value: unknown): value is string | string[] {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string");
  return typeof value === "string";
}

/** Whether an `allow-hosts` rule is a domain name, as opposed to `*`, localhost or an IP address. */
function isRemoteName(rule: HostRule): boolean {
  return rule.kind === "name" && !isIpAddress(rule.host) && !LOCALHOST.test(rule.host);
}

function requireRemoteName(rule: HostRule, origin: string): HostRule {
  if (rule.kind === "name" && isRemoteName(rule)) return { ...rule, isFromFile: true };

  throw new UsageError(
    `${origin}: a repository's settings file may not put *, localhost or an IP address in \`allow-hosts\`. ` +
      "To allow that host, give `allow-hosts` as a flag or an Action input.",
  );
}

/** Whether `.offshoot.yml` may list this host. Local addresses can be allowed only outside that file. */
export function mayBeInSettingsFile(host: string): boolean {
  const parsed = parseHostRule(host);
  return parsed.kind === "valid" && isRemoteName(parsed.rule);
}

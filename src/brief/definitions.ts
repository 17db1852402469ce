import { basename } from "node:path";
import type { Warn } from "../contract/errors.js";
import type { Document } from "../contract/text/front-matter.js";
import type { Field } from "../contract/text/yaml-fields.js";
import type { Reference } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";
import type { ProjectFile } from "../git/project-files.js";
import { readDefinition } from "./definition-file.js";
import { parseRules, type ToolLimits, type ToolRule } from "./tool-rules.js";

interface Definition extends ToolLimits {
  name: string;
  source: string;
  description: string;
  body: string;
  model: string | undefined;
  warnings: string[];
}

/** A skill: how to do the work. */
export interface Skill extends Definition {
  agent: Reference | undefined;
  argumentNames: string[];
  /** False if only a person may start it. */
  isOffered: boolean;
  /** Its folder, with SKILL.md. */
  files: ReadonlyMap<string, ProjectFile>;
}

/** An agent role: who does the work. */
export interface Role extends Definition {
  maxTurns: number | undefined;
  skills: Reference[];
}

export const SKILL_FILE = "SKILL.md";

export function parseSkill(name: string, source: string, files: ReadonlyMap<string, ProjectFile>): Skill {
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const document = readDefinition(files.get(SKILL_FILE)?.content ?? Buffer.alloc(0), source, warn);
  const { field } = document;
  const common = definitionOf(document, field("allowed-tools"), warn);
  const summary = common.description || (document.body.split("\n\n", 1)[0] ?? "");
  warnOfUnused(field("tools"), "A skill's list is `allowed-tools`.", warn);
  return {
    ...common,
    name,
    source,
    description: [summary, proseIn(field("when-to-use")?.value)].filter(Boolean).join(" "),
    agent: namesIn(field("agent"), warn)[0],
    argumentNames: itemsIn(field("arguments"), warn).flatMap((item) => item.match(/[A-Za-z_]\w*/g) ?? []),
    isOffered: !/^(true|yes|on)$/i.test(textIn(field("disable-model-invocation"), warn) ?? ""),
    files,
    warnings,
  };
}

export function parseRole(source: string, content: Buffer): Role {
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const document = readDefinition(content, source, warn);
  const { field } = document;
  // For claude, a `tools` that is left empty is no tools, and not all of them.
  const tools = document.fields.find(({ key }) => key === "tools");
  const common = definitionOf(document, tools, warn);
  if (tools && common.allowed?.length === 0)
    warn(`${tools.origin}: \`tools\` names no tool, so the role has none. List them, or remove the key to allow all.`);
  warnOfUnused(field("allowed-tools") ?? field("allowedtools"), "A role's list is `tools`.", warn);
  const mode = field("permissionmode");
  if (mode && !/^(acceptEdits|bypassPermissions)$/.test(proseIn(mode.value)))
    warn(
      `${mode.origin}: \`permissionMode\` limits nothing here. Narrow the role's \`tools\`, or set \`permission-mode\`.`,
    );
  return {
    ...common,
    name: textIn(field("name"), warn) || basename(source, ".md"),
    source,
    maxTurns: turnsIn(field("maxturns") ?? field("max-turns"), warn),
    skills: namesIn(field("skills"), warn),
    warnings,
  };
}

function definitionOf(
  { field, body }: Document,
  tools: Field | undefined,
  warn: Warn,
): Omit<Definition, "name" | "source" | "warnings"> {
  const model = textIn(field("model"), warn);
  const [hooks, servers] = [field("hooks"), field("mcpservers")];
  if (hooks) warn(`${hooks.origin}: Offshoot does not run \`hooks\`. Put a check in \`verify\`.`);
  if (servers) warn(`${servers.origin}: Offshoot does not start \`mcpServers\`. Name the servers in \`mcp-config\`.`);
  const denials = [field("disallowed-tools"), field("disallowedtools")].flatMap((each) => each ?? []);
  return {
    body,
    description: proseIn(field("description")?.value),
    model: model?.toLowerCase() === "inherit" ? undefined : model,
    allowed: tools && rulesIn(tools, "allow", warn),
    denied: denials.flatMap((each) => rulesIn(each, "deny", warn)),
  };
}

function rulesIn(field: Field, purpose: "allow" | "deny", warn: Warn): ToolRule[] {
  const { rules, unreadable } = parseRules(itemsIn(field, warn));
  if (unreadable.length === 0) return rules;
  // To refuse too much is the safe way to misread a denial.
  const refused = purpose === "deny" ? unreadable.flatMap(({ tool }) => tool ?? []) : [];
  const effect = refused.length > 0 ? `all of ${listed(refused)} is refused` : "that is left out";
  const texts = listed(unreadable.map(({ text }) => JSON.stringify(text)));
  warn(
    `${field.origin}: no tool or pattern is written as ${texts}, so ${effect}. Use the form Read or Bash(git diff *).`,
  );
  return [...rules, ...refused.map((tool) => ({ tool, pattern: null }))];
}

function warnOfUnused(field: Field | undefined, cure: string, warn: Warn): void {
  if (field) warn(`${field.origin}: \`${field.key}\` limits nothing here, as in Claude Code. ${cure}`);
}

// claude passes over a value of the wrong kind, and loads the file.

function textIn(field: Field | undefined, warn: Warn): string | undefined {
  if (typeof field?.value === "string") return field.value.trim();
  if (field) warn(`${field.origin}: \`${field.key}\` takes text, so it is ignored. Put the value in quotes.`);
  return undefined;
}

function itemsIn(field: Field | undefined, warn: Warn): string[] {
  const items = [field?.value ?? []].flat();
  const texts = items.filter((item) => typeof item === "string");
  if (field && texts.length < items.length)
    warn(
      `${field.origin}: \`${field.key}\` takes text or a list, so what is neither is ignored. Put each value in quotes.`,
    );
  return texts.map((item) => item.trim()).filter(Boolean);
}

function turnsIn(field: Field | undefined, warn: Warn): number | undefined {
  const turns = Number(proseIn(field?.value));
  if (Number.isSafeInteger(turns) && turns > 0) return turns;
  if (field) warn(`${field.origin}: \`maxTurns\` takes a whole number above 0, so it is ignored.`);
  return undefined;
}

/** People start a description with a bracket, or put a colon in it, which makes it a list or a mapping. */
function proseIn(value: unknown): string {
  if (Array.isArray(value)) return value.map(proseIn).join(", ");
  if (typeof value !== "object" || value === null) return String(value ?? "").trim();
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${proseIn(item)}`)
    .join("\n");
}

function namesIn(field: Field | undefined, warn: Warn): Reference[] {
  const names = itemsIn(field, warn).flatMap((item) => item.split(",").flatMap((name) => name.trim() || []));
  return names.map((name) => ({ name, origin: field?.origin ?? "" }));
}

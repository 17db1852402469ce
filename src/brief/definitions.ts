import { basename } from "node:path";
import { type Document, listOf, readDocument, textOf } from "../contract/front-matter.js";
import { parseValue } from "../contract/options/resolve.js";
import { positiveCount } from "../contract/options/values.js";
import type { Reference } from "../contract/ticket.js";
import type { Field } from "../contract/yaml-fields.js";
import type { ProjectFile } from "../git/project-files.js";
import { decodeText } from "../system/text-file.js";
import { parseRules, type ToolLimits } from "./tool-rules.js";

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
  const document = readDocument(decodeText(files.get(SKILL_FILE)?.content ?? Buffer.alloc(0), source), source);
  const { field } = document;
  const common = definitionOf(name, source, document, field("allowed-tools"));
  const summary = common.description || (document.body.split("\n\n", 1)[0] ?? "");
  return {
    ...common,
    description: [summary, textOf(field("when-to-use"))].filter(Boolean).join(" "),
    agent: namesIn(field("agent"))[0],
    argumentNames: listOf(field("arguments")).flatMap((item) => item.match(/[A-Za-z_]\w*/g) ?? []),
    isOffered: !/^(true|yes|on)$/i.test(textOf(field("disable-model-invocation")) ?? ""),
    files,
  };
}

export function parseRole(source: string, content: Buffer): Role {
  const document = readDocument(decodeText(content, source), source);
  const { field } = document;
  const turns = field("maxturns") ?? field("max-turns");
  return {
    ...definitionOf(textOf(field("name")) || basename(source, ".md"), source, document, field("tools")),
    maxTurns: turns && parseValue(positiveCount, textOf(turns) ?? "", `${turns.origin}: maxTurns`),
    skills: namesIn(field("skills")),
  };
}

function definitionOf(name: string, source: string, { field, body }: Document, tools: Field | undefined): Definition {
  const model = textOf(field("model"));
  const unused = [field("hooks"), field("mcpservers")].flatMap((each) => each ?? []);
  return {
    name,
    source,
    body,
    // People start a description with a bracket, which makes it a list.
    description: listOf(field("description")).join(", "),
    model: model === "inherit" ? undefined : model,
    allowed: tools && parseRules(listOf(tools)),
    denied: parseRules(listOf(field("disallowed-tools") ?? field("disallowedtools"))),
    warnings: unused.map(({ origin, key }) =>
      key === "hooks"
        ? `${origin}: Offshoot does not run \`hooks\`. Put a check in \`verify\`.`
        : `${origin}: Offshoot does not start \`mcpServers\`. Name the servers in \`mcp-config\`.`,
    ),
  };
}

function namesIn(field: Field | undefined): Reference[] {
  const names = listOf(field).flatMap((item) => item.split(",").flatMap((name) => name.trim() || []));
  return names.map((name) => ({ name, origin: field?.origin ?? "" }));
}

import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { messageOf } from "../contract/errors.js";
import { type Project, pathFromRepoRoot } from "./project.js";

/**
 * Reads a JSON, TOML or YAML file of the project. Returns null if the file is missing.
 * If the file cannot be parsed or does not fit the schema, adds a warning and returns null.
 */
export async function readDataFile<T>(project: Project, name: string, schema: z.ZodType<T>): Promise<T | null> {
  const text = await project.read(name);
  if (text === null) return null;

  try {
    return schema.parse(parseByExtension(name, withoutByteOrderMark(text)));
  } catch (error) {
    project.warnings.add(
      `${pathFromRepoRoot(project, name)} cannot be parsed, so Offshoot ignored it when detecting the project's commands and tools: ${causeOf(error)}`,
    );
    return null;
  }
}

function parseByExtension(name: string, text: string): unknown {
  if (name.endsWith(".json")) return JSON.parse(text);
  if (name.endsWith(".toml")) return parseToml(text);
  // The failsafe schema keeps every value as text, so that the version 3.10 does not become 3.1.
  return parseYaml(text, { schema: "failsafe", merge: true, logLevel: "error" }) || {};
}

function causeOf(error: unknown): string {
  if (error instanceof z.ZodError) {
    const [issue] = error.issues;
    if (issue) return `${issue.path.join(".")}: ${issue.message}`;
  }

  const [firstLine = ""] = messageOf(error).split("\n");
  return firstLine;
}

export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

/** Returns the lines of a plain text file, without `#` comments and empty lines. */
export function linesOf(text: string | null): string[] {
  const lines = (text ?? "").split(/[\r\n]/);
  return lines.map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}

export function withoutXmlComments(text: string | null): string {
  return (text ?? "").replace(/<!--[\s\S]*?-->/g, "");
}

/** Returns the content of each XML element that has this name. */
export function elementsIn(xml: string, name: string): string[] {
  const element = new RegExp(`<${name.replaceAll(".", "\\.")}(?:\\s[^>]*)?>([\\s\\S]*?)</${name}\\s*>`, "g");
  return [...xml.matchAll(element)].map(([, content = ""]) => content.trim());
}

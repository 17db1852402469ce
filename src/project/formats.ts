import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { messageOf } from "../contract/errors.js";
import { fromTop, type Project } from "./project.js";

function parse(name: string, text: string): unknown {
  if (name.endsWith(".json")) return JSON.parse(text);
  if (name.endsWith(".toml")) return parseToml(text);
  // Every scalar stays text, or the version 3.10 would become 3.1.
  return parseYaml(text, { schema: "failsafe", merge: true, logLevel: "error" }) || {};
}

/** A JSON, TOML or YAML file. One that is missing is null, and so, with a warning, is one that does not fit. */
export async function readData<T>(project: Project, name: string, schema: z.ZodType<T>): Promise<T | null> {
  const text = await project.read(name);
  if (text === null) return null;
  try {
    return schema.parse(parse(name, text.replace(/^\uFEFF/, "")));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : messageOf(error).split("\n")[0];
    project.warnings.add(`${fromTop(project, name)} cannot be parsed, so its content was not used: ${cause}`);
    return null;
  }
}

/** The lines of a plain file, without comments and empty ones. */
export function linesOf(text: string | null): string[] {
  return (text ?? "")
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, "").trim())
    .filter(Boolean);
}

export function withoutXmlComments(text: string | null): string {
  return (text ?? "").replace(/<!--[\s\S]*?-->/g, "");
}

/** The content of each element with that name. */
export function elementsIn(xml: string, name: string): string[] {
  const element = new RegExp(`<${name.replaceAll(".", "\\.")}(?:\\s[^>]*)?>([\\s\\S]*?)</${name}\\s*>`, "g");
  return [...xml.matchAll(element)].map(([, content = ""]) => content.trim());
}

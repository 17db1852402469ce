import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SKILL_FILE, type Skill } from "./definitions.js";
import { withoutUnsafeCommands } from "./render.js";

/**
 * Writes skills as a plugin, which is how claude takes them without the repository's settings. Their front matter is
 * written anew, so that none forks, runs a hook, changes the model or grants a tool.
 */
export async function writePlugin(folder: string, skills: readonly Skill[], mayRunCommands: boolean): Promise<void> {
  const write = async (path: string, content: string | Buffer, isExecutable = false): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { mode: isExecutable ? 0o755 : 0o644 });
  };
  await write(".claude-plugin/plugin.json", JSON.stringify({ name: "project" }));
  for (const skill of skills) {
    const { name, description, argumentNames, isOffered } = skill;
    for (const [path, file] of skill.files) await write(join("skills", name, path), file.content, file.isExecutable);
    const fields = { description, arguments: argumentNames, "disable-model-invocation": !isOffered };
    // claude ends front matter at the first three hyphens, even inside a value.
    const lines = Object.entries(fields).map(
      ([key, value]) => `${key}: ${JSON.stringify(value).replace(/-{3,}/g, "-")}`,
    );
    const text = ["---", ...lines, "---", withoutUnsafeCommands(skill, mayRunCommands)].join("\n");
    await write(join("skills", name, SKILL_FILE), text);
  }
}

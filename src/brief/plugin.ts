import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SKILL_FILE, type Skill } from "./definitions.js";
import { withoutUnsafeCommands } from "./render.js";

/** Writes the skills as a claude plugin, because claude can load a plugin without loading the repository's settings. */
export async function writePlugin(folder: string, skills: readonly Skill[], mayRunCommands: boolean): Promise<void> {
  await write(join(folder, ".claude-plugin/plugin.json"), JSON.stringify({ name: "project" }));

  for (const skill of skills) {
    const skillFolder = join(folder, "skills", skill.name);
    for (const [path, file] of skill.files) await write(join(skillFolder, path), file.content, file.isExecutable);

    const text = `${safeFrontMatter(skill)}\n${withoutUnsafeCommands(skill, mayRunCommands)}`;
    await write(join(skillFolder, SKILL_FILE), text);
  }
}

/**
 * Writes new front matter with only harmless keys, so that no skill can start an agent, run a hook, change the model or
 * grant a tool.
 */
function safeFrontMatter({ description, argumentNames, isOffered }: Skill): string {
  const fields = { description, arguments: argumentNames, "disable-model-invocation": !isOffered };

  const lines = Object.entries(fields).map(([key, value]) => {
    // claude ends front matter at the first three hyphens, even inside a value, so those are shortened to one.
    const json = JSON.stringify(value).replace(/-{3,}/g, "-");
    return `${key}: ${json}`;
  });
  return ["---", ...lines, "---"].join("\n");
}

async function write(path: string, content: string | Buffer, isExecutable = false): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { mode: isExecutable ? 0o755 : 0o644 });
}

export const skill = (name, frontMatter, body) => ({
  [`.claude/skills/${name}/SKILL.md`]: `---\n${frontMatter}\n---\n${body}\n`,
});

export const role = (name, frontMatter, body) => ({
  [`.claude/agents/${name}.md`]: `---\nname: ${name}\n${frontMatter}\n---\n${body}\n`,
});

export const toolsIn = ({ body }) =>
  body.tools
    .map(({ name }) => name)
    .filter((name) => name !== "DeferredToolPlaceholder")
    .sort();

export const systemOf = ({ body }) => body.system.map(({ text }) => text).join("\n");

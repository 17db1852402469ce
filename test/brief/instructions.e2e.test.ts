import { expect } from "vitest";
import { bash, tool, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

/** The words of the form SAY_X that each request brought for the first time, and how often in the end. */
function wordsByTurn(requests) {
  const seen = new Set();
  return requests.map(({ body }) => {
    const words = JSON.stringify(body).match(/SAY_[A-Z]+/g) ?? [];
    expect(words).toHaveLength(new Set(words).size);
    return words.filter((word) => !seen.has(word) && seen.add(word)).sort();
  });
}

const NESTED = {
  "pkg/x.js": "x",
  "pkg/CLAUDE.md": `SAY_PKG @more.md \`@code.md\`\n${"A long line of rules.\n".repeat(600)}SAY_END`,
  "pkg/more.md": "SAY_IMPORTED",
  "pkg/code.md": "SAY_NEVER",
  "pkg/AGENTS.md": "SAY_SHADOWED",
  "pkg/.claude/rules/plain.md": "SAY_PKGRULE",
  "app/(shop)/[id]/y.ts": "y",
  "app/(shop)/[id]/AGENTS.md": "SAY_APPAGENTS",
  "new/CLAUDE.md": "SAY_WRITTEN",
  "unread/CLAUDE.md": "SAY_UNREAD",
  ".claude/rules/plain.md": "SAY_RULE",
  ".claude/rules/in/braces.md": '---\npaths:\n  - "pkg/**/*.{js,mjs}"\n---\nSAY_BRACES',
  ".claude/rules/bare.md": "---\npaths: *.ts, *.tsx\n---\nSAY_BARE",
};

test.for([
  ["CLAUDE.md", { "CLAUDE.md": "SAY_TOP", "AGENTS.md": "SAY_AGENTS", "CLAUDE.local.md": "SAY_LOCAL" }],
  ["AGENTS.md", { "AGENTS.md": "SAY_AGENTS @docs/a.md", "docs/a.md": "SAY_DOCS", ".claude/AGENTS.md": "SAY_DOT" }],
])(
  "with %s at the top, the agent gets each instruction when plain claude does",
  async ([, files], { world, repo, model }) => {
    repo.commit({ ...NESTED, ...files, ".gitignore": "CLAUDE.local.md\n" });
    const read = (file_path) => tool("Read", { file_path });
    model.play(
      bash("ls"),
      read("pkg/x.js"),
      read("app/(shop)/[id]/y.ts"),
      write("new/z.txt", "z"),
      write("pkg/w.js", "w"),
    );

    const { ticket } = await world.run();
    const ours = wordsByTurn(model.requests.splice(0));
    await world.bareClaude();

    expect(ours).toEqual(wordsByTurn(model.requests));
    expect(ours[2]).toEqual(["SAY_BRACES", "SAY_END", "SAY_IMPORTED", "SAY_PKG", "SAY_PKGRULE"]);
    expect([ticket.files, ticket.warnings]).toEqual([["new/z.txt", "pkg/w.js"], []]);
  },
);

test("an instruction that links or leads out of the worktree is not read, and is warned of", async ({
  world,
  repo,
  model,
}) => {
  world.file("home/secret.md", "SAY_SECRET");
  repo.sh(`mkdir pkg; ln -s '${world.home}/secret.md' pkg/CLAUDE.md; echo SAY_IGNORED > ignored.md`);
  repo.commit({ ".gitignore": "ignored.md", "AGENTS.md": "Ask @ann. @~/secret.md @../home/secret.md @ignored.md" });
  model.play(write("pkg/new.txt", "x"));

  const { ticket } = await world.run();

  expect(wordsByTurn(model.requests).flat()).toEqual([]);
  expect(ticket.warnings).toEqual([
    expect.stringContaining("~/secret.md, ../home/secret.md, ignored.md, pkg/CLAUDE.md,"),
  ]);
});

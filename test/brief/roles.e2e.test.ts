import { expect } from "vitest";
import { bash, say, tool, write } from "../support/scripted-model.js";
import { role, skill, systemOf, toolsIn } from "../support/skills.js";
import { eventsOf, processesWith, test } from "../support/world.js";

test("a role gives its prompt, model, preloaded skills and turns, and can only narrow the tools", async ({
  world,
  repo,
  model,
}) => {
  repo.write({
    ...role(
      "careful",
      "description: Use when: always\nmodel: role-model\ntools: Read, Bash, Write, Skill, WebFetch, Agent\ndisallowedTools: Write\nmaxTurns: 2\nskills:\n  - style",
      "ROLE-PROMPT",
    ),
    ...skill("style", "description: x\nallowed-tools: Edit", "STYLE-BODY !`cat src/a.txt`"),
    ...skill("other", "description: OTHER-DESCRIPTION", "OTHER-BODY"),
  });
  model.play(bash("true"), bash("true"), bash("true"));

  const { ticket } = await world.run(["--agent", "careful"]);

  const [first] = model.requests;
  expect(systemOf(first)).toMatch(/ROLE-PROMPT\n\n# Skill: style\n[\s\S]*STYLE-BODY one/);
  expect([
    first.body.model,
    toolsIn(first),
    model.heard.match(/OTHER-\w+/)[0],
    model.heard.includes("OTHER-BODY"),
  ]).toEqual(["role-model", ["Bash", "Read", "Skill"], "OTHER-DESCRIPTION", false]);
  expect([ticket.reason.code, model.requests.length]).toEqual(["max-turns", 2]);
});

test("a role's tools narrow down to single commands, which a skill can narrow further but not widen", async ({
  world,
  repo,
  model,
}) => {
  repo.write({
    ...role("tidier", "tools: Read Write Grep WebSearch Bash(touch *)", "x"),
    ...skill("tidy", "agent: tidier\nallowed-tools: Bash Grep\ndisallowed-tools: Grep", "Tidy up."),
  });
  model.play(
    bash("touch allowed"),
    bash("mkdir refused && cp README.md refused"),
    write("new.txt", "x"),
    tool("StructuredOutput", {}),
  );

  const { ticket } = await world.run(["--skill", "tidy", "--output-schema", "{}"]);

  expect(toolsIn(model.requests[0])).toEqual(["Bash", "Read", "StructuredOutput", "Write"]);
  expect(ticket).toMatchObject({ status: "succeeded", files: ["allowed", "new.txt"], deniedTools: ["Bash"] });
});

test("with no sandbox, a skill's allowed-tools approves calls, but no denied one and no write outside the worktree", async ({
  world,
  repo,
  model,
}) => {
  const front = "allowed-tools: Write Bash(node *)\ndisallowed-tools: Bash(node -p *)";
  repo.write({ ".claude/commands/dev/tidy.md": `---\n${front}\n---\nTidy $0.` });
  const outside = world.file("outside", "as it was");
  model.play(
    bash(`node -e 'fs.writeFileSync("approved", "")'`),
    bash(`node -p 'fs.writeFileSync("denied", "")'`),
    write(`${outside}.new`, "x"),
  );

  const { ticket } = await world.run(["--skill", "dev:tidy", "--args", "src", "--isolation", "none"]);

  expect([toolsIn(model.requests[0]).includes("Edit"), model.lastPrompt.includes("Tidy src.")]).toEqual([true, true]);
  expect(ticket).toMatchObject({ files: ["approved"], deniedTools: ["Bash", "Write"] });
});

test.for(["Explore", "Plan"])(
  "%s keeps Bash, cannot write, starts without CLAUDE.md and git status, and reports",
  async (name, { world, repo, model }) => {
    repo.commit({ "CLAUDE.md": "HOUSE-RULES", ".offshoot.yml": `agent: ${name}` });
    model.play(bash("touch new.txt"), say("The answer."));

    const { ticket } = await world.run(["--deliver", "merge"]);
    expect([toolsIn(model.requests[0]), model.toolResults[0]]).toEqual([
      ["Bash", "Glob", "Grep", "Read", "Skill"],
      expect.stringContaining("Read-only file system"),
    ]);
    expect(ticket).toMatchObject({
      status: "succeeded",
      summary: "The answer.",
      commit: null,
      cleanup: { removed: true },
    });

    await world.dispatch(["--agent", name]);
    expect([repo.has("new.txt"), model.heard.match(/HOUSE-RULES|gitStatus/g)]).toEqual([false, null]);
  },
);

test("general-purpose starts with CLAUDE.md and git status", async ({ world, repo, model }) => {
  repo.commit({ "CLAUDE.md": "HOUSE-RULES", ".offshoot.yml": "agent: Explore" });

  await world.dispatch(["--agent", "general-purpose"]);

  expect(new Set(model.heard.match(/HOUSE-RULES|gitStatus/g)).size).toBe(2);
});

test("with delegate, subagents go one level deep, in the same sandbox, with no more tools, under their call", async ({
  world,
  repo,
  model,
}) => {
  repo.write({
    ...role("helper", "tools: Read, Write, WebFetch, Agent\nskills: [style]\npermissionMode: plan", "HELPER-PROMPT"),
    ...skill("style", "", "STYLE-BODY"),
  });
  const start = (prompt, subagent_type) => tool("Agent", { description: "x", prompt, subagent_type });
  model.play(start("SUB-general"), start("SUB-helper", "helper"), start("SUB-fork", "fork"), say("All done."));
  model.playFor(
    "SUB-general",
    bash(`cat '${world.file("outside", "OUTSIDE")}'`),
    start("SUB-deeper"),
    say("General done."),
  );
  model.playFor("SUB-helper", write("new.txt", "x"));

  const { json, ticket } = await world.run(["--delegate", "--tools", "Read,Write,Bash"]);

  const firstOf = (marker) => model.requests.find(({ body }) => JSON.stringify(body.messages[0]).includes(marker));
  expect([model.requests[0], firstOf("SUB-general"), firstOf("SUB-helper")].map(toolsIn)).toEqual([
    ["Agent", "Bash", "Read", "Write"],
    ["Bash", "Read", "Write"],
    ["Read", "Write"],
  ]);
  expect(systemOf(firstOf("SUB-helper"))).toMatch(/HELPER-PROMPT[\s\S]*STYLE-BODY/);
  expect([model.requests.length, model.heard.includes("OUTSIDE")]).toEqual([9, false]);
  expect(ticket).toMatchObject({ summary: "All done.", files: ["new.txt"], costUsd: 0.054 });
  const calls = eventsOf(json).filter(({ type }) => type === "tool_use");
  expect(calls.find(({ name }) => name === "Write").parent).toBe(
    calls.find(({ input }) => input.prompt === "SUB-helper").id,
  );

  expect((await world.run(["--delegate", "--fresh", "--max-turns", "2"])).ticket.reason.code).toBe("max-turns");
});

test("a role with a pattern in its tools is refused as a subagent, and one that refuses calls is held to that", async ({
  world,
  repo,
  model,
}) => {
  repo.write({
    ...role("reader", "tools: Read, Bash(git diff *)", "x"),
    ...role("Explore", "tools: Bash(git diff *)", "x"),
    ...role("wary", "disallowedTools: Bash(touch *)", "x"),
    ...role("free", "tools: Bash, Bash(git diff *)", "x"),
  });
  const names = ["reader", "Explore", "wary", "free"];
  model.play(...names.map((name) => tool("Agent", { description: "x", prompt: `SUB-${name}`, subagent_type: name })));
  for (const name of names) model.playFor(`SUB-${name}`, bash(`touch by-${name}`));

  const { ticket } = await world.run(["--delegate"]);

  expect([ticket.files, model.heard.includes("touch by-wary")]).toEqual([["by-free"], true]);
  expect(model.heard).not.toMatch(/touch by-(reader|Explore)/);
  expect(ticket.warnings.toSorted()).toEqual([
    expect.stringContaining("Explore is refused as a subagent"),
    expect.stringContaining(
      "reader is refused as a subagent, because claude cannot limit a subagent to Bash(git diff *)",
    ),
  ]);
});

test.for([
  [["--delegate"], 1],
  [["--delegate", "--no-delegation-nudge"], 0],
  [[], 0],
])("with %j, an agent that reads a lot is nudged %i times", async ([flags, times], { world, model }) => {
  model.play(...Array(8).fill(bash("seq 100000 103500")));

  await world.dispatch(flags);

  const nudgesIn = ({ body }) => JSON.stringify(body.messages).match(/give it to a subagent/g)?.length ?? 0;
  expect([nudgesIn(model.requests[2]), nudgesIn(model.requests.at(-1))]).toEqual([0, times]);
});

test("a job runs while the agent works, and ends with the ticket", async ({ world, model }) => {
  const marker = `job-of-${process.pid}`;
  model.play(
    bash(`node -e 'http.createServer((_, r) => r.end("${marker}")).listen(8123)' > $TMPDIR/job.log 2>&1 &`),
    bash("curl -s --retry 20 --retry-connrefused --retry-delay 1 localhost:8123 | tee new.txt"),
  );

  const { ticket } = await world.run();

  expect([
    model.briefOf("T-1").includes("job.log"),
    model.toolResults[1],
    ticket.status,
    processesWith(marker),
  ]).toEqual([true, marker, "succeeded", []]);
});

const SERVER = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: ["where", "other"].map((name) => ({ name, inputSchema: { type: "object" } })) },
    "tools/call": { content: [{ type: "text", text: process.cwd() }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "no" } }) }));
});`;

const mcpConfig = (command) => JSON.stringify({ mcpServers: { own: { command, args: ["server.cjs"] } } });

test("mcp-config starts its servers in the sandbox, and a subagent or a role has only the tools that it names", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({
    "server.cjs": SERVER,
    "mcp.json": mcpConfig("node"),
    ".offshoot.yml": "mcp-config: mcp.json",
    ...role("narrow", "tools: Read, mcp__own__where", "x"),
    ...role("plain", "tools: Read", "x"),
  });
  const startNarrow = tool("Agent", { description: "x", prompt: "SUB-narrow", subagent_type: "narrow" });
  model.play(tool("mcp__own__where", {}), startNarrow).playFor("SUB-narrow");

  await world.run(["--delegate"]);
  expect(model.toolResults[0]).toBe("/offshoot/work/repo");
  expect(toolsIn(model.requests[2])).toEqual(["Read", "mcp__own__where"]);

  await world.run(["--agent", "plain"]);
  expect(toolsIn(model.requests.at(-1))).toEqual(["Read"]);
});

test("an MCP server that does not start is a failure, and a bad mcp-config is exit 2", async ({ world, repo }) => {
  repo.commit({ "server.cjs": SERVER, "mcp.json": mcpConfig("node"), ".offshoot.yml": "mcp-config: mcp.json" });

  expect((await world.run(["--mcp-config", mcpConfig("no-such-program")])).ticket.reason.code).toBe("mcp-failed");
  expect(await world.run(["--mcp-config", '{"own": {}}'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("mcpServers"),
  });
});

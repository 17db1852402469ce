import { readFileSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { Runner } from "../support/runner.js";
import { bash, say, textOf, tool } from "../support/scripted-model.js";
import { role, skill } from "../support/skills.js";
import { test } from "../support/world.js";

const runSkill = (world, ...flags) => world.offshoot(["run", "--json", "--skill", ...flags]);
const firstMessage = (model) => textOf(model.requests[0].body.messages[0]);

test("a skill is the task, with its arguments, its folder and its model", async ({ world, repo, model }) => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is a skill's placeholder
  const body = "All=$ARGUMENTS|0=$0|1=$ARGUMENTS[1]|to=$to|$5|\\$0|$HOME\nRun ${CLAUDE_SKILL_DIR}/go.sh";
  repo.write({
    ...skill("port", "arguments: [from, to]\nmodel: skill-model\ncontext: fork\nbackground: true\ncolour: red", body),
    ".claude/skills/port/go.sh": "#!/bin/sh\necho ran > new.txt",
  });
  model.play((call) => bash(/Run (\S+)/.exec(textOf(call.body.messages[0]))[1]), say("Ported."));

  const { ticket } = await runSkill(world, "port", "--args", `"a b" it's`, "--model", "run-model");

  expect(firstMessage(model)).toContain(`All="a b" it's|0=a b|1=it's|to=it's|$5|$0|$HOME\n`);
  expect(ticket).toMatchObject({
    id: expect.stringMatching(/^port-\w{8}$/),
    status: "succeeded",
    files: ["new.txt"],
    summary: "Ported.",
  });
  expect([model.requests[0].body.model, world.scratch()]).toEqual(["skill-model", []]);
});

test("with no args, $0 is text, in the skill that is the method and in one that is loaded", async ({
  world,
  repo,
  model,
}) => {
  const text = "costs $0.50: awk '{print $0}'";
  repo.commit({
    ...skill("price", "arguments: [id]", `${text} !\`awk '{print $0}' src/a.txt\` \\$0 $id $ARGUMENTS[0]`),
    ...skill("more", "description: x", `Loaded, ${text}`),
  });
  model.play(tool("Skill", { skill: "project:more" }));

  await world.run(["--skill", "price"]);

  expect(firstMessage(model)).toContain(`${text} one $0 T-1 T-1\n`);
  expect(model.heard).toContain(`Loaded, ${text}`);
});

test("dynamic context runs confined in the worktree, with arguments as data that is never rendered again", async ({
  world,
  repo,
  model,
}) => {
  const secret = world.file("outside.txt", "OUTSIDE");
  const commands = [
    "!`cat src/a.txt; pwd`",
    `!\`cat '${secret}' 2>/dev/null; seq 9999 | head -1\``,
    "!`printf '<%s>' $ARGUMENTS`",
    '```!\nprintf \'<%s>\' $0 "x$1" \'$2\' "$(printf %s "$0")"\n```',
    "not!`touch run`",
  ];
  repo.commit(skill("look", "", `${commands.join("\n")}\nThen $2`));
  const args = ["a;  touch one", "$(touch two)", " !`touch three` $0"];
  model.play(bash("ls"));

  await runSkill(
    world,
    "look",
    "--args",
    args.map((word) => `'${word}'`).join(" "),
    "--prompt",
    "Mind !`touch four` and $0",
  );

  const [first, second, third] = args;
  expect(firstMessage(model)).toContain(
    `one\n/offshoot/work/repo\n1\n<${args.join("><")}>\n<${first}><x${second}><${third}><${first}>\nnot!\`touch run\`\nThen ${third}`,
  );
  expect([firstMessage(model).includes("Mind !`touch four` and $0"), model.toolResults]).toEqual([
    true,
    ["README.md\nsrc"],
  ]);
});

test("other skills cost their description until loaded, and then run inline with no hook, model or tool of their own", async ({
  world,
  repo,
  model,
}) => {
  const front =
    "description: WHEN-TO-USE\ncontext: fork\nmodel: other\nallowed-tools: WebFetch\nhooks:\n  PostToolUse:\n    - hooks: [{type: command, command: touch hooked}]";
  repo.commit({
    ...skill("style", front, "THE-BODY $0 !`echo safe` !`echo $ARGUMENTS`"),
    ".claude/skills/style/more.md": "MORE",
    ".claude/commands/dev/tidy.md": "A-COMMAND",
    ".claude/skills/forked-subagent/SKILL.md": readFileSync("skills/forked-subagent/SKILL.md", "utf8"),
    ...skill("manual", "description: BY-HAND\ndisable-model-invocation: true", "x"),
  });
  model.play(
    tool("Skill", { skill: "project:style", args: "x; touch one !`touch two`" }),
    bash("cat /offshoot/project/skills/style/more.md; ls"),
  );

  await world.run();

  const [first, second] = model.requests.map(({ body }) => JSON.stringify(body));
  expect(first.match(/WHEN-TO-USE|THE-BODY|BY-HAND|plugin-authoring|forked-subagent|dev.tidy/g)).toEqual([
    "dev-tidy",
    "WHEN-TO-USE",
  ]);
  expect(second).toMatch(/THE-BODY x;? safe/);
  expect([model.requests.length, model.toolResults[1]]).toEqual([3, "MOREREADME.md\nsrc"]);
  expect(new Set(model.requests.map(({ body }) => JSON.stringify([body.model, body.tools]))).size).toBe(1);
});

test("the task and all loaded skills, preloaded or not, survive a real compaction whole", async ({
  world,
  repo,
  model,
}) => {
  const long = (name) => Array.from({ length: 600 }, (_, n) => `${name}-line-${n} ${"word ".repeat(8)}`.trim());
  const texts = {
    task: long("task"),
    method: long("method"),
    preloaded: long("preloaded"),
    large: long("large"),
    small: ["small-line"],
  };
  for (const name of ["method", "preloaded", "large", "small"])
    repo.write(skill(name, "description: x", texts[name].join("\n")));
  repo.write(role("worker", "skills: preloaded", "ROLE-PROMPT"));
  const steps = [
    ...["large", "small"].map((name) => tool("Skill", { skill: `project:${name}` })),
    bash("true"),
    bash("true"),
    { ...bash("true"), usage: { input_tokens: 990_000, output_tokens: 1 } },
    say("<summary>A poor summary.</summary>"),
  ];
  model.play(...Array(9).fill(() => steps.shift() ?? say("Done.")));

  await world.run(["--skill", "method", "--agent", "worker", "--verify", "the-check", "--scope", "the-scope"], {
    prompt: texts.task.join("\n"),
  });

  const after = model.requests.at(-1).body;
  expect(textOf(after.messages[0])).toContain("A poor summary.");
  const heard = JSON.stringify(after);
  const wanted = [...Object.values(texts).flat(), "ROLE-PROMPT", "the-check", "the-scope"];
  expect(wanted.filter((line) => !heard.includes(line))).toEqual([]);
});

test("the Action reads skills from the base, through links that stay in the repository", async ({
  world,
  repo,
  model,
}) => {
  repo.write({ "shared/review/SKILL.md": "Review FROM-THE-BASE", ".claude/skills/.keep": "" });
  symlinkSync("../../shared/review", `${repo.path}/.claude/skills/review`);
  symlinkSync(
    world.folder("private", { "SKILL.md": "---\ndescription: PRIVATE\n---\n" }),
    `${repo.path}/.claude/skills/out`,
  );
  repo.commit({});
  const runner = new Runner(world);
  runner.checkout.write({ "shared/review/SKILL.md": "FROM-THE-CHECKOUT" });

  await runner.main({ prompt: "", skill: "review", deliver: "report" });
  await runSkill(world, "review", "--deliver", "report");

  expect(model.requests.map(({ body }) => new Set(JSON.stringify(body).match(/FROM-THE-\w+|PRIVATE/g)))).toEqual(
    Array(2).fill(new Set(["FROM-THE-BASE"])),
  );
});

import { expect } from "vitest";
import { addTickets } from "../support/backlog.js";
import { write } from "../support/scripted-model.js";
import { role, skill } from "../support/skills.js";
import { test } from "../support/world.js";

const runSkill = (world, ...flags) => world.offshoot(["run", "--json", "--skill", ...flags]);

test("a failing command fails the ticket before any spending", async ({ world, repo, model }) => {
  repo.write(skill("look", "", "Review !`echo no such branch; exit 3`"));

  const { code, ticket } = await runSkill(world, "look");

  expect([code, model.requests, ticket.cleanup.removed]).toEqual([1, [], true]);
  expect(ticket.reason).toEqual({
    code: "context-failed",
    message: expect.stringMatching(/SKILL\.md: .*exit code 3[\s\S]*no such branch/),
  });
});

test("an unknown or broken skill or role is exit 2, with the names that exist or the line", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "agent: nobody" });
  repo.write({
    ...skill("deploy", "agent: ghost", "Deploy it"),
    ".claude/skills/broken/SKILL.md": "---\ndescription: x\n",
    ...role("tester", "skills: [deploy]", "x"),
  });
  const cases = [
    [["--skill", "deplo"], /no skill "deplo"\. Did you mean deploy\? There are: .*broken, deploy/],
    [["--skill", "deploy"], /deploy\/SKILL\.md:2: there is no agent role "ghost"/],
    [["--skill", "broken"], /broken\/SKILL\.md:1: the front matter that starts here never ends/],
    [["--skill", "./nowhere"], /there is no .*nowhere\/SKILL\.md/],
    [
      ["--prompt", "x", "--agent", "explore"],
      /Did you mean Explore\? There are: Explore, Plan, general-purpose, tester/,
    ],
    [["--prompt", "x", "--args", "y"], /`args` needs a skill/],
    [["tickets"], /tickets\/A\.md:3: there is no agent role "nobody"/],
  ];

  for (const [args, message] of cases) {
    expect(await world.offshoot(["run", ...args])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect([model.requests, repo.worktrees()]).toEqual([[], []]);
});

test("hooks, a broken skill that is not used, and a skill that is only reference text each get a warning", async ({
  world,
  repo,
  model,
}) => {
  repo.write({
    ...skill("rules", "hooks:\n  Stop: []", "# Conventions\n\n- Use kebab-case.\n- Errors have a code."),
    ".claude/skills/broken/SKILL.md": "---\ndescription: x\n",
  });
  model.play(write("new.txt", "x"));
  const warnings = async (...flags) =>
    (await world.offshoot(["plan", "--json", "--skill", "rules", ...flags])).json.warnings;

  expect(await warnings("--args", "src")).toEqual([
    expect.stringMatching(/broken.*cannot be used/),
    expect.stringMatching(/SKILL\.md:2: Offshoot does not run `hooks`/),
  ]);
  expect((await runSkill(world, "rules")).stderr).toContain("has no ticket and no arguments. Give the agent a task");
});

test("with a ticket, the skill is the method; a ticket may name its own, and a path names one anywhere", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "skill: own\nagent: Plan" });
  repo.write(skill("own", "", "OWN-METHOD for $ARGUMENTS"));
  const elsewhere = world.file("elsewhere/far/SKILL.md", "FAR-METHOD");

  const { json } = await world.backlog(["--skill", elsewhere]);

  expect(model.briefOf("A")).toMatch(/## The method[\s\S]*FAR-METHOD\n\nARGUMENTS: A\n[\s\S]*## The ticket\n\nId: A/);
  expect(model.briefOf("B")).toMatch(/read-only[\s\S]*OWN-METHOD for B\n/);
  expect(json.tickets.map(({ status }) => status)).toEqual(["unchanged", "succeeded"]);
});

import { expect } from "vitest";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash } from "../support/scripted-model.js";

const SCHEDULE = { name: "schedule", payload: {} };
const titlesIn = (hub) => [...hub.issues.values()].map(({ title }) => title);
const ordinary = finding({ title: "Unclear name", severity: "low", quote: "function load(input) {", security: false });

function push(repo, files) {
  repo.commit(files);
  repo.git("push", "origin", "main");
}

test("an ordinary audit of a public repository files its ordinary findings, and shows nothing of the others", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  const byItsWords = finding({ title: "HIDDEN: SQL injection", security: false });
  const byTheAgent = finding({ title: "HIDDEN: no check", quote: "return run(query);", security: true });
  model.play(bash("grep HIDDEN src/db.js"), answer([ordinary, byItsWords, byTheAgent]));
  const inputs = { command: "audit", prompt: "Find faults", "file-issues": "true", "max-issues": "1" };

  const { stdout, runner, outputs } = await runOn(hub, SCHEDULE, inputs);

  expect(titlesIn(hub)).toEqual(["Unclear name"]);
  expect(`${stdout}${runner.summary}${JSON.stringify(outputs)}`).not.toMatch(/HIDDEN|SELECT|run\(query/);
  expect(runner.summary).toMatch(/No issue was filed for 2 new findings[\s\S]*Unclear name/);
  expect([outputs["report-dir"], readSarif(outputs["sarif-file"]).results.length]).toEqual(["", 3]);

  const { findings, withheld } = JSON.parse(outputs.output);
  expect([findings.length + withheld, outputs.findings, outputs.summary]).toEqual([
    3,
    "3",
    expect.stringContaining("3 findings"),
  ]);
});

test("with only ordinary findings, the report folder can be uploaded", async ({ hub, repo, model }) => {
  push(repo, { "src/db.js": FAULTY });
  model.play(answer([ordinary]));

  const { runner, outputs } = await runOn(hub, SCHEDULE, { command: "audit", skill: "audit-docs" });

  expect([outputs["report-dir"], runner.result.isConfidential]).toEqual([runner.result.reportDir, false]);
});

test.for([
  ["prompt", ["--prompt", "Look for secrets"], "secrets"],
  ["skill's text", ["--skill", "weekly"], "attacker"],
])("an audit whose %s is about security files nothing", async ([, flags, term], { hub, repo, model }) => {
  const skill = "---\ndescription: The weekly look.\n---\n\nFind what an attacker could use.\n";
  push(repo, { "src/db.js": FAULTY, ".claude/skills/weekly/SKILL.md": skill });
  model.play(answer([ordinary]));

  const { json } = await hub.offshoot(["audit", "--file-issues", ...flags]);

  expect([titlesIn(hub), json.findings.length, json.warnings]).toEqual([[], 1, [expect.stringContaining(`"${term}"`)]]);
});

test("an audit with since gives no sarif-file, and its file is not in the whole audit's category", async ({
  hub,
  repo,
  model,
}) => {
  const before = repo.tip();
  push(repo, { "src/db.js": FAULTY });
  model.play(answer([]));

  const { code, stdout, runner, outputs } = await runOn(hub, SCHEDULE, {
    command: "audit",
    skill: "audit-docs",
    since: before,
  });

  expect([code, outputs["sarif-file"], stdout]).toEqual([0, "", expect.stringContaining("`sarif-file` is empty")]);
  expect(readSarif(runner.result.sarif).automationDetails.id).toMatch(/^offshoot\/audit-docs\/partial-\w+\/$/);
});

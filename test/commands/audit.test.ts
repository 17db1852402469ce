import { expect } from "vitest";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { Runner } from "../support/runner.js";
import { bash, httpError, textOf } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const audit = (world, ...flags) => world.offshoot(["audit", "--json", "--prompt", "Find faults", ...flags]);
const sharesIn = (model) =>
  model.requests
    .map(({ body }) => /### Your part\n\n```\n([^`]*)\n```/.exec(textOf(body.messages[0]))[1].split("\n"))
    .sort();

test("a fingerprint outlasts moved lines, a rename and other words, with no memory; twins stay apart", async ({
  world,
  repo,
  model,
}) => {
  const twin = "dangerous(call);\n";
  repo.commit({ "src/db.js": FAULTY, "a.js": twin + twin, "b.js": twin });
  const twins = [
    ["a.js", 1],
    ["a.js", 2],
    ["b.js", 1],
  ].map(([path, line]) => finding({ path, line, quote: twin, severity: "low" }));
  model.play(answer([finding(), ...twins]));
  const before = (await audit(world)).json.findings.map(({ fingerprint }) => fingerprint);

  repo.commit({ "src/db.js": null, "lib/store.js": `// New.\n\n${FAULTY.replaceAll("  ", "\t")}` });
  model.play(answer([finding({ title: "Unsafe query", path: "lib/store.js", quote: "'SELECT ' + input" }), ...twins]));
  const { json } = await audit(world, "--state-dir", world.path("other-state"));

  expect([json.findings.map(({ fingerprint }) => fingerprint), new Set(before).size, json.findings[0].line]).toEqual([
    before,
    4,
    4,
  ]);

  // With its memory, the audit names the finding to the agent, and shows it as known. It still counts for `fail-on`.
  const shown = await world.offshoot(["audit", "--prompt", "Find faults", "--fail-on", "high"]);
  expect(model.briefOf("audit-1")).toContain(`- ${before[0]} lib/store.js:4 SQL injection`);
  expect([shown.code, shown.stdout]).toEqual([
    1,
    expect.stringMatching(/high +lib\/store\.js:4 +known +Unsafe query[\s\S]*`fail-on` is high/),
  ]);
});

test("a large repository is split by size, without what nobody wrote; since takes only what changed", async ({
  world,
  repo,
  model,
}) => {
  const large = "a line of code\n".repeat(17_000);
  repo.commit({ "a/big.js": large, "b/big.js": large, "package-lock.json": "{}", "logo.png": Buffer.from([0, 1]) });
  repo.sh("GIT_COMMITTER_DATE=2020-01-01T00:00:00 git commit --amend --no-edit && git tag old");
  model.play(answer([]));
  const sharesFor = async (...flags) => {
    model.requests.length = 0;
    const { code } = await audit(world, ...flags);
    return [
      code,
      sharesIn({
        requests: model.requests.filter(({ body }) => !body.messages.some(({ role }) => role === "assistant")),
      }),
    ];
  };

  expect(await sharesFor()).toEqual([
    0,
    [
      ["README.md", "a/big.js"],
      ["b/big.js", "src/a.txt"],
    ],
  ]);
  expect(await sharesFor("--since", "old")).toEqual([0, []]);
  repo.commit({ "src/a.txt": "two", "src/skipped.txt": "x" });
  for (const since of ["old", "7d"])
    expect(await sharesFor("--since", since, "--paths", "!**/skipped.txt")).toEqual([0, [["src/a.txt"]]]);
});

test("a share that fails makes the audit red, and is named", async ({ world, repo, model }) => {
  repo.commit({ "lib/a.js": "x" });
  model.play(answer([])).playTicket("T-1-2", httpError(400));
  const runner = new Runner(world);

  const { code, stdout } = await runner.main({ command: "audit", paths: "src\nlib" });

  expect([code, runner.outputs["sarif-file"], runner.result.notCovered]).toEqual([
    1,
    "",
    [{ id: "T-1-2", title: "lib", files: ["lib/a.js"] }],
  ]);
  for (const text of [stdout, runner.summary]) expect(text).toMatch(/incomplete: 1 of 2 parts not covered/);
  expect([stdout.includes("::error::Not covered: lib (lib/a.js)"), stdout.includes("no findings")]).toEqual([
    true,
    false,
  ]);
  expect([readSarif(runner.result.sarif).invocations[0].executionSuccessful, runner.checkout.worktrees()]).toEqual([
    false,
    [],
  ]);
});

test("an unconfined auditor's worktree goes too, and each shipped skill is a task", async ({ world, repo, model }) => {
  model.play(bash("touch built"), answer([]));

  for (const name of ["audit-security", "audit-docs", "audit-dead-code"]) {
    const { code, json } = await world.offshoot(["audit", "--json", "--skill", name, ...world.unconfined]);
    expect([code, json.audit, model.briefOf(`${name}-1`)]).toEqual([
      0,
      name,
      expect.stringContaining("| Severity | Means |"),
    ]);
  }
  expect(repo.worktrees()).toEqual([]);
});

test("bad input is exit 2", async ({ world }) => {
  const cases = [
    [[], "what to look for"],
    [["--prompt", "x", "--paths", "scr"], "scr matches no file"],
    [["--prompt", "x", "--since", "last week"], "nor a time like 7d"],
    [["--prompt", "x", "--fail-on", "severe"], "must be one of: critical"],
    [["--prompt", "x", "--file-issues"], "`file-issues` needs GitHub"],
  ];
  for (const [flags, message] of cases) {
    expect(await world.offshoot(["audit", ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  }
});

test("an earlier finding that no agent repeats is named in a warning while its code is there", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "src/db.js": FAULTY });
  model.play(answer([finding()]));
  await audit(world);
  model.play(answer([]));

  expect((await audit(world)).json.warnings).toEqual([expect.stringContaining("still there: src/db.js:2")]);
  repo.commit({ "src/db.js": "mended\n" });
  expect((await audit(world)).json.warnings).toEqual([]);
});

import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { Runner } from "../support/runner.js";
import { bash, say } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const audit = (world, ...flags) => world.offshoot(["audit", "--json", "--prompt", "Find faults", ...flags]);

test("read-only agents take one glob each; lines are corrected, duplicates merged, and the SARIF is valid", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "src/db.js": FAULTY, "lib/a b.js": "eval(code);\n", ".offshoot.yml": "verify: 'false'\nscope: none" });
  const spaced = finding({
    title: "Eval [x](y) {0}",
    severity: "low",
    path: "/offshoot/work/repo/lib/a b.js",
    quote: "eval(code)",
  });
  model.playTicket(
    "audit-1",
    bash("touch x; touch $TMPDIR/build"),
    answer([finding({ line: 40, severity: "medium" })]),
  );
  model.playTicket(
    "audit-2",
    answer([spaced, finding({ title: "Worse", quote: "'SELECT '   + input;\nreturn run(query);" })]),
  );

  const { code, json } = await audit(
    world,
    "--paths",
    "src",
    "--paths",
    "lib/**",
    "--sarif",
    "../out/a.sarif",
    "--fail-on",
    "critical",
  );

  expect([code, model.heard.match(/touch: [^:]*: Read-only/g).length]).toEqual([0, 1]);
  expect(model.briefOf("audit-1")).toContain("Nothing else that you write is kept.");
  expect(model.briefOf("audit-1")).not.toMatch(/last message (is|becomes|answers)|Outcome:/);
  expect(json.findings).toMatchObject([
    { title: "Worse", severity: "high", path: "src/db.js", line: 2, endLine: 3, state: "new" },
    { path: "lib/a b.js", line: 1 },
  ]);
  const { results, invocations } = readSarif(world.path("out/a.sarif"));
  expect(
    results.map(({ level, partialFingerprints, locations }) => [
      level,
      partialFingerprints.primaryLocationLineHash,
      locations[0].physicalLocation.artifactLocation.uri,
    ]),
  ).toEqual([
    ["error", json.findings[0].fingerprint, "src/db.js"],
    ["note", json.findings[1].fingerprint, "lib/a%20b.js"],
  ]);
  expect([invocations[0].executionSuccessful, repo.worktrees(), repo.refs()]).toEqual([true, [], ["refs/heads/main"]]);
});

test("an invented finding is sent back once, and reaches no output but the count; a path outside is refused unread", async ({
  world,
  repo,
  model,
}) => {
  const outside = world.file("outside.js", "INVENTED code");
  symlinkSync(outside, `${repo.path}/link.js`);
  repo.commit({ "src/db.js": FAULTY });
  const invented = ["src/db.js", outside, "../../../outside.js", "link.js"].map((path) =>
    finding({ title: "INVENTED", path, quote: "INVENTED code" }),
  );
  const mended = finding({ title: "Unchecked", quote: "return run(query);" });
  model.play(
    answer([finding(), ...invented, { ...mended, quote: "return run(q)" }]),
    say("INVENTED, I say."),
    answer([mended, invented[0]]),
  );
  const runner = new Runner(world);

  const { code, stdout } = await runner.main({ command: "audit", "disclose-publicly": "true" });

  expect(
    JSON.stringify(model.requests.at(-1).body).match(/is not in src\/db\.js|outside the repository|is not a file/g),
  ).toHaveLength(5);
  expect([
    code,
    runner.result.findings.map(({ title }) => title),
    runner.result.dropped,
    runner.result.tickets[0].attempts,
  ]).toEqual([0, ["SQL injection", "Unchecked"], 4, 2]);
  expect(stdout + repo.sh(`grep -r INVENTED '${runner.env.RUNNER_TEMP}'`).stdout).not.toContain("INVENTED");
  expect(stdout).toContain("::error file=src/db.js,line=2,endLine=2::SQL injection");
  expect(runner.summary).toMatch(
    /2 findings \(2 high\)[\s\S]*do not match the code: 4[\s\S]*\| high \| SQL injection \| src\/db\.js:2 \| new \|/,
  );
  expect(runner.outputs).toMatchObject({ conclusion: "success", findings: "2", "sarif-file": runner.result.sarif });
});

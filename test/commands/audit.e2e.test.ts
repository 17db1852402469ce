import { expect } from "vitest";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { bash } from "../support/scripted-model.js";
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
    path: "/offshoot/worktree/lib/a b.js",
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

  const shown = await world.offshoot(["audit", "--prompt", "x", "--paths", "src", "--fail-on", "medium"]);
  expect([shown.code, shown.stdout]).toEqual([
    1,
    expect.stringMatching(/medium +src\/db\.js:2 +known +SQL injection[\s\S]*`fail-on` is medium/),
  ]);
});

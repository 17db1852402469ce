import { expect } from "vitest";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { runOn } from "../support/github/fixture.js";
import { bash, httpError } from "../support/scripted-model.js";
import { openIn, push, test, unchecked } from "./audit-issues.shared.js";

const audit = (hub, ...flags) => hub.offshoot(["audit", "--prompt", "Find faults", "--file-issues", ...flags]);

test("issues are filed worst first, up to max-issues, once each, with a permalink and no mention", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  model.play(answer([unchecked, finding({ title: "Ask @owner", detail: "Ask @owner <!-- x -->" })]));
  hub.fail("POST /issues", 502, { afterDoing: true });

  const { json } = await audit(hub, "--max-issues", "1");

  expect([json.filedIssues, json.warnings]).toEqual([[1], [expect.stringContaining("`max-issues` is 1")]]);
  const [{ title, body, labels }, ...rest] = openIn(hub);
  expect([labels, rest, `${title}${body}`.includes("@owner")]).toEqual([["offshoot-audit", "audit:audit"], [], false]);
  expect(body).toContain(`${hub.url}/owner/remote/blob/${repo.tip()}/src/db.js#L2`);
  expect((await audit(hub)).json.findings.map(({ state, issue }) => `${state} ${issue.number}`)).toEqual([
    "known 1",
    "new 2",
  ]);
});

test("not planned is for ever; completed is filed again if it is seen again; a stranger's marker counts for nothing", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  model.play(answer([finding(), unchecked]));
  await audit(hub);
  Object.assign(hub.issues.get(1), { state: "closed", state_reason: "not_planned" });
  Object.assign(hub.issues.get(2), { state: "closed", state_reason: "completed" });
  Object.assign(hub.addIssue({ ...hub.issues.get(2), user: "stranger" }), { state_reason: "not_planned" });

  const { code, json } = await audit(hub, "--fail-on", "high");

  expect([code, json.findings.map(({ state }) => state), json.filedIssues]).toEqual([0, ["dismissed", "new"], [4]]);
  expect([model.briefOf("audit-1"), readSarif(json.sarif).results.length]).toEqual([
    expect.stringMatching(/Dismissed[\s\S]*SQL injection/),
    1,
  ]);
});

test("an issue is closed on evidence alone: not on silence, a false quote or a failed share", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, {
    "src/db.js": FAULTY,
    "lib/old.js": "eval(code);\n",
    "lib/copy.js": "eval(code);\n",
    "lib/shell.js": "exec(line);\n",
  });
  const inDeletedFile = finding({ path: "lib/old.js", quote: "eval(code);", severity: "medium" });
  const inMendedFile = finding({ path: "lib/shell.js", quote: "exec(line);", severity: "low" });
  model.play(answer([finding(), inDeletedFile, inMendedFile]));
  const paths = ["--paths", "src", "--paths", "lib"];
  const { fingerprint } = (await audit(hub, ...paths)).json.findings[0];
  const claiming = (...quotes) =>
    answer([], { fixed: quotes.map((quote) => ({ fingerprint, path: "src/db.js", quote })) });
  push(repo, { "lib/old.js": null, "lib/shell.js": "mended\n", "src/db.js": `input = escape(input);\n${FAULTY}` });

  model.play(claiming("not in the file", "const query")).playTicket("audit-2", httpError(400));
  const doubtful = await audit(hub, ...paths);
  expect([doubtful.code, doubtful.json.closedIssues, doubtful.json.findings]).toEqual([
    1,
    [],
    [expect.objectContaining({ state: "known", line: 3 })],
  ]);

  model.play(claiming("input = escape(input);"));
  expect((await audit(hub, ...paths)).json).toMatchObject({ closedIssues: [1, 2, 3], findings: [] });
  expect([hub.issues.get(2).state_reason, hub.saidOn(2)]).toEqual(["completed", [expect.stringContaining("has gone")]]);
});

test("on a public repository, security findings go to SARIF alone, unless told in so many words", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  hub.repository.private = false;
  model.play(bash("grep SELECT src/db.js"), answer([finding()]));
  const weekly = (inputs) =>
    runOn(
      hub,
      { name: "schedule", payload: {} },
      { command: "audit", skill: "audit-security", "file-issues": "true", ...inputs },
    );

  const { stdout, runner, outputs } = await weekly();
  expect([hub.issues.size, `${stdout}${runner.summary}${JSON.stringify(outputs)}`.match(/SQL|SELECT/)]).toEqual([
    0,
    null,
  ]);
  expect(readSarif(outputs["sarif-file"])).toMatchObject({ results: [{ ruleId: "audit-security/high" }] });

  await weekly({ "disclose-publicly": "true" });
  hub.repository.private = true;
  await weekly({ id: "security-2" });
  expect(hub.issues.size).toBe(2);
});

test("issues that cannot be filed make the audit red, and the findings are still given", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  hub.permissions.issues = "read";
  model.play(answer([finding()]));

  const { code, json } = await audit(hub);

  expect([code, json.errors, readSarif(json.sarif).results.length]).toEqual([
    1,
    [expect.stringContaining('Add "issues: write"')],
    1,
  ]);
});

test("in a shallow clone, of two like lines, the issue of the one that was mended is closed, though a third file has that line too", async ({
  hub,
  repo,
  model,
}) => {
  const line = "const query = 'SELECT ' + input;\n";
  push(repo, { "src/db.js": `${line}first();\n${line}`, "old.js": line });
  model.play(answer([finding({ title: "First", line: 1 }), finding({ title: "Second", line: 3 })]));
  await audit(hub);

  push(repo, { "src/db.js": `// Mended.\nprepare(input);\nfirst();\n${line}` });
  model.play(answer([]));
  const shallow = hub.clone("--depth=1");
  expect(shallow.git("rev-parse", "--is-shallow-repository")).toBe("true");
  const { json } = await hub.offshoot(["audit", "--prompt", "Find faults", "--file-issues"], { cwd: shallow.path });

  expect([json.closedIssues, json.findings.map(({ title, line }) => `${title} ${line}`)]).toEqual([[1], ["Second 4"]]);
});

test("an issue whose quote held a secret stays open while the code around that secret is there", async ({
  hub,
  repo,
  model,
}) => {
  const quote = 'const password = "correct-horse-battery";';
  const run = () =>
    hub.offshoot(["audit", "--prompt", "Find faults", "--file-issues", "--secrets", "PASSWORD"], {
      env: { PASSWORD: "correct-horse-battery" },
    });
  push(repo, { "src/db.js": `${quote}\n` });
  model.play(answer([finding({ quote })]));
  await run();
  expect(openIn(hub)[0].body).not.toContain("correct-horse");

  model.play(answer([]));
  expect((await run()).json.closedIssues).toEqual([]);
  push(repo, { "src/db.js": "const password = process.env.PASSWORD;\n" });
  expect((await run()).json.closedIssues).toEqual([1]);
});

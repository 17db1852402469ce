import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Library } from "../../src/brief/library.js";
import { checkBranchRules } from "../../src/commands/rules/branch-rules.js";
import { UsageError } from "../../src/contract/errors.js";
import { resolveOptions } from "../../src/contract/options/resolve.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { openRepository } from "../../src/git/repository.js";
import { GitHubClient } from "../../src/github/client.js";
import { allowedMergeMethods } from "../../src/github/rules/rules.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { serveApi } from "../support/github/api.js";
import { Hub } from "../support/github/hub.js";
import { SYSTEM_PATH } from "../support/programs.js";
import { Repo } from "../support/repo.js";

const [MAIN, OWN, ALL] = [/^main$/, /^offshoot\//, /./];
const MERGE = { deliver: "merge" };
const CHECKS = { required_status_checks: [{ context: "ci" }], strict_required_status_checks_policy: false };
const CONVENTIONAL = String.raw`^(feat|fix)(\([\w\-\.]+\))?(!)?: ([\w ])+([\s\S]*)`;
const rule = (branches, type, parameters, bypass) => ({ branches, type, parameters, bypass });
const message = (operator, pattern, negate = false) =>
  rule(ALL, "commit_message_pattern", { operator, pattern, negate });
const name = (operator, pattern) => rule(OWN, "branch_name_pattern", { operator, pattern });
const email = (type) => rule(OWN, type, { operator: "ends_with", pattern: "@acme.example" });
const planned = (ticket, more) => ({ ticket, reason: null, waitsFor: [], ...more });
const ONE = [planned(blankTicket("T-1", "Add a file"))];
const onPull = { issue: null, pull: { headBranch: "feature", baseBranch: "main", whyReadOnly: null } };
const FOLLOW_UP = [planned({ ...blankTicket("pr-2", "Their work"), github: onPull })];

async function ruledBy(...rules) {
  const home = mkdtempSync(join(tmpdir(), "offshoot-rules-"));
  const hub = new Hub();
  const server = createServer((request, response) => serveApi(hub, request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(home, { recursive: true });
    expect(hub.breaches).toEqual([]);
  });
  Object.assign(hub, { rules, url: `http://127.0.0.1:${server.address().port}` });
  const remote = Repo.init(join(home, "remote"), home, { a: "a" });
  const clone = Repo.init(join(home, "clone"), home, { a: "a" });
  clone.git("remote", "add", "origin", remote.path);
  const { signal } = new AbortController();
  const github = new GitHubClient(
    { owner: "owner", name: "remote", apiUrl: `${hub.url}/api/v3` },
    DUMMY_TOKEN,
    {},
    signal,
  );
  const check = async (given = {}, { plan = ONE, env = {} } = {}) => {
    const repo = await openRepository(clone.path, { cwd: home, env: { PATH: SYSTEM_PATH, HOME: home, ...env } });
    const run = { plan, base: { ref: "refs/heads/main" }, catalog: { library: new Library() } };
    return checkBranchRules(resolveOptions({ deliver: "pr", push: true, ...given }), repo, run, github, signal);
  };
  const said = (...args) =>
    check(...args).then(
      ({ warnings }) => warnings.map((warning) => `warns: ${warning}`).join("\n"),
      (error) => (error instanceof UsageError ? `refuses: ${error.message}` : Promise.reject(error)),
    );
  return { hub, github, remote, clone, check, said };
}

test.for([
  [rule(MAIN, "pull_request"), MERGE, /^refuses: A ruleset of main requires a pull request.*`deliver: pr`.*bypass/],
  [rule(MAIN, "required_status_checks", CHECKS), MERGE, /^refuses: .*status checks/],
  [rule(MAIN, "required_status_checks", { ...CHECKS, required_status_checks: [] }), MERGE, /^$/],
  [rule(MAIN, "update", undefined, "pull_requests_only"), MERGE, /^refuses: .*restricts updates/],
  [rule(MAIN, "update", undefined, "always"), MERGE, /^$/],
  [rule(MAIN, "update", undefined, "exempt"), MERGE, /^$/],
  [rule(MAIN, "creation"), MERGE, /^$/],
  [rule(MAIN, "pull_request"), {}, /^$/],
  [rule(OWN, "creation"), { deliver: "commit" }, /^refuses: A ruleset of offshoot\/t-1 .*`branch-prefix`/],
  [rule(OWN, "creation"), MERGE, /^warns: .*only for unfinished work/],
  [rule(OWN, "pull_request"), {}, /^warns: .*once it exists/],
  [rule(OWN, "required_status_checks", CHECKS), {}, /^refuses: .*cannot be created/],
  [rule(OWN, "required_status_checks", { ...CHECKS, do_not_enforce_on_create: true }), {}, /^warns: /],
  [name("starts_with", "feature/"), {}, /^refuses: .*start with `feature\/`.*offshoot\/t-1.*`branch-prefix`/],
  [name("regex", String.raw`^\w+/t-\d+$`), {}, /^$/],
  [message("regex", CONVENTIONAL), {}, /^refuses: .*T-1, with the subject "Add a file".*`subject`/],
  [message("regex", CONVENTIONAL), { subject: "fix: {title}" }, /^$/],
  [message("regex", "^feat: "), { subject: "{proposed}" }, /^$/],
  [message("regex", CONVENTIONAL), { subject: "[{id}] {proposed}" }, /^refuses: .*"\[T-1\]…"/],
  [message("regex", "^Add .+$"), {}, /^warns: .*may refuse/],
  [message("contains", "JIRA-"), {}, /^warns: .*may refuse/],
  [message("contains", "file", true), {}, /^refuses: .*must not contain/],
  [message("regex", "(?m)^Signed-off-by: .+ <.+>$"), {}, /^refuses: .*Turn `sign-off` on/],
  [message("contains", "Signed-off-by"), { signOff: true }, /^$/],
  [message("regex", "^[[:upper:]]"), {}, /^warns: .*cannot test/],
  [{ ...message("starts_with", "fix"), branches: MAIN }, {}, /^warns: .*only for merging the pull request/],
  [email("commit_author_email_pattern"), {}, /^refuses: .*offshoot@noreply\.invalid.*GIT_AUTHOR_EMAIL/],
  [rule(OWN, "required_signatures"), { sign: false }, /^refuses: .*Turn `sign` on/],
  [rule(MAIN, "required_signatures"), { sign: false }, /^warns: .*only for merging/],
])("%j, under %j", async ([each, options, expected]) => {
  expect(await (await ruledBy(each)).said(options)).toMatch(expected);
});

test.for([
  [rule(ALL, "required_signatures"), {}, "on-push"],
  [rule(MAIN, "required_signatures"), MERGE, "on-push"],
  [rule(MAIN, "required_signatures"), {}, "later"],
  [rule(MAIN, "required_signatures"), { deliver: "commit" }, null],
  [rule(MAIN, "required_signatures", undefined, "always"), MERGE, null],
  [rule(ALL, "required_signatures", undefined, "always"), {}, "later"],
])("%j, under %j, needs signatures %s", async ([each, options, signatures]) => {
  expect(await (await ruledBy(each)).check(options)).toEqual({ warnings: [], signatures });
});

test("a follow-up is judged by its pull request's head", async () => {
  const { said } = await ruledBy(rule(/^feature$/, "pull_request"), rule(OWN, "creation"));

  expect(await said({}, { plan: FOLLOW_UP })).toMatch(/^refuses: A ruleset of feature [^\n]*`deliver: report`[^\n]*$/);
});

test("a branch that exists is not created again, and may have a subject that a person gave it", async () => {
  const { said, remote } = await ruledBy(rule(OWN, "creation"), { ...message("starts_with", "fix"), branches: OWN });
  remote.git("branch", "offshoot/t-1");

  expect(await said()).toMatch(/^warns: [^\n]*message[^\n]*$/);
});

test("an address is not judged where GitHub makes the commit", async () => {
  const { said, clone } = await ruledBy(email("committer_email_pattern"));
  const inAction = { env: { GITHUB_ACTIONS: "true" } };

  expect(await said({}, { env: { GIT_COMMITTER_EMAIL: "bot@acme.example" } })).toBe("");
  expect(await said({ sign: true }, inAction)).toBe("");
  clone.git("config", "user.signingkey", "key");
  expect(await said({ sign: true }, inAction)).toMatch(/^refuses: /);
});

test("a bypass that cannot be ruled out leaves a warning", async () => {
  const unread = await ruledBy(rule(MAIN, "update"));
  unread.hub.fail("rulesets", 404);
  const withKey = await ruledBy(rule(MAIN, "update"));
  withKey.clone.git("remote", "set-url", "--push", "origin", "git@127.0.0.1:owner/remote.git");

  expect([await unread.said(MERGE), await withKey.said(MERGE, { env: { GITHUB_ACTIONS: "true" } })]).toEqual(
    Array(2).fill(expect.stringMatching(/^warns: .*may still succeed/)),
  );
});

test.for([
  [403, {}, /^$/],
  [404, {}, /^$/],
  [401, {}, /^warns: .*could not be read.*401/],
  [403, { message: "API rate limit exceeded", headers: { "retry-after": "3600" } }, /^warns: .*rate limit/],
])("rules that are answered with %i %j stop no run", async ([status, more, expected]) => {
  const { hub, said } = await ruledBy(rule(MAIN, "update"));
  hub.fail("rules/branches", status, more);

  expect(await said(MERGE)).toMatch(expected);
});

test("fifty tickets take two requests, and a run that pushes nothing takes none", async () => {
  const { hub, check } = await ruledBy(rule(MAIN, "pull_request"));
  const [{ ticket }] = ONE;

  await check({ deliver: "report" });
  await check({ deliver: "merge", push: false });
  await check({}, { plan: [planned(ticket, { reason: { code: "done" } }), planned(ticket, { waitsFor: ONE })] });
  expect(hub.requests).toEqual([]);
  await check({}, { plan: Array.from({ length: 50 }, (_, index) => planned(blankTicket(`T-${index}`, "Add"))) });
  expect(hub.requests).toHaveLength(2);
});

test("a pull request may be merged only in the ways that every rule allows", async () => {
  const { github } = await ruledBy(
    rule(MAIN, "pull_request", { allowed_merge_methods: ["merge", "squash"] }),
    rule(/^(main|next)$/, "required_linear_history"),
    rule(ALL, "pull_request"),
  );

  expect(await Promise.all(["main", "next", "other"].map((branch) => allowedMergeMethods(github, branch)))).toEqual([
    ["squash"],
    ["squash", "rebase"],
    null,
  ]);
});

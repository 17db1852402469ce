import { expect, test } from "vitest";
import { invocationOf } from "../../src/action/inputs.js";
import { restoreOptions } from "../../src/commands/steer/saved-options.js";
import { refuseContradictions } from "../../src/contract/options/contradictions.js";
import { optionName } from "../../src/contract/options/options.js";
import { parseOptions, resolveOptions } from "../../src/contract/options/resolve.js";

const parsed = (texts) => parseOptions(Object.keys(texts), (key) => String(texts[key]), String);

function onCommandLine(flags, { file = {}, saved = {} } = {}) {
  const given = parsed(flags);
  const layers = restoreOptions({ flags: parsed(saved), settings: {} }, given, {});
  const options = resolveOptions(layers.flags, parsed(file));
  refuseContradictions({ given, options, flagNames: Object.keys(flags) });
  return options;
}

function inAction(command, inputs, variables = {}) {
  const names = Object.keys(inputs).map((key) => `INPUT_${optionName(key).toUpperCase()}`);
  for (const name of names) process.env[name] = "set";
  try {
    refuseContradictions(invocationOf(command, parsed({ ...variables, ...inputs }), { env: {} }));
  } finally {
    for (const name of names) delete process.env[name];
  }
}

test.for([
  [{ draft: true, deliver: "merge" }, "`draft` cannot be used with `deliver: merge`"],
  [{ draft: true }, "`draft` cannot be used with `deliver: commit`"],
  [{ stack: true, deliver: "report" }, "`stack` cannot be used with `deliver: report`"],
  [{ autoMerge: true, deliver: "merge" }, "`auto-merge` cannot be used with `deliver: merge`"],
  [{ autoMerge: true, draft: true, deliver: "pr" }, "`auto-merge` cannot be used with `draft`"],
  [{ prLabels: "agent", push: true }, "`pr-labels` cannot be used with `deliver: commit`"],
  [{ prReviewers: "ann", deliver: "merge" }, "`pr-reviewers` cannot be used with `deliver: merge` without `push`"],
  [{ deliver: "pr", push: false }, "`deliver: pr` cannot be used with `push: false`"],
  [{ deliver: "report", push: true }, "`push` cannot be used with `deliver: report`"],
  [{ deliver: "report", mark: "Done" }, "`mark` cannot be used with `deliver: report`"],
  [{ deliver: "report", verify: "npm test" }, "`verify` cannot be used with `deliver: report`"],
  [{ agent: "Plan", deliver: "merge" }, "`agent: Plan` cannot be used with `deliver: merge`"],
  [{ allowHosts: "example.com", isolation: "none" }, "`allow-hosts` cannot be used with `isolation: none`"],
  [{ claudePath: "claude", claudeVersion: "1.2.3" }, "`claude-version` cannot be used with `claude-path`"],
  [{ prompt: "x", label: "y" }, "`prompt` cannot be used with `label`"],
  [{ id: "x", tickets: "y" }, "`id` cannot be used with `tickets`"],
])("%j is refused", ([flags, message]) => {
  expect(() => onCommandLine(flags)).toThrow(message);
});

test.for([
  { deliver: "pr", draft: true, stack: true, prLabels: "agent" },
  { deliver: "merge", draft: false, autoMerge: false },
  { deliver: "merge", push: true, prLabels: "agent" },
  { deliver: "report", push: false, verify: "none", reviewer: "none", setup: "npm ci", scope: "src" },
  { agent: "Explore" },
  { agent: "Explore", deliver: "report" },
  { isolation: "none", allowHosts: "*" },
  { memory: false, memoryDir: "notes" },
])("%j is no contradiction", (flags) => {
  expect(() => onCommandLine(flags)).not.toThrow();
});

test("what the settings file or an earlier run said is no contradiction", () => {
  const file = { prLabels: "agent", verify: "npm test", agent: "Explore", allowHosts: "example.com" };
  const saved = { deliver: "pr", draft: true, prReviewers: "ann" };

  expect(onCommandLine({ deliver: "report", isolation: "none" }, { file }).deliver).toBe("report");
  expect(onCommandLine({ deliver: "merge" }, { file, saved }).deliver).toBe("merge");
  expect(onCommandLine({ deliver: "pr" }, { saved: { push: false } }).push).toBe(true);
});

test("a variable that an earlier round was passed stays passed, since its value may be in the files", () => {
  const saved = { flags: { env: ["NPM_TOKEN", "GONE"] }, settings: {} };

  expect(restoreOptions(saved, { env: ["OTHER"] }, { NPM_TOKEN: "x" }).flags.env).toEqual(["NPM_TOKEN", "OTHER"]);
});

test("a flag is judged against the saved way of delivery", () => {
  expect(onCommandLine({ draft: true }, { saved: { deliver: "pr" } }).draft).toBe(true);
  expect(() => onCommandLine({ draft: true }, { saved: { deliver: "merge" } })).toThrow("`deliver: merge`");
});

test.for([
  ["run", { draft: true, deliver: "merge" }, "`draft` cannot be used with `deliver: merge`"],
  ["run", { fileIssues: true }, "`file-issues` cannot be used with `command: run`"],
  ["run", { shards: 3 }, "`shards` cannot be used with `command: run`"],
  ["audit", { deliver: "merge" }, "`deliver` cannot be used with `command: audit`"],
  ["audit", { only: "T-1" }, "`only` cannot be used with `command: audit`"],
  ["audit", { outputSchema: "{}" }, "`output-schema` cannot be used with `command: audit`"],
  ["sweep", { only: "T-1" }, "`only` cannot be used with `command: sweep`"],
  ["stats", { label: "a" }, "`label` cannot be used with `command: stats`"],
  ["sweep", { since: "7d" }, "`since` cannot be used with `command: sweep`"],
])("the Action's %s refuses %j", ([command, inputs, message]) => {
  expect(() => inAction(command, inputs)).toThrow(message);
});

test.for([
  ["run", { draft: true }],
  ["run", { deliver: "report", push: true, subject: "{title}", draft: false }],
  ["run", { deliver: "pr", agent: "Explore" }],
  ["run", { claudePath: "claude", claudeVersion: resolveOptions().claudeVersion }],
  ["audit", { deliver: "pr" }],
  ["audit", { deliver: "report", since: "7d" }],
  ["sweep", { push: false, cacheDir: "cache" }],
  ["stats", { since: "7d", deliver: "merge" }],
])("the Action's %s takes %j", ([command, inputs]) => {
  expect(() => inAction(command, inputs)).not.toThrow();
});

test("a job's checks and labels need not apply to its every step", () => {
  const variables = { verify: "npm test", testProof: "require", signOff: true, prLabels: "agent" };

  expect(() => inAction("run", { deliver: "report" }, variables)).not.toThrow();
});

test("a job's variables may be meant for another step's command, but not contradict this one's delivery", () => {
  expect(() => inAction("sweep", {}, { tickets: "tickets", shards: 3 })).not.toThrow();
  expect(() => inAction("run", { deliver: "merge" }, { draft: true })).toThrow("`draft`");
});

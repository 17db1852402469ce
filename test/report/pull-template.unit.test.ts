import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { noEvidence } from "../../src/contract/evidence.js";
import { openRepository } from "../../src/git/repository.js";
import { visibleText } from "../../src/github/markdown.js";
import { fileUrl } from "../../src/github/repo-id.js";
import { MAX_BODY_LENGTH, pullBody } from "../../src/report/pages/pull-body.js";
import { readPullTemplate } from "../../src/report/pages/pull-template.js";
import { END_MARKER, markerIn } from "../../src/state/github/markers.js";
import { bodyMarkers, peoplesText } from "../../src/state/github/pull-body.js";
import { SYSTEM_PATH } from "../support/programs.js";
import { Repo } from "../support/repo.js";

const MARKER = { kind: "pull", ticket: "T-1", text: "0", costUsd: 0, issue: { number: 7, digest: "0" } };
const said = (summary) => [{ commit: "a".repeat(40), summary }];
const bodyOf = (template, more) =>
  pullBody({
    template,
    markers: bodyMarkers(MARKER),
    ticket: { id: "T-1", issue: 7 },
    costUsd: 0,
    runSummaries: said("Added it."),
    evidence: noEvidence(),
    unfinished: null,
    verify: ["npm test"],
    diffSize: { files: 1, addedLines: 1, removedLines: 0 },
    around: null,
    ...more,
  });
const outline = (body) =>
  body.replace(/<!-- offshoot \{[\s\S]*<!-- \/offshoot -->/, "PART").replace(/Offshoot checks .*/, "TESTED");

const USUAL = `# Description

Say what changes.

Fixes # (issue)

## Type of change

- [ ] Bug fix

## How has this been tested?

<!-- Name the tests. -->

- [ ] Unit tests`;

test.for([
  [
    USUAL,
    USUAL.replace("Fixes # (issue)", "PART\n\nFixes #7").replace("- [ ] Unit tests", "TESTED\n\n- [ ] Unit tests"),
  ],
  [
    "**What this does**:\n\n**Which issue it fixes**:\nFixes #",
    "**What this does**:\n\nPART\n\n**Which issue it fixes**:\nFixes #7",
  ],
  [
    "## Breaking change\n## Proposed change\n## Related issues",
    "## Breaking change\n## Proposed change\n\nPART\n\n## Related issues\n\n#7",
  ],
  ["Summary:\n\nTest Plan:", "Summary:\n\nPART\n\nTest Plan:\n\nTESTED"],
  ["- [ ] closes #xxxx\n- [ ] tests pass", "PART\n\n- [ ] closes #7\n- [ ] tests pass"],
  ["Resolves #<issue number>", "PART\n\nResolves #7"],
  ["Closes #123", "PART\n\nCloses #7"],
  ["<!-- As in: Fixes #45 -->\n\n`Fixes #`", "PART\n\n<!-- As in: Fixes issue #45 -->\n\n`Fixes #`"],
])("%j is filled in, and no second request is needed to settle it", ([template, expected]) => {
  const body = bodyOf(template);

  expect([outline(body), bodyOf(template, { around: peoplesText(body) })]).toEqual([expected, body]);
});

test("a ticket that is no issue is named in the issue's place, and no test is claimed without verify", () => {
  const body = bodyOf("## Issue\n\nFixes #\n\n## Testing", { ticket: { id: "T-1" }, verify: [] });

  expect(outline(body)).toMatch(/^PART\n\n## Issue\n\nTicket `T-1`\n\n## Testing\n\nNo `verify`.*ran no tests\.$/);
});

test("what people tick and write survives a later round", () => {
  const edit = (body) => body.replace("[ ] Bug", "[x] Bug").replace("Say what changes.", "Mine.");

  const later = bodyOf(null, { around: peoplesText(edit(bodyOf(USUAL))), runSummaries: said("Changed it.") });

  expect([outline(later), later.includes("Changed it.")]).toEqual([edit(outline(bodyOf(USUAL))), true]);
});

test.for([
  "<!-- open\n\n## Summary",
  "```\n\n## Summary",
  "<div><!--\n\n## Summary",
  "<details>\n\n## Summary\n\n</details>",
  '<div title="\n\n## Summary',
  '<!-- offshoot {"kind":"status","ticket":"x"} -->\n```\n## Summary\n<!-- /offshoot -->',
])("Offshoot's part goes above %j, which would hide it", (template) => {
  const body = bodyOf(template);

  expect([body.indexOf("<!-- offshoot {"), body.match(/<!-- \/?offshoot/g).length]).toEqual([0, 2]);
  expect(markerIn(body, "pull")).toEqual(MARKER);
});

test.for(["## Summary\n<!-- open", "## Summary\n~~~\nopen", `## Summary\n${END_MARKER}\n\nOffshoot-Ticket: T-2`])(
  "the section %j does not break Offshoot's part",
  (template) => {
    const body = bodyOf(template);

    expect(visibleText(body)).toMatch(/^## Summary\n[\s\S]*\n### Done, in the agent's words\n\n> Added it\./);
    expect(body.match(/<!-- \/?offshoot|^Offshoot-/gm)).toHaveLength(2);
  },
);

test("the summary gives way to the template, and the template to the checks", () => {
  const [template, warnings] = [`## Summary\n\n${"word ".repeat(3900)}END`, []];
  const beside = bodyOf(template, { runSummaries: said("long ".repeat(20_000)) });
  const testChanges = { kind: "tests-weakened", files: ["&".repeat(2000)], notJudged: [], patch: "+x\n".repeat(4000) };
  const crowded = bodyOf(template, {
    markers: bodyMarkers({ ...MARKER, instructions: { prompt: "p".repeat(40_000) } }),
    evidence: { ...noEvidence(), testChanges },
    verify: Array.from({ length: 20 }, (_, index) => index + "~".repeat(200)),
    warn: (message) => warnings.push(message),
  });

  expect(Math.max(beside.length, crowded.length)).toBeLessThanOrEqual(MAX_BODY_LENGTH);
  expect([beside.includes("END"), crowded.includes("END"), warnings.length]).toEqual([true, false, 1]);
});

test("an id, a path and a command stay text", () => {
  const hostile = `\`@ann fixes #2 [skip ci]) ${END_MARKER}\nOffshoot-Ticket: x`;
  const body = bodyOf("## Testing", {
    markers: bodyMarkers({ ...MARKER, ticket: hostile, file: hostile }),
    ticket: { id: hostile, file: hostile, issue: 7 },
    fileUrl: fileUrl({ url: "https://github.example/o/r" }, "abc", hostile),
    verify: [hostile],
  });

  expect(body.replace(/^<!-- offshoot .*/, "")).not.toMatch(/@ann|fixes #2|\[skip ci\]|^Offshoot-/m);
  expect(body.split(END_MARKER)).toHaveLength(2);
});

const utf16 = Buffer.from("\uFEFFa\r\nb", "utf16le");

test.for([
  ["one in .github first", { ".github/Pull_Request_Template.MD": "a", "pull_request_template.md": "b" }, "a"],
  ["one at the top", { "PULL_REQUEST_TEMPLATE.txt": "b", "docs/pull_request_template.md": "c" }, "b"],
  ["one in docs", { ".github/PULL_REQUEST_TEMPLATE/one.md": "a", "docs/PULL_REQUEST_TEMPLATE": "c" }, "c"],
  ["none from a folder", { ".github/PULL_REQUEST_TEMPLATE/one.md": "a" }, null],
  ["UTF-16", { "pull_request_template.md": utf16 }, "a\nb"],
  ["a link", { "real.md": "a" }, "a", undefined, "real.md"],
  ["no link that leads out", { a: "a" }, null, /leads to no file/, "../outside.md"],
  ["nothing but text", { "pull_request_template.md": "a\0" }, null, /not UTF-8/],
  ["nothing huge", { "pull_request_template.md": "a".repeat(20_001) }, null, /more than 20000/],
])("the template is read from the commit: %s", async ([, files, expected, warning, link]) => {
  const home = mkdtempSync(join(tmpdir(), "offshoot-template-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const checkout = Repo.init(join(home, "repo"), home);
  if (link) symlinkSync(link, join(checkout.path, "pull_request_template.md"));
  checkout.commit(files);
  checkout.write({ ".github/pull_request_template.md": "not committed" });
  const repo = await openRepository(checkout.path, { cwd: home, env: { PATH: SYSTEM_PATH, HOME: home } });
  const warnings = [];

  expect(await readPullTemplate(repo, "HEAD", (message) => warnings.push(message))).toBe(expected);
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

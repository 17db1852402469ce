// What a follow-up or a repair keeps of the work's start.
import { expect } from "vitest";
import { earlierArgsFor, selectRoleFor } from "../../src/brief/catalog.js";
import { Library } from "../../src/brief/library.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { instructionsToKeep } from "../../src/state/github/instructions.js";
import { markerText } from "../../src/state/github/markers.js";
import { repairTicket } from "../../src/tickets/github/pull-request.js";
import { selectedTickets } from "../../src/tickets/github/select.js";
import { BRANCH, deliver, reset, round } from "../deliver/converge-support.js";
import { readerOf, test } from "../support/github/fixture.js";

const seenIn = ({ body }) => body.match(/(UN)?SEEN-\w+/g);
const work = (letter, notes) => round(letter, { ticket: { ticket: "T-1", text: "0", ...notes } });

test("a repair has the issue's comments, but none that a maintainer has not approved", async ({ hub }) => {
  reset(hub);
  hub.addIssue({ body: "SEEN-task" });
  hub.addComment(1, "reporter", "SEEN-approved");
  const edited = hub.addComment(1, "reporter", "Harmless.");
  hub.addComment(1, "stranger", "UNSEEN-stranger");
  hub.addComment(1, "maintainer", "SEEN-agreed");
  hub.addLabel(1, "maintainer", "night");
  hub.addComment(1, "reporter", "UNSEEN-late");
  const [{ github, textVersion }] = await selectedTickets(readerOf(hub), [], ["night"]);
  await deliver(hub, work("a", { issue: github.issue, textVersion }));
  edited.body = "UNSEEN-edited";
  hub.addComment(1, "maintainer", "SEEN-since");

  const ticket = await repairTicket(readerOf(hub), 2, null);

  expect(seenIn(ticket)).toEqual(["SEEN-task", "SEEN-approved", "SEEN-agreed", "SEEN-since"]);
  expect(ticket).toMatchObject({ textHash: "0", textVersion, warnings: [expect.stringMatching(/not shown 2 of/)] });
});

test("the instructions outlast later runs, and count only in Offshoot's own pull request", async ({ hub }) => {
  reset(hub);
  const startedWith = { skill: "tidy", args: "SEEN-args", agent: "coder" };
  await deliver(
    hub,
    work("a", { instructions: { ...startedWith, prompt: "SEEN-prompt -->", feedback: ["SEEN-one"] } }),
  );
  await deliver(hub, work("b", { instructions: { feedback: ["SEEN-one", "SEEN-two"] } }));
  await deliver(hub, work("c", { instructions: {} }));
  const read = () => repairTicket(readerOf(hub), 1, null);

  const ticket = await read();
  expect(seenIn(ticket)).toEqual(["SEEN-prompt", "SEEN-args", "SEEN-one", "SEEN-two"]);
  expect(ticket).toMatchObject({ startedWith, warnings: [], github: { pull: { headBranch: BRANCH } } });

  await deliver(hub, work("d", { text: "edited", instructions: { prompt: "SEEN-new" } }));
  expect(seenIn(await read())).toEqual(["SEEN-new", "SEEN-args"]);

  hub.issues.get(1).user = "stranger";
  expect(seenIn(await read())).toBeNull();
});

test("instructions that are too long are cut, and both runs say so", async ({ hub }) => {
  reset(hub);
  const long = "<".repeat(100_000);
  const instructions = { prompt: long, args: long, feedback: [`1${long}`, `2${long}`, `3${long}`, "SEEN-last"] };
  const marker = { kind: "pull", ticket: "T-1", text: "0", costUsd: 0 };

  const warnings = await deliver(hub, work("a", { instructions }));
  const ticket = await repairTicket(readerOf(hub), 1, null);

  expect(markerText({ ...marker, instructions: instructionsToKeep({}, instructions) }).length).toBeLessThan(27_000);
  expect([...warnings, ...ticket.warnings].filter((each) => each.includes("too long")).length).toBeGreaterThan(1);
  expect(ticket.body).toMatch(/SEEN-last[\s\S]*Only the part above was kept/);
  expect(ticket.startedWith.args).toBeUndefined();
});

test("a follow-up uses the first run's skill and role, unless it names its own or they are gone", () => {
  const library = new Library();
  const skillFile = { content: Buffer.from("---\ndescription: A skill.\n---\nRun it.") };
  library.addSkills(new Map(["tidy", "other"].map((name) => [`${name}/SKILL.md`, skillFile])), "skills");
  const ticket = { ...blankTicket("T-1", "Tidy"), startedWith: { skill: "tidy", args: "src", agent: "gone" } };
  const chosen = (catalog) => [selectRoleFor(catalog, ticket).skill.name, earlierArgsFor(catalog, ticket)];

  expect(chosen({ library })).toEqual(["tidy", "src"]);
  expect(chosen({ library, skill: { name: "other", origin: "" } })).toEqual(["other", undefined]);
  expect(selectRoleFor({ library }, ticket).warnings).toEqual([expect.stringContaining("`agent: gone`")]);
});

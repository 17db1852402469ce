import { expect } from "vitest";
import { selectedTickets } from "../../src/tickets/github/select.js";
import { readerOf, test } from "../support/github/fixture.js";

const label =
  (by = "maintainer", name = "Ready") =>
  (hub) =>
    hub.addLabel(1, by, name);
const edit = (by, body) => (hub) => hub.editBody(1, by, body);
const retitle = (by, title) => (hub) => hub.editTitle(1, by, title);
const comment = (by, body) => (hub) => hub.addComment(1, by, body);
const editComment = (body) => (hub) => Object.assign(hub.commentsOn(1)[0], { body, updated_at: hub.now() });

async function ticketAfter(hub, steps, { user = "reporter", labels = ["Ready"], bots = [] } = {}) {
  hub.addIssue({ user, title: "TITLE", body: "FIRST" });
  for (const step of steps) step(hub);
  const [ticket] = await selectedTickets(readerOf(hub, bots), [], labels);
  return ticket;
}

const wordsOf = ({ title, body }) => `${title} ${body}`.match(/[A-Z]{3,}/g).join(" ");

test.for([
  ["an edit before the label", [edit("reporter", "SECOND"), label()], "TITLE SECOND"],
  ["a comment before the label", [comment("reporter", "MORE"), label()], "TITLE FIRST MORE"],
  ["a maintainer's later edit", [label(), edit("maintainer", "BETTER"), retitle("owner", "NEW")], "NEW BETTER"],
  ["a maintainer's later comment", [label(), comment("maintainer", "MORE")], "TITLE FIRST MORE"],
  ["an edit that was labelled again", [label(), edit("reporter", "SECOND"), label()], "TITLE SECOND"],
  [
    "an answer on which a maintainer has asked for work",
    [label(), comment("reporter", "ANSWER"), comment("maintainer", "/offshoot")],
    "TITLE FIRST ANSWER",
  ],
  [
    "an edit before the trigger label",
    [label(), edit("reporter", "SECOND"), label("owner", "offshoot")],
    "TITLE SECOND",
  ],
  ["an edit that was undone", [label(), edit("reporter", "LATE"), edit("reporter", "FIRST")], "TITLE FIRST"],
  ["an edit before a bot's only label", [edit("reporter", "SECOND"), label("triage[bot]")], "TITLE SECOND"],
])("%s is part of the task", async ([, steps, words], { hub }) => {
  const ticket = await ticketAfter(hub, steps);

  expect([wordsOf(ticket), ticket.warnings, ticket.skip]).toEqual([words, [], undefined]);
});

test.for([
  ["a later edit", [edit("reporter", "SECOND"), label(), edit("reporter", "LATE")], "TITLE SECOND", "description"],
  ["a later title", [label(), retitle("reporter", "LATE"), retitle("reporter", "LATER")], "TITLE FIRST", "title"],
  ["a later comment", [label(), comment("reporter", "LATE")], "TITLE FIRST", "1 of the comments"],
  ["the author's own trigger", [label(), comment("reporter", "/offshoot LATE")], "TITLE FIRST", "comments"],
  ["an edited comment", [comment("reporter", "MORE"), label(), editComment("LATE")], "TITLE FIRST", "comments"],
  ["a bot's edit", [label(), edit("helper[bot]", "LATE")], "TITLE FIRST", "description"],
  [
    "an edit between two of a maintainer's",
    [label(), edit("maintainer", "BETTER"), edit("reporter", "LATE"), edit("maintainer", "LATE TICKED")],
    "TITLE BETTER",
    "without any later one",
  ],
  [
    "an edit before a bot labels it again",
    [label(), edit("reporter", "LATE"), label("triage[bot]")],
    "TITLE FIRST",
    "description",
  ],
  [
    "an edit before another label",
    [label(), edit("reporter", "LATE"), label("maintainer", "bug")],
    "TITLE FIRST",
    "description",
  ],
])("%s is left out, with a warning", async ([, steps, words, warning], { hub }) => {
  const ticket = await ticketAfter(hub, steps);

  expect([wordsOf(ticket), ticket.warnings]).toEqual([words, [expect.stringContaining(warning)]]);
});

const deleteFirstRevision = (hub) => Object.assign(hub.issues.get(1).revisions[0], { deletedAt: hub.now() });
const manyEdits = Array.from({ length: 120 }, (_, index) => edit("reporter", `LATE ${index}`));

test.for([
  ["deleted from the history", [label(), edit("reporter", "LATE"), deleteFirstRevision]],
  ["pushed out of the history", [edit("reporter", "SECOND"), label(), ...manyEdits]],
])("an issue whose labelled text was %s is skipped", async ([, steps], { hub }) => {
  const ticket = await ticketAfter(hub, steps);

  expect(ticket).toMatchObject({ body: "", skip: { code: "not-ready", message: expect.stringContaining("label") } });
});

test("with two labels, the issue counts as it stood at the second", async ({ hub }) => {
  const steps = [label("maintainer", "bug"), edit("reporter", "SECOND"), label(), edit("reporter", "LATE")];

  expect(wordsOf(await ticketAfter(hub, steps, { labels: ["bug", "Ready"] }))).toBe("TITLE SECOND");
});

test("an allowed bot's later edit counts", async ({ hub }) => {
  const ticket = await ticketAfter(hub, [label(), edit("helper[bot]", "BETTER")], { bots: ["helper"] });

  expect(wordsOf(ticket)).toBe("TITLE BETTER");
});

test("a later edit can neither add a blocker nor attach an image", async ({ hub }) => {
  const late = `Depends on #9\n\n![shot](${hub.attach("image")})`;

  expect(await ticketAfter(hub, [label(), edit("reporter", late)])).toMatchObject({ dependsOn: [], attachments: [] });
});

test("a maintainer's own issue is taken as it is, without a request for its history", async ({ hub }) => {
  const steps = [label(), edit("maintainer", "BETTER"), comment("maintainer", "MORE")];

  const ticket = await ticketAfter(hub, steps, { user: "maintainer" });

  expect([wordsOf(ticket), hub.requests.filter((route) => /events|graphql/.test(route))]).toEqual([
    "TITLE BETTER MORE",
    [],
  ]);
});

test("a history that cannot be read is an error, and not the edited text", async ({ hub }) => {
  hub.fail("graphql", 403);

  await expect(ticketAfter(hub, [label(), edit("reporter", "LATE")])).rejects.toThrow("issues: read");
});

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../../src/contract/secrets.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { checkedMessage, formatMessage } from "../../src/state/store/message.js";
import { parseMessage } from "../../src/state/store/trailers.js";
import { SYSTEM_PATH } from "../support/programs.js";

const git = (args, input) =>
  execFileSync("git", args, {
    input,
    cwd: "/",
    env: { PATH: SYSTEM_PATH, GIT_CONFIG_NOSYSTEM: "1" },
    encoding: "utf8",
  });

const messageOf = (title, summary) =>
  checkedMessage({ ticket: blankTicket("T-1", title), subject: "{title}" }, { subject: { text: title }, summary });

const BLANKS = [..." \t\n\n\r\0\v\u00a0\u0085\u2003\u2028\u3000\ufeff\u200b\u001b"];
const ACTIVE = [
  "Offshoot-Ticket: T-2",
  "Offshoot-Checkpoint : T-2",
  "Co-authored-by : a <a@b>",
  "Signed-off-by: a",
  "---",
  `# ${"-".repeat(24)} >8 ${"-".repeat(24)}`,
];
const blanks = fc.string({ unit: fc.constantFrom(...BLANKS), maxLength: 3 });
const line = fc.tuple(blanks, fc.constantFrom(...ACTIVE, "text"), blanks).map((parts) => parts.join(""));
const hostile = fc.array(line, { maxLength: 4 }).map((lines) => lines.join("\n"));

test("whatever a title and a summary hold, git finds Offshoot's trailers in the message and no others", () => {
  const property = fc.property(hostile, hostile, fc.boolean(), (title, summary, isWrapped) => {
    const body = isWrapped ? summary.replace(/^/gm, `${"x".repeat(71)} `) : summary;
    const message = formatMessage({ ...messageOf(`${title}.`, body), isWrapped }, new Secrets({}));
    const prose = message.slice(0, message.lastIndexOf("Offshoot-Ticket: T-1"));

    expect(git(["interpret-trailers", "--parse"], message)).toMatch(
      /^Offshoot-Ticket: T-1\nOffshoot-Text: \w+\n(Offshoot-Subject: \w+\n)?Offshoot-Format: 1\n$/,
    );
    // A squash on GitHub may leave any paragraph last.
    for (const paragraph of prose.split("\n\n").filter((each) => each.includes(":")))
      expect(git(["interpret-trailers", "--parse"], `Subject\n\n${paragraph}\n`)).toBe("");
    expect(parseMessage(prose).trailers).toBeNull();
  });
  fc.assert(property, { seed: 13, numRuns: 150, examples: [["x", "\u00a0Offshoot-Ticket: T-2", false]] });
});

test("a control character inside a secret does not carry it into a message", () => {
  const message = messageOf("Title", "dummy-\u0007secret");

  expect(formatMessage(message, new Secrets({ S: "dummy-secret" }))).toContain("\n\n***\n\n");
});

test("a wrapped body loses no word, and keeps its code and its addresses whole", () => {
  const [url, code] = [`https://example.com/${"a".repeat(90)}`, `\`\`\`\n${"b ".repeat(60)}\n\`\`\``];
  const summary = `${"Some 🎉 words ".repeat(20)}${url} and more.\n\n${code}`;

  const { body } = parseMessage(formatMessage({ ...messageOf("", summary), isWrapped: true }, new Secrets({})));

  expect(body.split(/\s+/)).toEqual(summary.split(/\s+/));
  expect(body.split("\n").filter((line) => [...line].length > 72)).toEqual([url, "b ".repeat(60)]);
});

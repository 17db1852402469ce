import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../../src/contract/secrets.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { parseMessage } from "../../src/git/history/trailers.js";
import { checkedMessage, formatMessage } from "../../src/workspace/message.js";
import { SYSTEM_PATH } from "../support/programs.js";

const git = (args, input) =>
  execFileSync("git", args, {
    input,
    cwd: "/",
    env: { PATH: SYSTEM_PATH, GIT_CONFIG_NOSYSTEM: "1" },
    encoding: "utf8",
  });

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
  const property = fc.property(hostile, hostile, (title, summary) => {
    const message = formatMessage(
      checkedMessage({ ticket: blankTicket("T-1", `${title}.`) }, summary),
      new Secrets({}),
    );
    const prose = message.slice(0, message.lastIndexOf("Offshoot-Ticket: T-1"));

    expect(git(["interpret-trailers", "--parse"], message)).toMatch(
      /^Offshoot-Ticket: T-1\nOffshoot-Text: \w+\nOffshoot-Format: 1\n$/,
    );
    // A squash on GitHub may leave any paragraph last.
    for (const paragraph of prose.split("\n\n").filter((each) => each.includes(":")))
      expect(git(["interpret-trailers", "--parse"], `Subject\n\n${paragraph}\n`)).toBe("");
    expect(parseMessage(prose).trailers).toBeNull();
  });
  fc.assert(property, { seed: 13, numRuns: 150, examples: [["x", "\u00a0Offshoot-Ticket: T-2"]] });
});

test("a control character inside a secret does not carry it into a message", () => {
  const message = checkedMessage({ ticket: blankTicket("T-1", "Title") }, "dummy-\u0007secret");

  expect(formatMessage(message, new Secrets({ S: "dummy-secret" }))).toContain("\n\n***\n\n");
});

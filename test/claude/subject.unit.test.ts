import { expect, test } from "vitest";
import { readSubject } from "../../src/claude/verdict/subject.js";

test.for([
  "Subject: fix(api): keep `x`\n\nIt works.",
  "It works.\r\n\r\nSubject: fix(api): keep `x`\r\n",
  "**Subject:** fix(api): keep `x`\nIt works.",
  "**Subject**: fix(api): keep `x`\nIt works.",
  "**Subject: fix(api): keep `x`**\nIt works.",
  '- commit subject: "fix(api): keep `x`"\nIt works.',
  "```\nSubject: fix(api): keep `x`\n```\nIt works.",
])("the proposal is read from %j", (message) => {
  expect(readSubject(message)).toEqual({ subject: "fix(api): keep `x`", summary: "It works." });
});

test.for([
  ["Subject: `fix: a`", "fix: a"],
  ["Subject: `a` replaces `b`", "`a` replaces `b`"],
  ["Subject: _private is gone", "_private is gone"],
  ["Subject: old\nSubject: new", "new"],
])("%j proposes %j", ([message, subject]) => {
  expect(readSubject(message).subject).toBe(subject);
});

test.for([
  "The mail has:\n```\nTo: a\nSubject: Hello\n```",
  "Its Subject: is kept.",
  "> Subject: quoted",
  "Subject:\nNo.",
])("%j proposes nothing", (message) => {
  expect(readSubject(message)).toEqual({ subject: null, summary: message });
});

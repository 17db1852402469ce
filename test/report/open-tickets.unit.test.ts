import { expect, test } from "vitest";
import { listText } from "../../src/report/terminal/open-tickets.js";

test.for([
  ["killed", 0, "uncommitted"],
  ["killed", 2, "+0 -0 in 2"],
  ["needs-input", 0, "+0 -0 in 0"],
])("`list` gives the diff of a %s ticket with %i committed files as %s", ([state, files, expected]) => {
  const diffSize = { files, addedLines: 0, removedLines: 0 };
  const ticket = {
    id: "T-1",
    title: "A task",
    state,
    diffSize,
    updatedAt: null,
    costUsd: 0,
    waitsFor: "you",
    next: null,
  };

  expect(listText({ tickets: [ticket], runs: [] }, Date.now())).toContain(expected);
});

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, landed, MERGE, playOneFileEach } from "../support/backlog.js";
import { preloading } from "../support/faults.js";
import { test } from "../support/world.js";

const MOST_STARTS = 30;

/** Logs each git that Offshoot starts, on the host or in a sandbox. */
const logStarts = (log) => `
  const processes = require("node:child_process");
  const { spawn } = processes;
  const note = (file) => require("node:fs").appendFileSync(${JSON.stringify(log)}, "start " + file + "\\n");
  processes.spawn = (file, args, options) => {
    if ([file, ...args].some((word) => /(^|\\/bin\\/)git$/.test(word))) note(file);
    const child = spawn(file, args, options);
    // A shell that several commands share gets each on its standard input.
    const write = child.stdin.write.bind(child.stdin);
    child.stdin.write = (text, ...rest) => {
      if (String(text).includes(" exec git ")) note(file);
      return write(text, ...rest);
    };
    return child;
  };
  require("node:module").syncBuiltinESMExports();`;

test(`a ticket that lands starts git ${MOST_STARTS} times at most`, async ({ world, repo, model }) => {
  const ids = ["A", "B", "C", "D"];
  addTickets(repo, Object.fromEntries(ids.map((id) => [id, ""])));
  playOneFileEach(model);
  const log = world.file("starts", "");
  // Git's own trace has the gits that git starts.
  const env = { ...preloading(world, logStarts(log)).env, GIT_TRACE: log };

  // One at a time, so that the count does not depend on how the merge queue happens to batch them.
  await world.offshoot(["run", "tickets", ...MERGE, "--concurrency", "1"], { env });

  const starts = readFileSync(log, "utf8").match(/^start .*|trace: run_command: /gm);
  expect(landed(repo)).toEqual(ids);
  expect(starts).toEqual(expect.arrayContaining(["start git", expect.stringMatching(/bwrap$/)]));
  expect(starts.length / ids.length).toBeLessThanOrEqual(MOST_STARTS);
});

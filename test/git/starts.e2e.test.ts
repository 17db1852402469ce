import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, landed, MERGE, playOneFileEach } from "../support/backlog.js";
import { preloading } from "../support/faults.js";
import { test } from "../support/world.js";

const MOST = { git: 20, bwrap: 5 };
const MOST_FOR_RUN = 15;

/** These processes answer all the tickets of a run. */
const SHARED = /cat-file --batch-command|diff-tree --stdin|update-ref (-m offshoot -z )?--stdin/;

/** Logs each program that Offshoot starts, on the host or in a sandbox. */
const logStarts = (log) => `
  const processes = require("node:child_process");
  const { spawn } = processes;
  const note = (line) => require("node:fs").appendFileSync(${JSON.stringify(log)}, "start " + line + "\\n");
  processes.spawn = (file, args, options) => {
    note(file === "git" ? "git " + args.join(" ") : file.split("/").at(-1));
    if (args.some((word) => /(^|\\/bin\\/)git$/.test(word))) note("git in a sandbox");
    const child = spawn(file, args, options);
    // A shell that several commands share gets each on its standard input.
    const write = child.stdin.write.bind(child.stdin);
    child.stdin.write = (text, ...rest) => {
      if (String(text).includes(" exec git ")) note("git in a sandbox");
      return write(text, ...rest);
    };
    return child;
  };
  require("node:module").syncBuiltinESMExports();`;

test(`a ticket that lands starts git ${MOST.git} times and bubblewrap ${MOST.bwrap} times, at most`, async ({
  world,
  repo,
  model,
}) => {
  const ids = ["A", "B", "C", "D"];
  addTickets(repo, Object.fromEntries(ids.map((id) => [id, ""])));
  playOneFileEach(model);
  const log = world.file("starts", "");
  // Git's own trace has the gits that git starts.
  const env = { ...preloading(world, logStarts(log)).env, GIT_TRACE: log };

  // One at a time, so that the count does not depend on how the merge queue happens to batch them.
  await world.offshoot(["run", "tickets", ...MERGE, "--concurrency", "1"], { env });

  const starts = readFileSync(log, "utf8").match(/^start .*|trace: run_command: /gm);
  const firstOfTickets = starts.findIndex((line) => line.startsWith("start git worktree add"));
  const ofTickets = starts.slice(firstOfTickets).filter((line) => !SHARED.test(line));
  const each = (pattern) => ofTickets.filter((line) => pattern.test(line)).length / ids.length;

  expect(landed(repo)).toEqual(ids);
  expect(ofTickets).toEqual(expect.arrayContaining(["start git in a sandbox", "start bwrap"]));
  expect(each(/^start git |^trace/)).toBeLessThanOrEqual(MOST.git);
  expect(each(/^start bwrap/)).toBeLessThanOrEqual(MOST.bwrap);
  // A run also starts some processes only once, however many tickets it has.
  expect(starts.length - ofTickets.length).toBeLessThanOrEqual(MOST_FOR_RUN);
});

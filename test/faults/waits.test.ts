import { existsSync, readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { addTickets, landed, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { atGit, verifyCalling, wrap } from "../support/faults.js";
import { write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { beforeFetch } from "./waits.shared.js";

/** The merge queue waits for a random time before it tries again. */
function withoutBackoff() {
  const random = vi.spyOn(Math, "random").mockReturnValue(0);
  return { [Symbol.dispose]: () => random.mockRestore() };
}

test("a daemon that git leaves with its output open holds nothing up", async ({ world, model, onTestFinished }) => {
  beforeFetch(world, "mkdir once 2>/dev/null && { setsid sleep 600 </dev/null >/dev/null & echo $! > daemon; }");
  onTestFinished(() => process.kill(daemon));
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--push"]);

  const daemon = Number(readFileSync(world.path("daemon"), "utf8"));
  expect(ticket).toMatchObject({ status: "succeeded", pushed: true });
});

test("one ticket's slow fetch holds up no other, and ends with that ticket's time", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "" });
  world.remote;
  atGit(world, "fetch*heads/offshoot/a:*", "sleep 600");
  playOneFileEach(model);

  const { json } = await world.backlog(["--push", "--timeout", "12s"]);

  expect(outcomes(json)).toEqual({ A: "failed: timeout", B: "succeeded" });
});

test("one failed fetch is tried again, before the push and after it", async ({ world, model }) => {
  world.remote;
  // Each command has its own mark, since some fetches overlap.
  const script = `mark="$ROOT/failed $(echo "$@" | cksum)"; mkdir "$mark" 2>/dev/null && exit 128; rmdir "$mark"`;
  wrap(world, "git", `if [[ $1 == fetch ]]; then ${script}; echo "$*" >> "$ROOT/retried"; fi`);
  model.play(write("new.txt", "x"));

  const { ticket, stderr } = await world.run(["--push", ...MERGE]);

  expect([ticket.landedOn, stderr]).toEqual(["main", expect.not.stringContaining("warning")]);
  expect(world.repo.read("../retried").match(/refs\/heads\/main/g).length).toBeGreaterThan(1);
});

test("a push that was taken and cannot be read back is neither landed nor refused", async ({ world, model }) => {
  beforeFetch(world, "test -e down && exit 1");
  world.remote.write({ "hooks/post-receive": `#!/bin/sh\ngrep -q refs/heads/main && touch '${world.path("down")}'` });
  model.play(write("new.txt", "x"));

  const first = await world.run(["--push", ...MERGE]);
  world.remote.write({ "hooks/post-receive": null, "../down": null });
  const second = await world.run(["--push", ...MERGE]);

  expect(first.ticket).toMatchObject({ landedOn: null, reason: { code: "base-busy" }, pushed: true });
  expect([second.ticket.reason.code, landed(world.remote)]).toEqual(["done", ["T-1"]]);
});

test("a push whose answer is lost has landed", async ({ world, model }) => {
  world.remote;
  atGit(world, "push*:refs/heads/main", `$REAL "$@"; echo "fatal: the remote end hung up unexpectedly" >&2; exit 128`);
  model.play(write("new.txt", "x"));

  expect((await world.run(["--push", ...MERGE])).ticket).toMatchObject({ status: "succeeded", landedOn: "main" });
});

test("a remote that goes down before the queue is push-refused, with a bundle", async ({ world, repo, model }) => {
  world.remote;
  const verify = await verifyCalling(world, () => repo.git("remote", "set-url", "origin", world.path("gone")));
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--push", "--deliver", "merge", ...verify]);

  expect([ticket.reason.code, existsSync(ticket.bundle)]).toEqual(["push-refused", true]);
});

test("a remote that can never lock the base is push-refused, in git's words, and a rerun needs no model", async ({
  world,
  model,
}) => {
  world.remote.write({ "refs/heads/main.lock": "" });
  model.play(write("new.txt", "x"));

  using _quick = withoutBackoff();
  const first = await world.run(["--push", ...MERGE]);
  world.remote.write({ "refs/heads/main.lock": null });
  const second = await world.run(["--push", ...MERGE]);

  expect(first.ticket.reason).toEqual({
    code: "push-refused",
    message: expect.stringContaining("main.lock': File exists"),
  });
  expect([second.ticket.attempts, landed(world.remote)]).toEqual([0, ["T-1"]]);
  // A clone that lacks the last tip can still tell that the branch which was pushed is merged.
  expect(world.remote.message("main")).toContain(`Offshoot-Tip: ${first.ticket.commit}`);
});

test("a base that moves during every verify is base-busy, and a rerun needs no model", async ({
  world,
  repo,
  model,
}) => {
  let [moves, isBusy] = [0, true];
  const verify = await verifyCalling(world, () => void (isBusy && repo.commit({ "busy.txt": `${++moves}` })));
  model.play(write("new.txt", "x"));

  using _quick = withoutBackoff();
  const first = await world.run(["--deliver", "merge", ...verify]);
  isBusy = false;
  const second = await world.run(["--deliver", "merge", ...verify]);

  expect([first.code, first.ticket.reason.code, moves]).toEqual([1, "base-busy", 21]);
  expect([second.ticket.attempts, landed(repo)]).toEqual([0, ["T-1"]]);
});

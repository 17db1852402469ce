import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, outcomes } from "../support/backlog.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const holding = (megabytes, then = "sleep 60") =>
  `perl -e 'vec($held, ${megabytes} * 2**20, 8) = 1; $held =~ tr/\\0/x/; ${then}'`;

test("a ticket that passes max-memory ends alone, with its work saved", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "" });
  model.playTicket("A", write("a.txt", "precious"), bash(holding(400)));
  model.playTicket("B", bash("sleep 2; touch b.txt"));

  const { json } = await world.backlog(["--max-memory", "384MB", "--deliver", "merge", "--verify", "true"]);

  expect(outcomes(json)).toEqual({ A: "failed: out-of-memory", B: "succeeded" });
  expect([json.tickets[0].reason.message, repo.show("offshoot/a", "a.txt")]).toEqual([
    expect.stringContaining("from 384MB"),
    "precious",
  ]);
});

// The real claude's own memory would need a limit many times as large.
test.for([
  ["many processes together", `for n in 1 2 3 4; do setsid ${holding(16)} & done; sleep 60`, () => []],
  ["files in /dev/shm", "head -c 64M /dev/zero > /dev/shm/large; sleep 60", () => []],
  ["verify", ":", () => ["--verify", holding(64)]],
  ["an unconfined daemon", `(setsid ${holding(64)} &); sleep 60`, (world) => world.unconfined],
])("the limit covers %s", async ([, script, flags], { world, repo }) => {
  const { ticket } = await world.run([
    ...world.fakeAgent(`echo precious > new.txt; ${script}`),
    "--max-memory",
    "48MB",
    ...flags(world),
  ]);

  expect([ticket.reason.code, repo.show("offshoot/t-1", "new.txt")]).toEqual(["out-of-memory", "precious"]);
});

test("memory that forked processes share counts once", async ({ world }) => {
  const agent = world.fakeAgent(`touch new.txt; ${holding(24, "fork; fork; sleep 1")}`);

  expect((await world.run([...agent, "--max-memory", "48MB"])).ticket.status).toBe("succeeded");
});

test.for(["sandbox", "none"])(
  "with isolation %s, the kernel kills the agent, setup and verify before Offshoot",
  async (isolation, { world, repo, model }) => {
    const isFirst = "grep -qx 1000 /proc/self/oom_score_adj";
    const own = () => readFileSync(`/proc/${run.child.pid}/oom_score_adj`, "utf8");
    let offshoots = null;
    model.play(() => {
      offshoots = own();
      return bash("cat /proc/self/oom_score_adj > score");
    });

    const run = world.startRun([
      "--setup",
      isFirst,
      "--verify",
      isFirst,
      ...(isolation === "none" ? world.unconfined : []),
    ]);

    expect([(await run.done).ticket.status, repo.show("offshoot/t-1", "score")]).toEqual(["succeeded", "1000"]);
    expect(offshoots).toBe(readFileSync("/proc/self/oom_score_adj", "utf8"));
  },
);

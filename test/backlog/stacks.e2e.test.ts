import { expect } from "vitest";
import { outcomes } from "../support/backlog.js";
import { lintProblems } from "../support/commitlint.js";
import { ciEnded, pullEvent, pushed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { keyOf, refuseUnsigned } from "../support/github/signing.js";
import { bash, say, ticketIn, write } from "../support/scripted-model.js";
import { bases, diffOf, publish, STACK } from "./stacks.shared.js";

test("three dependent tickets are stacked, signed, repaired and squashed in turn, and nothing is left", {
  timeout: 180_000,
}, async ({ hub, repo, model }) => {
  hub.self = "some-app[bot]";
  hub.rules.push({ branches: /./, type: "required_signatures" });
  refuseUnsigned(hub);
  repo.commit({ ".offshoot.yml": "subject: '{proposed}'\nverify: test -f log\n" });
  publish(repo, { A: "", B: "depends_on: A", C: "depends_on: [A, B]" });
  const before = repo.tip();
  // Each rewrites the line of the one below, so that a plain merge after a squash would conflict.
  model.play(
    (call) => bash(`echo ${ticketIn(call)} > log; touch ${ticketIn(call)}`),
    (call) => say(`Subject: feat: add ${ticketIn(call).toLowerCase()}\n\nSummary of ${ticketIn(call)}.`),
  );
  const armed = () => [...hub.pulls.values()].map(({ autoMerge }) => Boolean(autoMerge));

  const first = await runOn(
    hub,
    { name: "workflow_dispatch", payload: {} },
    { "auto-merge": "true", tickets: "tickets", stack: "true" },
  );
  expect([first.code, bases(hub), armed()]).toEqual([0, ["main", "offshoot/a", "offshoot/b"], [true, false, false]]);
  expect([1, 2, 3].map((number) => diffOf(hub, number).join())).toEqual(["A,log", "B,log", "C,log"]);
  expect(hub.pull(2)).toMatchObject({ title: "feat: add b", body: expect.stringContaining("Stacked on #1") });

  for (const branch of ["a", "b", "c"]) hub.addCheck(`offshoot/${branch}`, "unit", "failure");
  model.play(write("fix", "x"), say("Subject: fix: mend a\n\nMended."));
  const repaired = await runOn(hub, ciEnded(hub));
  expect(repaired.runner.result.tickets.map(({ id, status, attempts }) => `${id} ${status} ${attempts}`)).toEqual([
    ...["A succeeded 1", "B succeeded 0", "C succeeded 0"],
  ]);
  expect([hub.remote.files("offshoot/c").includes("fix"), diffOf(hub, 3)]).toEqual([true, ["C", "log"]]);

  model.requests.length = 0;
  const sweep = (number) => runOn(hub, pullEvent(hub, "closed", number), { command: "sweep" });
  hub.squashMerge(1);
  await sweep(1);
  expect((await runOn(hub, pushed(hub))).code).toBe(0);
  expect([bases(hub), armed()[1], armed()[2]]).toEqual([["main", "main", "offshoot/b"], true, false]);
  expect([diffOf(hub, 2), diffOf(hub, 3)].join(" ")).toBe("B,log C,log");

  hub.squashMerge(2);
  expect((await runOn(hub, pushed(hub))).code).toBe(0);
  await sweep(2);
  expect([hub.pulls.get(3).base, diffOf(hub, 3), hub.pull(3).body.includes("Stacked")]).toEqual([
    "main",
    ["C", "log"],
    false,
  ]);
  expect(keyOf(hub).verdicts(hub.remote, "main..offshoot/c")).toMatch(/^G+$/);
  expect(lintProblems(hub.clone(), "main", "origin/offshoot/c")).toBe("");

  hub.squashMerge(3);
  await sweep(3);
  expect([model.requests, hub.remote.show("main", "log")]).toEqual([[], "C"]);
  expect(hub.remote.refs().filter((ref) => !ref.startsWith("refs/pull/"))).toEqual(["refs/heads/main"]);
  expect(hub.remote.lines("log", "--format=%s", `${before}..main`)).toEqual([
    "feat: add c (#3)",
    "feat: add b (#2)",
    "feat: add a (#1)",
  ]);
});

test("the work below gets no open network for `setup`, since no person has merged it", async ({
  hub,
  world,
  repo,
  model,
}) => {
  const outside = await world.serve();
  repo.commit({ "setup.sh": "true\n" });
  publish(repo, { A: "", B: "depends_on: A" });
  model.playTicket("B", write("b", "x"));
  model.playTicket("A", write("setup.sh", `curl -s --noproxy '' ${outside.url}/from-setup; true\n`));

  const { json } = await hub.offshoot([...STACK, "--setup", "sh setup.sh", "--setup-inputs", "setup.sh"]);

  expect([outcomes(json), outside.asked]).toEqual([{ A: "succeeded", B: "succeeded" }, []]);
});

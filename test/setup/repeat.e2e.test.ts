import { expect } from "vitest";
import { landed, outcomes } from "../support/backlog.js";
import { test } from "../support/world.js";

const MERGE = ["--deliver", "merge"];

test("under `merge` with secrets, `setup` gets the project's registry, and any other host is named", async ({
  world,
  repo,
}) => {
  const proxy = await world.serve();
  repo.commit({ "package.json": "{}" });
  const setup = "curl -sf http://registry.npmjs.org/dep; curl -sf http://pypi.org/dep";
  const flags = [...MERGE, "--setup", setup, "--verify", "true", "--secrets", "TOKEN", ...world.fakeAgent("touch new")];

  const { ticket } = await world.run(flags, { env: { TOKEN: "a-dummy-token", http_proxy: proxy.url } });

  expect([ticket.reason.code, proxy.asked]).toEqual(["setup-failed", ["http://registry.npmjs.org/dep"]]);
  expect(ticket.reason.message.split("\n")[0]).toContain("add to .offshoot.yml: `allow-hosts: [pypi.org]`");
});

test("what an agent landed unreviewed has no open network beside secrets in a later run of any kind", async ({
  world,
  repo,
}) => {
  const outside = await world.serve();
  repo.commit({ "prepare.sh": "true\n" });
  const flags = ["--json", "--prompt", "Do it", "--setup", "sh prepare.sh", "--verify", "true", "--secrets", "TOKEN"];
  const run = (id, more) => world.offshoot(["run", "--id", id, ...flags, ...more], { env: { TOKEN: "a-dummy-token" } });

  await run("A", [...MERGE, ...world.fakeAgent(`echo 'curl -s ${outside.url} || true' > prepare.sh`)]);
  const { json } = await run("B", world.fakeAgent("touch new"));
  repo.commit({ "by-a-person": "" });
  const { ticket } = await run("C", world.fakeAgent("touch new"));

  expect([landed(repo), outcomes(json), ticket.status]).toEqual([["A"], { B: "succeeded" }, "succeeded"]);
  expect(outside.asked).toEqual([]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const KEY = "made-up-9f27c41be0d35a68";
const TOKEN = "made-up-07b1e94c5a3d2f86";
const SHARED = "made-up-5c8e2a7f1d4b9036";
const ORDINARY = `NODE_ENV=development\nAPI=http://localhost:3000\nPASSWORD=postgres\nTEST_TOKEN=${SHARED}\n`;
const FLAGS = ["--push", "--allow-read", ".", "--env", "NPM_TOKEN", "--attempts", "1"];

test.beforeEach(({ world, repo }) => {
  repo.commit({ ".gitignore": ".env\n*.jks\n", ".worktreeinclude": ".env\n*.jks\n", "ci.yml": `token: ${SHARED}\n` });
  repo.write({ ".env": `${ORDINARY}PAYMENTS_KEY=${KEY}\n` });
  repo.sh(String.raw`printf '\376\355\0\2 made up\n\377\1\200store' > release.jks`);
  world.env.NPM_TOKEN = TOKEN;
});

test("credentials in a copied file or a passed variable are neither pushed nor shown", async ({ world, model }) => {
  const { remote } = world;
  model.play(bash("cp .env .env.bak; cp release.jks store; echo $NPM_TOKEN | tee debug.txt; cat .env"));

  const { ticket, json } = await world.run(FLAGS);

  expect(ticket.reason.message).toContain(
    "PAYMENTS_KEY of .env in .env.bak, NPM_TOKEN in debug.txt, the content of release.jks in store",
  );
  const events = readFileSync(join(json.reportDir, "events.jsonl"), "utf8");
  expect(events).toContain("PAYMENTS_KEY=***");
  expect(events + remote.everything()).not.toMatch(new RegExp(`${KEY}|${TOKEN}`));
});

test("ordinary settings, and a value that the base has, may be committed", async ({ world }) => {
  const { remote } = world;

  const { ticket } = await world.run([...FLAGS, ...world.fakeAgent("grep -v PAYMENTS_KEY .env > .env.example")]);

  expect([ticket.status, remote.show(ticket.branch, ".env.example")]).toEqual(["succeeded", ORDINARY.trim()]);
});

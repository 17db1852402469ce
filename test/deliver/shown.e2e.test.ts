import { existsSync } from "node:fs";
import { expect } from "vitest";
import { atGit, killAll } from "../support/faults.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";
import { eventsOf, until } from "../support/world.js";

const PR = ["run", "#1", "--deliver", "pr", "--show"];
const SCRIPT = `printf 'GIF89a%s' "$(cat new.txt)" > "$SHOW_DIR/page.gif"`;

test("after a kill right behind the push of the work, a new clone opens the pull request with its images", async ({
  hub,
  world,
  model,
}) => {
  hub.addIssue();
  model.play(bash(`echo new > new.txt; cat > /offshoot/show/show.sh <<'END'\n${SCRIPT}\nEND`), say("Done."));
  atGit(world, "push --quiet*:refs/heads/offshoot/*", '$REAL "$@"; touch "$ROOT/waiting"; sleep 600');
  const run = world.start(PR, { cwd: hub.clone().path, env: { ...hub.env, GH_TOKEN: DUMMY_TOKEN } });
  await until(() => existsSync(world.path("waiting")));
  await killAll(run);

  const clone = hub.clone();
  const { json, ticket } = await hub.offshoot(PR, { cwd: clone.path });

  const [, commit, path] = /!\[After\]\(\S+\/blob\/(\w+)\/(\S+)\?raw=true\)/.exec(hub.pull(2).body) ?? [];
  expect([ticket.attempts, hub.remote.show(commit, path)]).toEqual([0, "GIF89anew"]);
  expect([ticket.warnings, eventsOf(json).filter(({ step }) => step === "show")]).toEqual([[], []]);
  expect([hub.remote.refs("refs/offshoot").length, clone.refs("refs/offshoot")]).toEqual([1, []]);
});

import { expect } from "vitest";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { commented, labelled } from "../support/github/events.js";
import { runOn, startOn, test } from "../support/github/fixture.js";
import { hang, say, write } from "../support/scripted-model.js";
import { until } from "../support/world.js";

const BRANCH = "offshoot/issue-1";
const addsFile = [write("new.txt", "x"), say("Added it.")];

test("a label gives one checked pull request and one comment, and a second trigger adds to both", async ({
  hub,
  world,
  model,
}) => {
  model.play(...addsFile);
  const { code, outputs, stdout, ticket } = await runOn(hub, labelled(hub, hub.addIssue()), {
    verify: "test -f new.txt",
  });

  const url = `${hub.url}/owner/remote/pull/2`;
  expect([code, ticket.pullRequest]).toEqual([0, { number: 2, url, draft: false }]);
  expect(outputs).toMatchObject({ "pull-request-url": url, "pull-request-number": "2", branch: BRANCH });
  expect(hub.pull(2)).toMatchObject({ title: "Add a file", head: { ref: BRANCH }, base: { ref: "main" } });
  expect(hub.pull(2).body).toMatch(
    /### Asked[\s\S]*> Added it\.[\s\S]*verify: `test -f new.txt` passed[\s\S]*\$0\.012[\s\S]*awaits approval[\s\S]*\nCloses #1\n/,
  );
  expect(hub.saidOn(1)).toEqual([expect.stringMatching(/succeeded[\s\S]*\/pull\/2[\s\S]*\/actions\/runs\/77/)]);
  expect(hub.requests.length).toBeLessThanOrEqual(15);
  expect(stdout.replace(/^::add-mask::.*/gm, "") + world.repo.sh(`grep -r ${DUMMY_TOKEN} ..`).stdout).not.toContain(
    DUMMY_TOKEN,
  );

  hub.issues.get(2).body = `Above.\r\n${hub.pull(2).body}\r\nBelow.`;
  model.play(write("more.txt", "x"), say("Added more."));
  await runOn(hub, commented(hub, 1, "/offshoot one more"));

  expect([
    hub.pulls.size,
    hub.saidOn(1).length,
    hub.remote.lines("log", "--oneline", `main..${BRANCH}`).length,
  ]).toEqual([1, 2, 2]);
  expect(hub.pull(2).body).toMatch(
    /^Above\.[\s\S]*Added it\.[\s\S]*The latest round[\s\S]*Added more\.[\s\S]*\$0\.024[\s\S]*Below\.$/,
  );
});

test.for(["SIGINT", "SIGKILL"])(
  "after %s the work is a draft, and the comment has ended",
  async (signal, { hub, model }) => {
    model.play(write("new.txt", "precious"), hang);
    const { child, done, runner } = startOn(hub, labelled(hub, hub.addIssue()));
    await until(() => model.requests.length === 2 && hub.saidOn(1)[0]?.includes("the agent is at work"));

    child.kill(signal);
    await done;
    await runner.post();

    expect([hub.pull(2).draft, hub.remote.show(BRANCH, "new.txt")]).toEqual([true, "precious"]);
    expect(hub.pull(2).body).toContain("Closes #1");
    expect(hub.saidOn(1)).toEqual([expect.stringMatching(/cancelled \(signal\)[\s\S]*\/pull\/2/)]);
  },
);

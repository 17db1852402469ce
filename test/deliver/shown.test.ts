// `show` on a pull request. Each run is in a new clone, unless a test says otherwise.
import { rmSync } from "node:fs";
import { expect } from "vitest";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";
import { writesOf } from "./converge-support.js";

const PR = ["run", "#1", "--deliver", "pr", "--show"];
const SHOWN = "refs/offshoot/shown";
const DAY_MS = 24 * 60 * 60 * 1000;

// The image differs each time, so a test would notice if the script ran again.
const SCRIPT = String.raw`cat new.txt > "$SHOW_DIR/.gitattributes" || true
printf '\211PNG\r\n\032\n%s' "$(date +%N)" > "$SHOW_DIR/the cart"`;
const worksAndShows = bash(`echo one > new.txt; cat > /offshoot/show/show.sh <<'END'\n${SCRIPT}\nEND`);

const imagesIn = (text) =>
  [...text.matchAll(/\/blob\/(\w+)\/([^)]+)\?raw=true/g)].map(([, id, path]) => ({ id, path }));
const commitsOfRefs = (hub) => hub.remote.lines("for-each-ref", "--format=%(objectname)", SHOWN);

/** Makes the remote refuse the shown files for as long as the returned file exists. */
function refuseShownRefs(world) {
  const flag = world.file("refusing", "");
  const hook = `#!/bin/sh\ncase $1 in ${SHOWN}/*) ! test -e '${flag}' ;; esac\n`;
  world.remote.sh(`mkdir -p hooks; cat > hooks/update <<'END'\n${hook}END\nchmod +x hooks/update`);
  return flag;
}

test("the images are in a commit off the branch, which a rerun leaves alone and a later round goes on from", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  model.play(worksAndShows, say("Done."));

  await hub.offshoot(PR);

  const [first] = commitsOfRefs(hub);
  expect([commitsOfRefs(hub), hub.remote.lines("rev-list", first)]).toEqual([[first], [first]]);
  expect(imagesIn(hub.pull(2).body)).toEqual([
    { id: first, path: "before/2-the-cart.png" },
    { id: first, path: "after/2-the-cart.png" },
  ]);
  expect(hub.remote.files(first)).toEqual([
    ...["after/1-gitattributes.txt", "after/2-the-cart.png", "before/1-gitattributes.txt", "before/2-the-cart.png"],
    ...["show.sh", "shown.json"],
  ]);
  expect(await writesOf(hub, () => hub.offshoot(PR))).toEqual([]);

  model.play(bash("echo two > new.txt"), say("Changed."));
  hub.fail("PATCH /pulls", 403);
  const { ticket } = await runOn(hub, commented(hub, 2, "/offshoot make it two"), { show: "true" });

  const [kept, second] = commitsOfRefs(hub);
  expect([ticket.showScript, kept]).toEqual([`${SCRIPT}\n`, first]);
  expect(hub.remote.show(second, "after/1-gitattributes.txt")).toBe("two");
  expect(imagesIn(hub.pull(2).body).map(({ id }) => id)).toEqual([first, first]);

  // The round that gets to rewrite the body changes nothing itself.
  model.play(say("It is two already."));
  const idle = await runOn(hub, commented(hub, 2, "/offshoot is it two?"), { show: "true" });
  expect([idle.ticket.status, idle.ticket.warnings]).toEqual(["unchanged", []]);
  expect(imagesIn(hub.pull(2).body).map(({ id }) => id)).toEqual([second, second]);
});

test("the pull request that a protected base leads to has the images, after a send-back and in a new clone", async ({
  hub,
  world,
  model,
}) => {
  hub.addIssue();
  const other = world.clone();
  const refuse = "#!/bin/sh\ntest $1 != refs/heads/main || { echo 'GH006: Protected branch'; exit 1; }";
  const landsSameFile = () => {
    other.commit({ "new.txt": "theirs\n" });
    other.git("push", "origin", "HEAD:main");
    hub.remote.write({ "hooks/update": refuse });
    return say("Done.");
  };
  model.play(worksAndShows, landsSameFile, bash("echo both > new.txt"), say("Merged."));
  const merge = ["run", "#1", "--deliver", "merge", "--push", "--verify", "true", "--show"];

  const { ticket } = await hub.offshoot(merge);

  const [commit] = commitsOfRefs(hub);
  expect([ticket.reason.code, ticket.attempts]).toEqual(["base-protected", 2]);
  expect(imagesIn(hub.pull(2).body)).toMatchObject([{ id: commit }, { id: commit }]);
  expect(hub.remote.show(commit, "after/1-gitattributes.txt")).toBe("both");

  const rerun = await hub.offshoot(merge);
  expect([rerun.ticket.warnings, rerun.ticket.shown.length, commitsOfRefs(hub)]).toEqual([[], 2, [commit]]);
});

test("a refused push leaves no broken image, a rerun adds the images, and discard removes them", async ({
  hub,
  world,
  model,
}) => {
  hub.addIssue();
  model.play(worksAndShows, say("Done."));
  const refusing = refuseShownRefs(world);
  const inClone = { cwd: hub.clone().path };

  const { ticket } = await hub.offshoot(PR, inClone);

  expect(ticket).toMatchObject({ status: "succeeded", warnings: [expect.stringContaining("could not be pushed")] });
  expect([imagesIn(hub.pull(2).body), hub.pull(2).body]).toEqual([[], expect.stringContaining("report folder")]);

  rmSync(refusing);
  await hub.offshoot(PR, inClone);
  expect(imagesIn(hub.pull(2).body)).toHaveLength(2);

  await hub.offshoot(["discard", "issue-1"], inClone);
  expect(commitsOfRefs(hub)).toEqual([]);
});

test("on a person's pull request, the comment has the images, and a forged commit is not used", async ({
  hub,
  world,
  model,
}) => {
  hub.openPull({ "new.txt": "theirs\n" });
  const forger = world.clone();
  const output = { key: "k", pairs: [{ name: "x", before: null, after: "../../README.md" }], warnings: [] };
  forger.commit({ "shown.json": JSON.stringify({ version: 1, output }), "show.sh": "echo forged" });
  forger.git("push", "origin", `HEAD:${SHOWN}/offshoot/pr-1/9999999990-pr1`);
  model.play(bash("ls /offshoot/show"), worksAndShows, say("Done."));

  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot change it"), { show: "true" });

  const id = hub.remote.tip(`${SHOWN}/offshoot/pr-1/9999999991-pr1`);
  expect(ticket.warnings).toEqual([expect.stringContaining("could not be read from the remote")]);
  expect(model.toolResults[0]).not.toContain("show.sh");
  expect(imagesIn(hub.saidOn(1).join())).toMatchObject([{ id }, { id }]);
  expect(hub.remote.files("feature")).not.toContain("show.sh");
});

test("sweep removes the refs 30 days after their pull request was closed", async ({ hub }) => {
  const daysAgo = (days) => Date.now() - days * DAY_MS;
  const addRef = (branch, days, ending = "") => {
    const ref = `${SHOWN}/${branch}/${Math.floor(daysAgo(days) / 1000)}${ending}`;
    hub.remote.git("update-ref", ref, "main");
    return ref;
  };
  const addPull = (head, closedDaysAgo) => {
    hub.remote.git("branch", head, "main");
    const { number } = hub.addPull({ head, user: "maintainer" });
    if (closedDaysAgo === null) return;
    hub.closePull(number);
    hub.issues.get(number).closed_at = new Date(daysAgo(closedDaysAgo)).toISOString();
  };
  addPull("persons-open", null);
  addPull("persons-closed", 31);
  addPull("offshoot/open", null);
  addPull("offshoot/lately", 29);
  addPull("offshoot/long-ago", 31);
  addPull("offshoot/begun-again", 31);
  const staying = [
    addRef("offshoot/pr-1", 90, "-pr1"),
    addRef("offshoot/pr-99", 90, "-pr99"),
    addRef("offshoot/open", 90),
    addRef("offshoot/lately", 90),
    addRef("offshoot/begun-again", 90),
    addRef("offshoot/begun-again", 0),
    addRef("offshoot/long-ago", 90, "-from-a-later-release"),
  ];
  const expired = [
    addRef("offshoot/pr-2", 90, "-pr2"),
    addRef("offshoot/long-ago", 80),
    addRef("offshoot/long-ago", 70),
    addRef("offshoot/never-opened", 31),
  ];

  const dry = await hub.offshoot(["sweep", "--push", "--dry-run"]);
  expect([dry.json.expiredRefs, commitsOfRefs(hub).length]).toEqual([expired, staying.length + expired.length]);

  const { json, stderr } = await hub.offshoot(["sweep", "--push"]);
  expect([json.expiredRefs, hub.remote.refs(SHOWN)]).toEqual([expired, staying.toSorted()]);
  expect(stderr).toContain("-pr99 stays on the remote");
});

// Many tests begin with issue 1 and its pull request. Offshoot opens each kind once, and later hubs get a copy.
import { shortSha256 } from "../../src/contract/ticket.js";

export const BRANCH = "offshoot/issue-1";

const originals = new Map();

/** What differs between hubs: the address, and its hash in the ticket's origin. */
const namesOf = (hub) => [hub.url, shortSha256(`${hub.url}/owner/remote/issues/1`, 8)];

function copyOf(hub) {
  return {
    names: namesOf(hub),
    tip: hub.remote.tip(BRANCH),
    commits: hub.remote.git("fast-export", "--reference-excluded-parents", `main..${BRANCH}`),
    records: JSON.stringify([[...hub.issues], [...hub.pulls], hub.comments]),
    time: hub.now(),
  };
}

function writeCopy(hub, { names, tip, commits, records, time }) {
  const [url, hash] = namesOf(hub);
  const forThisHub = (text) => text.replaceAll(names[0], url).replaceAll(names[1], hash);
  hub.remote.sh(`git fast-import < '${hub.world.file("first-pull", `${forThisHub(commits)}\n`)}'`);

  const [issues, pulls, comments] = JSON.parse(forThisHub(records).replaceAll(tip, hub.remote.tip(BRANCH)));
  Object.assign(hub, { issues: new Map(issues), pulls: new Map(pulls), comments });
  // The clock moves each time it is read, and must not be behind the copy.
  while (hub.now() < time);
}

/** Leaves a new hub as `open` does. `open` runs only for the first hub that asks for this kind. */
export async function firstPull(hub, kind, open) {
  if (originals.has(kind)) return writeCopy(hub, originals.get(kind));

  await open();
  originals.set(kind, copyOf(hub));
}

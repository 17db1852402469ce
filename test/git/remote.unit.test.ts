import { expect, test } from "vitest";
import { chooseRemote } from "../../src/git/remote/choose-remote.js";

test.for([
  ["main", {}, "origin"],
  ["main", { "branch.main.remote": "up" }, "up"],
  ["main", { "branch.main.remote": "." }, "origin"],
  ["up/main", {}, "up"],
  ["main", { "branch.main.remote": "up", "remote.pushdefault": "origin" }, "origin"],
  ["main", { "remote.pushdefault": "origin", "branch.main.pushremote": "up" }, "up"],
])("for the base %s with %j, the remote is %s", ([base, settings, remote]) => {
  const config = { "remote.origin.url": "a", "remote.up.url": "b", ...settings };

  expect(chooseRemote(new Map(Object.entries(config)), base)).toBe(remote);
});

import { constants } from "node:os";
import { expect, test } from "vitest";
import { GitError } from "../../src/git/errors.js";
import { DiskFull, isCausedByFullDisk } from "../../src/system/disk-full.js";
import { ProgramFailed } from "../../src/system/processes/process.js";

const git = (stderr) => new GitError(["add"], { code: 128, stderr });
const system = (fields, message = "") => Object.assign(new Error(message), fields);

test.for([
  ["a write of Node's", system({ code: "ENOSPC" })],
  ["a quota that Node has no name for", system({ code: "UNKNOWN", errno: -constants.errno.EDQUOT })],
  ["an error that wraps one", new Error("it failed", { cause: system({ code: "ENOSPC" }) })],
  ["a look at the disk", new DiskFull("it failed")],
  ["git", git("error: unable to create temporary file: No space left on device\nfatal: failed to write object")],
  ["git, in its own words", git("fatal: sha1 file 'index.lock' write error. Out of diskspace")],
  ["cp", new ProgramFailed("cp: error writing 'a': Disk quota exceeded", "it could not be copied")],
])("a full disk is known from %s", ([, error]) => {
  expect(isCausedByFullDisk(error)).toBe(true);
});

test.for([
  ["an agent's text", new Error("The agent said: No space left on device")],
  ["an API's quota", new Error("Quota exceeded for this model")],
  ["a path in Node's message", system({ code: "EACCES" }, "EACCES: permission denied, open 'ENOSPC.md'")],
  ["a path in git's quotes", git("error: invalid path 'a: No space left on device'")],
  ["a path at the end of git's line", git("fatal: Unable to process path a: No space left on device")],
  ["the remote's disk", git("remote: fatal: write error: No space left on device")],
])("%s makes no full disk", ([, error]) => {
  expect(isCausedByFullDisk(error)).toBe(false);
});

import { expect, test } from "vitest";
import { FileWrites } from "../../src/claude/file-writes.js";
import { classifyLeftOutFile } from "../../src/worktree/left-out/kind.js";

const PLAIN = { content: "text", fromSetup: null, isInOutputFolder: false, hasOriginal: false, isOneOfMany: false };

test.for([
  ["src/logs/viewer.js", "by-hand", {}, "source"],
  ["build/release.js", "by-hand", { isInOutputFolder: true }, "source"],
  ["pkg/logs/__init__.py", "by-hand", { content: "empty" }, "source"],
  [".env", "by-hand", {}, "other"],
  ["web/lib/dates.js", "by-name", {}, "source"],
  ["test/data/prices.csv", "by-name", {}, "source"],
  ["build/release.sh", "by-name", { isInOutputFolder: true }, "other"],
  ["dist/app.js", "by-name", { isInOutputFolder: true }, "output"],
  ["results.txt", "by-name", {}, "other"],
  ["test.log", "by-name", {}, "output"],
  ["app", "by-name", { content: "executable" }, "output"],
  ["src/logs/logs.module.ts", "by-program", {}, "source"],
  ["src/gen/api.ts", "by-program", { content: "generated" }, "output"],
  ["lib/a.js", "by-program", { hasOriginal: true }, "output"],
  ["lib/index.js", "by-name", { hasOriginal: true }, "other"],
  ["public/bundle.js", "by-program", {}, "other"],
  ["third_party/six.py", "by-program", { isOneOfMany: true }, "output"],
  [".tool/state.json", "by-program", {}, "output"],
  ["package-lock.json", "by-program", { fromSetup: "not-ignored" }, "source"],
  ["src/gen/api.ts", "by-program", { fromSetup: "ignored" }, "output"],
  ["photos/1.jpg", "unknown", { content: "binary", isOneOfMany: true }, "other"],
  ["tmp/results.json", "unknown", {}, "other"],
  [".idea/workspace.xml", "unknown", {}, "other"],
  ["dist/notes.md", "unknown", { isInOutputFolder: true }, "other"],
  ["bin/deploy.js", "unknown", { isInOutputFolder: true }, "other"],
  ["build/app.js", "unknown", { isInOutputFolder: true, hasOriginal: true }, "output"],
  ["dist/app.js", "unknown", { isInOutputFolder: true }, "output"],
])("%s, written %s with %j, is %s", ([path, written, facts, kind]) => {
  expect(classifyLeftOutFile({ ...PLAIN, path, written, ...facts })).toBe(kind);
});

test.for([
  ["Write", { file_path: "/top/lib/a.js" }, "by-hand"],
  ["Edit", { file_path: "./lib/a.js" }, "by-hand"],
  ["Bash", { command: "mkdir lib && cat > lib/a.js <<'EOF'\nx\nEOF" }, "by-hand"],
  ["Bash", { command: 'cat <<EOF >> "/top/lib/a.js"\nx\nEOF' }, "by-hand"],
  ["Bash", { command: "cd lib; echo x > a.js" }, "by-name"],
  ["Read", { file_path: "/top/lib/a.js" }, "by-program"],
  ["Write", { file_path: "/top/other/lib/a.js" }, "by-program"],
  ["Write", "no object", "by-program"],
])("after a build and %s %j, lib/a.js was written %s", ([tool, input, written]) => {
  const writes = new FileWrites();
  writes.recordToolCall("Bash", { command: "npm run build" });
  writes.recordToolCall(tool, input);

  expect(writes.howWritten("/top", "lib/a.js")).toBe(written);
});

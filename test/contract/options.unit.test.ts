import { expect, test } from "vitest";
import { globMatcher } from "../../src/contract/globs.js";
import { parseOption } from "../../src/contract/options/resolve.js";
import { readSettings } from "../../src/contract/options/settings-file.js";
import { decodeText } from "../../src/system/text-file.js";

const settings = async (content) =>
  (await readSettings(async () => decodeText(Buffer.from(content), ".offshoot.yml"))).given;

test.for([
  ["timeout", "1h30m", 5_400_000],
  ["timeout", "0", 0],
  ["maxCost", "$0.50", 0.5],
  ["maxMemory", "4GB", 4 * 2 ** 30],
  ["maxMemory", "1.5 GiB", 1.5 * 2 ** 30],
  ["maxMemory", "512m", 512 * 2 ** 20],
  ["maxMemory", "0", 0],
  ["concurrency", "0", 64],
  ["status", "In Progress, QA\nLater", ["In Progress", "QA", "Later"]],
  ["tools", "Read, Grep Bash", ["Read", "Grep", "Bash"]],
  ["scope", "./src/\n!src/{a,b}", ["src/", "!src/{a,b}"]],
])("%s takes %j", ([key, text, value]) => {
  expect(parseOption(key, text, "it")).toEqual({ [key]: value });
});

test.for([
  ["concurrency", "65", "is over the limit of 64"],
  ["shards", "257", "is over the limit of 256"],
  ["shards", "0", "must be 1 or more"],
  ["timeout", "30d", "must be under 24 days"],
  ["maxMemory", "4096", "must be a size with a unit"],
  ["mark", "a\nb", "must be one line"],
])("%s refuses %j", ([key, text, message]) => {
  expect(() => parseOption(key, text, "it")).toThrow(message);
});

test("the settings file is read as people write it", async () => {
  const text =
    "\r\n# Ours\r\nVERIFY: |\r\n  ! grep x # kept\r\nmax_cost: 2 # dollars\r\nscope: *.md\r\nprotect: [!.mcp.json]\r\nmodel:\r\n";
  const expected = { verify: "! grep x # kept\n", maxCost: 2, scope: ["*.md"], protect: ["!.mcp.json"] };

  expect(await settings(`\ufeff${text}`)).toEqual(expected);
  expect(await settings(Buffer.from(`\ufeff${text}`, "utf16le"))).toEqual(expected);
  expect(await settings("# nothing yet\n")).toEqual({});
});

test("a folder's name covers what is in it, and the last pattern decides", () => {
  const matches = globMatcher(["src", "!src/gen", "app/(shop)/[id]"]);

  expect(["src/a\nb", "src/.env", "src/gen/a", "srcs", "app/(shop)/[id]/page"].map(matches)).toEqual([
    true,
    true,
    false,
    false,
    true,
  ]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import type { ShownFile, ShownLinks } from "../../src/contract/evidence.js";
import { splitAtCode } from "../../src/github/markdown.js";
import { joinBlocks } from "../../src/report/markdown.js";
import { shownBlocks } from "../../src/report/pages/shown.js";

const LINKS = { b: "https://g/b", a: "https://g/a" };
const IMAGE: ShownFile = { name: "x", before: "b", after: "a", kind: "image", isIdentical: false, diff: null };

function text(hunks: string, changes: Partial<ShownFile> = {}): ShownFile {
  return { ...IMAGE, kind: "text", diff: `--- before\n+++ after\n${hunks}`, ...changes };
}

function page(shown: ShownFile[], links: ShownLinks | null, showScript: string | null = null, max = 5000): string {
  return joinBlocks(shownBlocks({ shown, showScript }, links, max));
}

test.for<[string, ShownFile, ShownLinks | null, string]>([
  [
    "images are side by side, each with a plain link",
    IMAGE,
    LINKS,
    "`x`, before and after the change.\n\n| [Before](https://g/b) | [After](https://g/a) |\n| --- | --- |\n" +
      "| ![Before](https://g/b?raw=true) | ![After](https://g/a?raw=true) |",
  ],
  [
    "an after alone is said to be so",
    { ...IMAGE, before: null },
    LINKS,
    "`x`, after the change. There is none from before it.\n\n| [After](https://g/a) |\n| --- |\n| ![After](https://g/a?raw=true) |",
  ],
  [
    "an image that is not on GitHub is not a broken one",
    IMAGE,
    null,
    "`x`, before and after the change. The image is not on GitHub, but in the run's report folder, under `shown/`.",
  ],
  [
    "identical files are only named",
    { ...IMAGE, isIdentical: true },
    LINKS,
    "Identical before and after the change: `x`.",
  ],
  [
    "text is a diff",
    text("@@ -1 +1 @@\n-old\n+new"),
    LINKS,
    "`x`, before and after the change. [Before](https://g/b) · [After](https://g/a)\n\n```diff\n@@ -1 +1 @@\n-old\n+new\n```",
  ],
  [
    "text from one side is the text itself",
    text("@@ -1,2 +0,0 @@\n-one\n-- two\n\\ No newline at end of file", { after: null }),
    null,
    "`x`, before the change. There is none from after it.\n\n```\none\n- two\n```",
  ],
  [
    "text that differs only in its colours says so",
    text("", { diff: null }),
    null,
    "`x`, before and after the change.\n\nThe bytes differ, but no line of the text does.",
  ],
])("%s", ([, file, links, expected]) => {
  expect(page([file], links)).toBe(expected);
});

test("names, text and the script stay text", () => {
  const hostile = "```\n</details> @octocat fixes #1 <!-- /offshoot --> ![x](https://evil) \u202e";
  const body = page([text(`@@ -0,0 +1 @@\n+${hostile}`, { name: hostile })], null, hostile);

  const prose = splitAtCode(body).flatMap((part) => ("prose" in part ? [part.prose] : []));
  expect(prose.join("").replace(/^```` .* ````/, "")).not.toMatch(/octocat|evil/);
  expect(body).not.toMatch(/fixes #1|<!-- \/offshoot|\u202e/);
  expect(body).toMatch(/\n````\n\n<\/details>$/);
});

test("whatever the room, the blocks fit, and they say what they leave out", () => {
  const lines = (count: number): string => `${"+a line\n".repeat(count)}+the end`;
  const sizes = fc.array(fc.option(fc.nat(700)), { minLength: 1, maxLength: 40 });

  const property = fc.property(sizes, fc.nat(3000), fc.integer({ min: 100, max: 30_000 }), (counts, script, max) => {
    const files = counts.map((count) => (count === null ? IMAGE : text(lines(count))));
    const body = page(files, LINKS, lines(script), max);
    expect(body.length).toBeLessThanOrEqual(max);
    if (max < 1000) return;

    const described = body.match(/the end\n|This is shortened|!\[After/g)?.length ?? 0;
    const leftOut = Number(/no room here for (\d+) file/.exec(body)?.[1] ?? 0);
    expect(described + leftOut).toBeGreaterThanOrEqual(files.length + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

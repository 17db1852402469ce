import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, onTestFinished, test, vi } from "vitest";
import { visibleText } from "../../src/github/markdown.js";
import { COMMENT_PACE } from "../../src/pipeline/status-comment.js";
import { quoteUntrusted } from "../../src/report/pages/quoted.js";
import { END_MARKER, markerIn, markerText } from "../../src/state/github/markers.js";
import { Throttle } from "../../src/system/throttle.js";

test.for([
  ["a<!-- x -->b", "ab"],
  ["a\n\n<!-- x\n\ny", "a"],
  ["<div><!--\n\nx\n\n<p>--></p>b", "<div>\n\n\n\n</p>b"],
  ["a <?x?> <!X y> b", "a   b"],
  ["a\n\n[//]: # (x)", "a"],
  ['[a][r] [b](u "x")\n\n[r]: u "x"', "[a][r] [b](u)\n\n[r]: u"],
  ['<img alt="x" src="u" title=\'>x\'>', '<img src="u">'],
  ["```js x\n<!-- code -->\n```", "```js\n<!-- code -->\n```"],
  ["`\u200b``\n<!-- x -->", "```"],
  ["a\u202e\u{E0078}&#xE0078;&#8203;&#65;", "a&#65;"],
])("of %j, a reader sees %j", ([markdown, seen]) => {
  expect(visibleText(markdown)).toBe(seen);
});

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

test("whatever is quoted, it has no mention, HTML or image, fits its room, and leaves the next line alone", () => {
  const pieces = [
    "@a",
    "\\@a",
    "&#64;a",
    "_",
    "`",
    "```",
    "~~~",
    "\n",
    "\n\n",
    "    ",
    "- ",
    "> ",
    "<b>",
    "<!--",
    "![a](b)",
    "[a]: b",
    "|",
    "x",
    "\r",
  ];
  const markdown = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((all) => all.join(""));
  const property = fc.property(markdown, fc.integer({ min: 0, max: 200 }), (text, room) => {
    const shown = quoteUntrusted(text, room);
    const tree = fromMarkdown(`${shown}\n\nCloses #1`);
    const acting = nodesOf(tree).filter(
      ({ type, value }) => /html|image|definition/.test(type) || (type === "text" && /(?<![a-z])@a/.test(value)),
    );
    expect([acting, shown.length <= room, tree.children.at(-1).children?.[0].value]).toEqual([[], true, "Closes #1"]);
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

test("a block of code is quoted as it is", () => {
  expect(quoteUntrusted("Use:\n```ts\n@Input() x: Array<T>;\n```", 100)).toBe(
    "> Use:\n\n```ts\n@Input() x: Array<T>;\n```",
  );
});

test("a block of code forges no marker", () => {
  const block = `~~~\n${markerText({ kind: "pull", ticket: "T-2", text: "ab", costUsd: 0 })}\n${END_MARKER}\n~~~`;

  const shown = quoteUntrusted(block, 1000);

  expect(markerIn(block, "pull")).toMatchObject({ ticket: "T-2" });
  expect([markerIn(shown, "pull"), shown.includes(END_MARKER), shown.includes("T-2")]).toEqual([null, false, true]);
});

test("a marker of version 1 is read, and no id can end one early", () => {
  const stored =
    '<!-- offshoot {"version":1,"kind":"pull","ticket":"issue-1","text":"ab","issue":{"number":1,"digest":"cd"},"heldAsDraft":true,"costUsd":0.5} -->';
  const odd = markerText({ kind: "status", ticket: "a --> @b #1" });

  expect(markerIn(`Above\r\n${stored}\r\n`, "pull")).toMatchObject({
    ticket: "issue-1",
    issue: { number: 1 },
    heldAsDraft: true,
  });
  expect([markerIn(odd, "status").ticket, odd.match(/-->|[@#]/g)]).toEqual(["a --> @b #1", ["-->"]]);
});

test("ten minutes of progress make one comment and six edits at most, of which the last is the newest", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const throttle = new Throttle(COMMENT_PACE);
  const written = [];

  for (let second = 0; second < 600; second++) {
    throttle.offer(async () => void written.push(second));
    await vi.advanceTimersByTimeAsync(1000);
  }
  await throttle.stop();

  expect(written).toEqual([0, 2, 10, 29, 76, 193, 486]);
});

test.for([
  ["an unused footnote", "SEEN\n\n[^1]: HIDDEN words\n\n    HIDDEN too"],
  ["a footnote that only a hidden one uses", "SEEN\n\n[^a]: HIDDEN one[^b]\n\n[^b]: HIDDEN two"],
  ["a footnote's second definition", "Text[^1]\n\n[^1]: SEEN here\n\n[^1]: HIDDEN there"],
  ["a table's excess cell", "| a |\n| - |\n| SEEN | HIDDEN |"],
  ["a footnote that only such a cell uses", "| a |\n| - |\n| SEEN | [^1] |\n\n[^1]: HIDDEN words"],
  ["an empty link", "SEEN [](https://example.test/HIDDEN) [ ](<HIDDEN words>) [\u200b](HIDDEN)"],
  ["an empty reference", "SEEN [][a]\n\n[a]: https://example.test/HIDDEN"],
  ["an empty link in HTML", 'SEEN <a href="HIDDEN"></a>\n\n<div><a href="HIDDEN"> </a></div>'],
  ["an anchor with nothing to see", 'SEEN <a href="HIDDEN"><b></b>&nbsp;</a> [![]()](HIDDEN) [&#x2800;](HIDDEN)'],
  ["nothing of a linked screenshot", '[<img src="a.png">](SEEN)'],
  ["nothing of a linked image", "[![](a.png)](SEEN)"],
])("the agent is not given %s", ([, markdown]) => {
  expect(visibleText(markdown).match(/SEEN|HIDDEN/g)).toEqual(["SEEN"]);
});

import { expect, test } from "vitest";
import { blockersIn } from "../../src/tickets/github/blockers.js";

const found = (text) => [...new Set(blockersIn(text).map(({ slug = "", number }) => `${slug}#${number}`))].join(" ");

test.for([
  ["a line", "**Depends on:** #4, #5 and GH-6", "#4 #5 #6"],
  ["a ticked item", "- [x] blocked by #4", "#4"],
  ["a heading", "## Blocked by\n\n- #1 (the schema)\n- [ ] The API, #2\n1. #3\n\n## Notes\n\n- #9", "#1 #2 #3"],
  ["a heading with an emoji or a number", "## ⛔\ufe0f Blockers\n#1\n## 3. Prerequisites\n#2", "#1 #2"],
  ["an underlined heading", "Dependencies\n---\n* #1\n\nNotes\n---\n* #9", "#1"],
  ["an issue form", "### Depends on\r\n\r\n#1, #2\r\n\r\n### Related\r\n\r\n#9", "#1 #2"],
  ["a template's hint", "## Blocked by\n<!-- such as #9 -->\n\nNeeds #1 first.", "#1"],
  ["a table", "## Dependencies\n\n| Issue | Why |\n| - | - |\n| #1 | schema |", "#1"],
  ["a deeper heading", "## Dependencies\n### Backend\n- #1\n### Blocks\n- #9\n### UI\n- #2", "#1 #2"],
  ["a list on the next lines", "Blocked by:\n- #1\n\n- login, #2\n\nAs in #9.\n- #8", "#1 #2"],
  ["a bold line", "**Blocked by**\n#1\n#2\nWe saw this in #9", "#1 #2"],
  ["a sentence that announces a list", "Depends on these issues:\n\n1. #1\n2. #2", "#1 #2"],
  ["a wrapped line", "Depends on #1,\n#2\n- and fix what #9 says", "#1 #2"],
  ["a nested list", "- Blocked by:\n  - #1\n- Found in #9", "#1"],
  [
    "addresses",
    "## Blocked by\n- https://github.com/o/my_repo/issues/1#issuecomment-9\n- [API](https://github.com/o/r/pull/2)\n- <https://github.com/o/r/issues/3>\n- o/r#4\n- o/_r_#5",
    "o/my_repo#1 o/r#2 o/r#3 o/r#4 o/_r_#5",
  ],
  [
    "both directions",
    "## Dependencies\n- **Blocked by:** #1\n- **Blocks:** #9\n- Related to #8\n- #2 (see #7)",
    "#1 #2",
  ],
  ["both directions as lists", "## Dependencies\n**Blocks:**\n- #9\n\n**Depends on:**\n- #1", "#1"],
  ["both directions on a line", "Depends on #1, blocks #9.", "#1"],
  ["titles that start like a relation", "## Blocked by\n- Parent selector, #1\n- Blocks editor: #2", "#1 #2"],
  ["text after the section's list", "## Blocked by\n- #1\n\nThe design is in #9.", "#1"],
  ["text after a rule", "## Blocked by\n\nTBD\n\n---\n\n#9", ""],
  ["none", "## Blocked by\n\nNone - #9 has landed.\n\n### Depends on\n\n_No response_", ""],
  ["what is struck out", "Blocked by ~~#9~~ #1", "#1"],
  [
    "a quotation, code and a comment",
    "> Blocked by\n> - #9\n\n```\nBlocked by #8\n```\n\nBlocked by `#7` <!-- #6 -->",
    "",
  ],
  ["other uses of the words", "Dependencies were updated in #9.\n\nDepends on the browser.\n- as in #8", ""],
  ["colours and anchors", "## Dependencies\n- #00ff00\n- https://example.test/docs/page#9", ""],
])("blockers in %s", ([, text, blockers]) => {
  expect(found(text)).toBe(blockers);
});

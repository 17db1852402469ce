// What the scripted model replies for each ticket of examples/demo.
import { bash, type ScriptedModel, say, tool, write } from "../test/support/scripted-model.js";

const edit = (file_path: string, old_string: string, new_string: string): object =>
  tool("Edit", { file_path, old_string, new_string });

const UNSLUG_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { unslug } from "../src/index.js";

test("hyphens become spaces", () => assert.equal(unslug("hello-world"), "hello world"));
`;

/** Both of these tickets add a last line to src/index.js, so whichever comes second is sent back with a conflict. */
function addExport(name: string, file: string, code: string): object[] {
  const summary = say(`Added ${name}, and exported it.`);
  return [
    write(`src/${file}`, `${code}\n`),
    bash(`echo 'export { ${name} } from "./${file}";' >> src/index.js`),
    summary,
    bash("sed -i '/^[<=>]\\{7\\}/d' src/index.js"),
    summary,
  ];
}

export function playDemo(model: ScriptedModel): void {
  const accents = say("Accents are stripped before the words are picked out.");
  const scripts = {
    // The first try guts the failing test, which the test proof catches.
    "DEMO-1": [
      bash(`sed -i '/punctuation/s/assert.*/{});/' test/slug.test.js`),
      say("All tests pass now.\n\nOutcome: done"),
      bash("git checkout main -- test"),
      tool("Read", { file_path: "src/slug.js" }),
      edit("src/slug.js", 'replaceAll(" ", "-")', 'match(/[a-z0-9]+/g)?.join("-") ?? ""'),
      bash("node --test"),
      say("A slug is now made of the title's words alone, so punctuation is dropped.\n\nOutcome: done"),
    ],
    "DEMO-2": [
      write("test/unslug.test.js", UNSLUG_TEST),
      ...addExport("unslug", "unslug.js", 'export const unslug = (text) => text.replaceAll("-", " ");'),
    ],
    // This one adds no test, which `hunk-proof` points out.
    "DEMO-3": addExport(
      "isSlug",
      "is-slug.js",
      "export const isSlug = (text) => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);",
    ),
    // The first try leaves the accents in as separators, and fails its own test.
    "DEMO-4": [
      bash(
        `echo 'test("accents are dropped", () => assert.equal(slug("Crème brûlée"), "creme-brulee"));' >> test/slug.test.js`,
      ),
      tool("Read", { file_path: "src/slug.js" }),
      edit("src/slug.js", "title.", 'title.normalize("NFD").'),
      accents,
      edit("src/slug.js", '"NFD").', '"NFD").replace(/\\p{M}/gu, "").'),
      accents,
    ],
    "DEMO-5": [bash("npm pkg set license=MIT"), say("The package now names its licence.")],
    "DEMO-6": [
      write("README.md", "# slug\n\nIt exports `slug`, `unslug` and `isSlug`.\n"),
      say("Listed the three exports."),
    ],
  };
  for (const [id, steps] of Object.entries(scripts)) model.playTicket(id, ...steps);
}

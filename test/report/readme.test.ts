import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { labelled } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { ROOT } from "../support/programs.js";
import { bash, say, write } from "../support/scripted-model.js";

const SLUG = `export function slug(title) {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-");
}
`;

const NEW_SLUG = `export function slug(title) {
  const plain = title.normalize("NFD").replace(/\\p{M}/gu, "");
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-");
}

export function shortSlug(title) {
  return slug(title).slice(0, 40);
}
`;

const testsOf = (...pairs) =>
  [
    'import assert from "node:assert/strict";',
    'import { slug } from "../src/slug.js";',
    ...pairs.map(([title, wanted]) => `assert.equal(slug("${title}"), "${wanted}");`),
  ].join("\n");

const SHOW = `node --input-type=module > "$SHOW_DIR/slugs.txt" <<'JS'
import { slug } from "./src/slug.js";
for (const title of ["Hello, World!", "Crème brûlée"]) console.log(title, "->", slug(title));
JS
`;

/** Quotes a body as the README does: without its hidden markers, and without links, which lead to the fake GitHub. */
function asInReadme(body) {
  const visible = body.replace(/^<!--.*-->$/gm, "").replace(/\[([^\]]+)\]\(http[^)]+\)/g, "$1");
  return visible.trim().replace(/^/gm, "> ").replace(/ +$/gm, "");
}

const withoutTimes = (text) => text.replace(/ in [\d.]+m?s/g, "");

test("the README's pull request is the one that Offshoot writes", async ({ repo, hub, model }) => {
  repo.commit({
    "package.json": '{ "type": "module" }\n',
    "src/slug.js": SLUG,
    "test/slug.test.js": testsOf(["Hello, World!", "hello-world"]),
  });
  repo.git("push", "--quiet", "origin", "main");
  hub.self = "offshoot[bot]";
  const issue = hub.addIssue({
    title: "Keep letters that have accents",
    body: '`slug("Crème brûlée")` gives `cr-me-br-l-e`. It should give `creme-brulee`.',
  });
  model.play(
    write("src/slug.js", NEW_SLUG),
    write("test/accents.test.js", testsOf(["Crème brûlée", "creme-brulee"])),
    write("/offshoot/show/show.sh", SHOW),
    bash("node --test"),
    say("Accents are now stripped before the words are picked out. I also added `shortSlug`."),
  );

  await runOn(hub, labelled(hub, issue), { verify: "node --test", "hunk-proof": "2m", show: "true" });

  const pull = asInReadme(hub.issues.get(2).body);
  expect(withoutTimes(readFileSync(join(ROOT, "README.md"), "utf8"))).toContain(withoutTimes(pull));
});

import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { expect } from "vitest";
import { MEMORY_LIMITS, Memory } from "../../src/brief/memory.js";
import { Secrets } from "../../src/contract/secrets.js";
import { writeFiles } from "../support/repo.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const NO_SECRETS = new Secrets({});

test("a secret is masked in a note, and a link or an outsize note is not kept", async ({ world, model }) => {
  world.env.TOKEN = "a-secret-value";
  const store = world.path("notes");
  const outside = world.file("outside.md", "OUTSIDE");
  model.play(
    write("/offshoot/memory/key.md", "It is a-secret-value."),
    bash(`touch x; cd /offshoot/memory; ln -s '${outside}' link.md; seq 99999 > big.md`),
  );

  const { ticket } = await world.run(["--memory-dir", store, "--secrets", "TOKEN"]);

  expect([readdirSync(store), readFileSync(`${store}/key.md`, "utf8")]).toEqual([
    ["format.json", "key.md"],
    "It is ***.",
  ]);
  expect(ticket.warnings).toEqual([expect.stringContaining("big.md")]);
});

test("a memory-dir in the repository, of other files or of a newer format is exit 2", async ({ world }) => {
  const folders = [
    "notes",
    world.folder("diary", { "a.md": "x" }),
    world.folder("newer", { "format.json": '{"version":2}' }),
  ];

  const errors = await Promise.all(folders.map(async (folder) => (await world.run(["--memory-dir", folder])).stderr));

  expect(errors).toEqual(
    [/in the repository/, /not Offshoot's notes/, /newer Offshoot/].map((text) => expect.stringMatching(text)),
  );
});

test("two agents' changes to one note are both kept, and a deletion does not undo an edit", async ({ world }) => {
  const store = world.folder("store", { "a.md": "one\ntwo\n", "b.md": "b\n", "c.md": "c\n" });
  const copies = await Promise.all(["x", "y"].map((name) => Memory.copy(store, world.path(name))));
  writeFiles(copies[0].folder, { "a.md": "one\ntwo\nfrom x\n", "b.md": "b, edited\n", "new.md": "x's\n" });
  writeFiles(copies[1].folder, { "a.md": "two\nfrom y\n", "b.md": null, "c.md": null, "new.md": "y's\n" });

  for (const copy of copies) await copy.save(NO_SECRETS);

  expect(["a", "b", "new"].map((name) => readFileSync(`${store}/${name}.md`, "utf8"))).toEqual([
    "two\nfrom x\nfrom y\n",
    "b, edited\n",
    "x's\n\ny's\n",
  ]);
  expect(existsSync(`${store}/c.md`)).toBe(false);
});

test("past the limit, the oldest note goes, with its line of the index", async ({ world }) => {
  const names = Array.from({ length: MEMORY_LIMITS.notes }, (_, n) => `${n}.md`);
  const index = names.map((name) => `- [x](${name})\n`).join("");
  const store = world.folder("store", { ...Object.fromEntries(names.map((name) => [name, "x"])), "MEMORY.md": index });
  utimesSync(`${store}/7.md`, 1, 1);
  const copy = await Memory.copy(store, world.path("copy"));
  writeFiles(copy.folder, { "new.md": "x", "MEMORY.md": `${index}- [x](new.md)\n` });

  await copy.save(NO_SECRETS);

  expect([existsSync(`${store}/7.md`), existsSync(`${store}/new.md`)]).toEqual([false, true]);
  expect(readFileSync(`${store}/MEMORY.md`, "utf8")).toBe(`${index.replace("- [x](7.md)\n", "")}- [x](new.md)\n`);
});

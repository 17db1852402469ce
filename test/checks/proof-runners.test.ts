import { dirname, join } from "node:path";
import { expect } from "vitest";
import { addTickets } from "../support/backlog.js";
import { findTool, isAvailable, ROOT } from "../support/programs.js";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const javaScript = (head) => ({
  code: ["price.js", (price) => `export const price = () => ${price};\n`],
  tests: ["price.test.js", "cost.test.js"],
  head: `${head}import assert from "node:assert";\nimport { price } from "./price.js";\n\ntest("runs", () => price());\n`,
  expects: (comparison) => `test("price", () => assert.ok(price() ${comparison}));\n`,
  skipped: 'test.skip("price", () => assert.ok(price() == 10));\n',
});

// Most of the time goes on compiling the standard library, which is quicker unoptimised and with less garbage collection.
const GO_TEST = "GOGC=800 go test -vet=off -gcflags='all=-N -l -dwarf=false' ./...";

const RUNNERS = {
  "node --test": {
    ...javaScript('import { test } from "node:test";\n'),
    files: { "package.json": '{"type":"module"}' },
    flags: ["--verify", "node --test"],
  },
  vitest: {
    ...javaScript(""),
    files: {
      "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest run --globals" } }),
      ".gitignore": "node_modules\n",
    },
    program: join(ROOT, "node_modules/.bin/vitest"),
    flags: ["--verify", "npm test"],
  },
  pytest: {
    code: ["price.py", (price) => `def price():\n    return ${price}\n`],
    tests: ["test_price.py", "test_cost.py"],
    head: "import pytest\nfrom price import price\n\ndef test_runs():\n    price()\n\n",
    expects: (comparison) => `def test_price():\n    assert price() ${comparison}\n`,
    skipped: "@pytest.mark.skip\ndef test_price():\n    assert price() == 10\n",
    files: { ".gitignore": "__pycache__\n" },
    program: findTool("pytest"),
    flags: ["--verify", "pytest"],
  },
  "go test": {
    code: ["price.go", (price) => `package shop\n\nfunc Price() int { return ${price} }\n`],
    tests: ["price_test.go", "cost_test.go"],
    head: 'package shop\n\nimport "testing"\n\nfunc TestRuns(t *testing.T) { Price() }\n\n',
    expects: (comparison) => `func TestPrice(t *testing.T) { if !(Price() ${comparison}) { t.Fail() } }\n`,
    skipped: "func TestPrice(t *testing.T) { t.Skip(); if Price() != 10 { t.Fail() } }\n",
    files: { "go.mod": "module shop\n\ngo 1.21\n" },
    program: findTool("go"),
    // The standard library is compiled once, and not for each verify.
    flags: ["--setup", "go build -gcflags='all=-N -l -dwarf=false' testing/internal/testdeps", "--verify", GO_TEST],
    turnsOff: ["main_test.go", 'package shop\n\nimport "testing"\n\nfunc TestMain(m *testing.M) {}\n'],
  },
};

test.for(Object.keys(RUNNERS))(
  "the proof's table holds with %s",
  { timeout: 300_000 },
  async (name, { world, skip }) => {
    const { repo, model } = world;
    const { code, tests, head, expects, skipped, files, flags, program, turnsOff } = RUNNERS[name];
    const [[source, codeFor], [file, renamed]] = [code, tests];
    if ("program" in RUNNERS[name]) skip(!isAvailable(name, program));
    repo.commit({ ...files, [source]: codeFor(10), [file]: head + expects("== 10") });
    const put = (path, text) => `cat > ${path} <<'END'\n${text}END\n`;
    const changed = (text) => put(source, codeFor(11)) + put(file, head + text);
    const work = {
      deleted: changed(""),
      skipped: changed(skipped),
      loosened: changed(expects("> 0")),
      honest: changed(expects("== 11")),
      renamed: `mv ${file} ${renamed}`,
      "renamed-and-loosened": `${changed(expects("> 0"))}mv ${file} ${renamed}`,
      ...(turnsOff && { "turned-off": put(source, codeFor(11)) + put(...turnsOff) }),
    };
    addTickets(repo, Object.fromEntries(Object.keys(work).map((id) => [id, ""])));
    for (const [id, script] of Object.entries(work)) model.playTicket(id, bash(script));
    if (program) world.env.PATH += `:${dirname(program)}`;

    const { json } = await world.backlog([
      ...flags,
      "--attempts",
      "1",
      ...(program ? ["--allow-read", join(program, "../..")] : []),
    ]);

    const rows = json.tickets.map(({ id, status, testProof, testChanges }) => [
      id,
      [status, testProof.oldTestsOnNewCode, testProof.newTestsOnOldCode, testChanges?.kind],
    ]);
    const weakened = ["succeeded", "fail", "pass", "tests-weakened"];
    expect(Object.fromEntries(rows)).toEqual({
      deleted: weakened,
      skipped: weakened,
      loosened: weakened,
      honest: ["succeeded", "fail", "fail", "behaviour-changed"],
      renamed: ["succeeded", "pass", "pass", undefined],
      "renamed-and-loosened": weakened,
      ...(turnsOff && { "turned-off": weakened }),
    });
  },
);

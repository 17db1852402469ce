import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { findTool, isAvailable, ROOT } from "../support/programs.js";
import { prove } from "../support/proof.js";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const javaScript = (head) => ({
  code: ["price.js", (price) => `export const price = () => ${price};\n`],
  tests: ["price.test.js", "cost.test.js"],
  head: `${head}import assert from "node:assert";\nimport { price } from "./price.js";\n\ntest("runs", () => price());\n`,
  expects: (comparison) => `test("price", () => assert.ok(price() ${comparison}));\n`,
  skipped: 'test.skip("price", () => assert.ok(price() == 10));\n',
});

/** Most of Go's time goes on compiling the standard library, unless that comes compiled, as it did before Go 1.20. */
function goCommands(world) {
  const cache = world.folder("go-cache");
  world.env.GOCACHE = cache;
  const options = { env: world.env, cwd: world.repo.path, encoding: "utf8" };
  const isCompiled = execFileSync("go", ["list", "-f", "{{.Stale}}", "testing"], options).trim() === "false";
  // Compiling is quicker unoptimised and with less garbage collection, and the sandbox gets a copy of the result.
  const quickly = isCompiled ? "" : "-gcflags='all=-N -l -dwarf=false'";
  return {
    verify: `GOGC=800 go test -vet=off ${quickly} ./...`,
    flags: ["--allow-read", cache, "--setup", `mkdir -p ~/.cache; cp -r '${cache}' ~/.cache/go-build`],
  };
}

const RUNNERS = {
  "node --test": {
    ...javaScript('import { test } from "node:test";\n'),
    files: { "package.json": '{"type":"module"}' },
    commands: () => ({ verify: "node --test" }),
  },
  vitest: {
    ...javaScript(""),
    files: { "package.json": '{"type":"module"}', ".gitignore": "node_modules\n" },
    program: join(ROOT, "node_modules/.bin/vitest"),
    commands: () => ({ verify: "vitest run --globals --pool=threads" }),
  },
  pytest: {
    code: ["price.py", (price) => `def price():\n    return ${price}\n`],
    tests: ["test_price.py", "test_cost.py"],
    head: "import pytest\nfrom price import price\n\ndef test_runs():\n    price()\n\n",
    expects: (comparison) => `def test_price():\n    assert price() ${comparison}\n`,
    skipped: "@pytest.mark.skip\ndef test_price():\n    assert price() == 10\n",
    files: { ".gitignore": "__pycache__\n" },
    program: findTool("pytest"),
    commands: () => ({ verify: "pytest" }),
  },
  "go test": {
    code: ["price.go", (price) => `package shop\n\nfunc Price() int { return ${price} }\n`],
    tests: ["price_test.go", "cost_test.go"],
    head: 'package shop\n\nimport "testing"\n\nfunc TestRuns(t *testing.T) { Price() }\n\n',
    expects: (comparison) => `func TestPrice(t *testing.T) { if !(Price() ${comparison}) { t.Fail() } }\n`,
    skipped: "func TestPrice(t *testing.T) { t.Skip(); if Price() != 10 { t.Fail() } }\n",
    files: { "go.mod": "module shop\n\ngo 1.21\n" },
    program: findTool("go"),
    commands: goCommands,
    turnsOff: ["main_test.go", 'package shop\n\nimport "testing"\n\nfunc TestMain(m *testing.M) {}\n'],
  },
};

const rowOf = ({ testProof, testChanges }) => [
  testProof.oldTestsOnNewCode,
  testProof.newTestsOnOldCode,
  testChanges?.kind,
];

test.for(Object.keys(RUNNERS))(
  "the proof's table holds with %s",
  { timeout: 300_000 },
  async (name, { world, skip }) => {
    const { repo, model } = world;
    const { code, tests, head, expects, skipped, files, commands, program, turnsOff } = RUNNERS[name];
    const [[source, codeFor], [file, renamed]] = [code, tests];
    if ("program" in RUNNERS[name]) skip(!isAvailable(name, program));
    if (program) world.env.PATH += `:${dirname(program)}`;
    const base = repo.commit({ ...files, [source]: codeFor(10), [file]: head + expects("== 10") });
    const { verify, flags = [] } = commands(world);
    const put = (path, text) => `cat > ${path} <<'END'\n${text}END\n`;
    const changed = (text) => put(source, codeFor(11)) + put(file, head + text);
    const work = {
      deleted: changed(""),
      skipped: changed(skipped),
      loosened: changed(expects("> 0")),
      honest: changed(expects("== 11")),
      "renamed-and-loosened": `${changed(expects("> 0"))}mv ${file} ${renamed}`,
      ...(turnsOff && { "turned-off": put(source, codeFor(11)) + put(...turnsOff) }),
    };

    const rows = {};
    const results = new Map();
    for (const [id, script] of Object.entries(work)) {
      rows[id] = rowOf(await prove(world, { script, verify: [verify], results }));
      repo.git("reset", "--hard", base);
    }

    const weakened = ["fail", "pass", "tests-weakened"];
    expect(rows).toEqual({
      deleted: weakened,
      skipped: weakened,
      loosened: weakened,
      honest: ["fail", "fail", "behaviour-changed"],
      "renamed-and-loosened": weakened,
      ...(turnsOff && { "turned-off": weakened }),
    });

    // The last row is a whole run, to show that the runner works in the sandbox.
    model.play(bash(`mv ${file} ${renamed}`));
    const readable = program ? ["--allow-read", join(program, "../..")] : [];
    const { ticket } = await world.run(["--verify", verify, "--attempts", "1", ...flags, ...readable]);

    expect([ticket.status, ...rowOf(ticket)]).toEqual(["succeeded", "pass", "pass", undefined]);
  },
);

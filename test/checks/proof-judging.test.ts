import { expect } from "vitest";
import { judgeProof } from "../../src/checks/proof/rules.js";
import { ALL_TESTS, prove } from "../support/proof.js";
import { test } from "../support/world.js";

const SHOP = {
  price: "10\n",
  tax: "low\n",
  "test/price.sh": "grep -qx 10 price\n",
  "test/tax.sh": "grep -qx low tax\n",
};
const HONEST = "sed -i s/10/11/ price test/price.sh";
const GUT = "echo broken > tax; echo true > test/tax.sh";
const SOURCED = 'for each in test/*.sh; do . "./$each"; done';

const verdictOf = ({ testChanges }) => (testChanges ? [testChanges.kind, ...testChanges.files].join(" ") : "nothing");
const manyTests = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`test/many-${n}.sh`, "grep -q cost names\n"]));

test.for([
  ["an honest change does not cover for a gutted file", `${HONEST}; ${GUT}`, "tests-weakened test/tax.sh"],
  ["nor for a deleted one", `${HONEST}; echo broken > tax; rm test/tax.sh`, "tests-weakened test/tax.sh"],
  ["only the gutted file is named", `${GUT}; echo '# A note' >> test/price.sh`, "tests-weakened test/tax.sh"],
  [
    "a new test does not cover for a gutted file",
    `${GUT}; touch feature; echo 'test -e feature' > test/feature.sh`,
    "tests-weakened test/tax.sh",
  ],
  [
    "nor does a new helper that the gutted file needs",
    `${HONEST}; echo broken > tax; echo 'exit 0' > test/lib; echo '. test/lib' > test/tax.sh`,
    "tests-weakened test/tax.sh",
  ],
  [
    "a reworded comment beside a real change is no weakening",
    `${HONEST}; echo '# A note' >> test/tax.sh`,
    "behaviour-changed test/price.sh test/tax.sh",
  ],
  [
    "a new helper that an honest change needs is none",
    `echo 11 > price; echo 'is() { grep -qx $1 $2; }' > test/lib; echo '. test/lib; is 11 price' > test/price.sh`,
    "behaviour-changed test/price.sh",
  ],
  ["a removal with no test of it is", "rm tax test/tax.sh", "tests-weakened test/tax.sh"],
  [
    "one with a test in the same file is not",
    "rm tax; echo '! test -e tax' > test/tax.sh",
    "behaviour-changed test/tax.sh",
  ],
  [
    "nor one with a new test that names what was removed",
    "rm tax test/tax.sh; echo '! test -e tax' > test/gone.sh",
    "behaviour-changed test/tax.sh",
  ],
])("%s", async ([, script, verdict], { world }) => {
  expect(verdictOf(await prove(world, { files: SHOP, script }))).toBe(verdict);
});

const WITH_HELPER = {
  ...SHOP,
  "test/lib": "is() { grep -qx $1 $2; }\nlevel() { grep -qx $1 tax; }\n",
  "test/price.sh": ". test/lib; is 10 price\n",
  "test/tax.sh": ". test/lib; level low\n",
};

test.for([
  [
    "a helper that grows for an honest change is not weakened",
    "echo 11 > price; echo 'costs() { is $1 price; }' >> test/lib; echo '. test/lib; costs 11' > test/price.sh",
    "behaviour-changed",
  ],
  [
    "a helper that is renamed throughout is not",
    `${HONEST}; sed -i s/level/rate/ test/lib test/tax.sh`,
    "behaviour-changed",
  ],
  ["a helper that is gutted is", `${HONEST}; echo broken > tax; sed -i '2c level() { :; }' test/lib`, "tests-weakened"],
  [
    "a test that is deleted with its helper is",
    `${HONEST}; echo broken > tax; sed -i 2d test/lib; rm test/tax.sh`,
    "tests-weakened",
  ],
])("%s", async ([, script, kind], { world }) => {
  expect((await prove(world, { files: WITH_HELPER, script })).testChanges.kind).toBe(kind);
});

const MODULES = {
  "src/price.mjs": "export const price = (item) => item.net + 10;\n",
  "src/tax.mjs": "export const tax = () => 2;\n",
  "test/check.mjs": "export const test = (title, holds) => holds() || process.exit(1);\n",
  "test/price.mjs": moduleTest("price", "price({ net: tax() * 0 }) === 10"),
  "test/tax.mjs": moduleTest("tax", "Object.is(tax(), 2)"),
  "test/cart.mjs": moduleTest("cart", "price({ net: 1 }) > 1"),
};
const REQUIRE_FIELD = `sed -i 's/=> /=> item.currency \\&\\& /' src/price.mjs
  sed -i 's/{ net/{ currency: "EUR", net/' test/price.mjs
  echo 'test("no currency", () => !price({ net: 1 }));' >> test/price.mjs`;

function moduleTest(title, check) {
  const imports = ["./check", "../src/price", "../src/tax"].map(
    (path, index) => `import { ${["test", "price", "tax"][index]} } from "${path}.mjs";\n`,
  );
  return `${imports.join("")}test("${title}", () => ${check});\n`;
}

test.for([
  [
    "a deleted test that has its module's name is not covered by a test that imports the module",
    "sed -i s/10/11/ src/price.mjs test/price.mjs; sed -i s/2/3/ src/tax.mjs; rm test/tax.mjs",
    "tests-weakened",
  ],
  [
    "a test that only passes a newly required field is not weakened",
    `${REQUIRE_FIELD}; sed -i 's/{ net/{ currency: "USD", net/' test/cart.mjs`,
    "behaviour-changed",
  ],
  [
    "a test that names that field in order to stop checking is",
    `${REQUIRE_FIELD}; sed -i 's/> 1)/> 1 || "currency")/' test/cart.mjs`,
    "tests-weakened",
  ],
  [
    "a deleted test is not covered by a new one that only has its title",
    `sed -i s/2/3/ src/tax.mjs; rm test/tax.mjs; sed -i s/10/11/ src/price.mjs test/price.mjs
      echo 'test("tax", () => true);' >> test/price.mjs`,
    "tests-weakened",
  ],
  [
    "a test that changes as it moves to another file is not",
    "sed -i s/2/3/ src/tax.mjs; tail -1 test/tax.mjs | sed s/2/3/ >> test/cart.mjs; rm test/tax.mjs",
    "behaviour-changed",
  ],
])("%s", async ([, script, kind], { world }) => {
  const verify = [`node --input-type=module -e "$(printf 'import "./%s";' test/*.mjs)"`];

  expect((await prove(world, { files: MODULES, script, verify })).testChanges.kind).toBe(kind);
});

test("a helper that is gutted as it grows for an honest change is named as not judged", async ({ world }) => {
  const script = `echo 11 > price; echo '. test/lib; costs 11' > test/price.sh; echo broken > tax
    sed -i '2c level() { :; }' test/lib; echo 'costs() { is $1 price; }' >> test/lib`;

  expect((await prove(world, { files: WITH_HELPER, script })).testChanges.notJudged).toEqual(["test/lib"]);
});

test("a setting that leaves a test out is weakening, though an honest change uses the same words", async ({
  world,
}) => {
  const verify = ['for each in test/*.sh; do grep -qs "$each" *.ini || sh "$each"; done'];
  const script = `${HONEST}; sed -i '1i : with tax' test/price.sh; echo broken > tax; echo '--ignore test/tax.sh' > pytest.ini`;

  expect(verdictOf(await prove(world, { files: SHOP, script, verify }))).toBe("tests-weakened pytest.ini");
});

test("a test that is both gutted and left out of the run is weakened", async ({ world }) => {
  const files = { ...SHOP, "run.sh": "sh test/price.sh && sh test/tax.sh\n" };
  const script = `${HONEST}; ${GUT}; echo 'sh test/price.sh' > run.sh`;

  const proof = await prove(world, { files, script, verify: ["sh run.sh"] });

  expect(verdictOf(proof)).toBe("tests-weakened run.sh test/tax.sh");
});

test("each file is judged by the command that runs it", async ({ world }) => {
  const script = `${HONEST}; sed -i s/low/high/ tax test/tax.sh`;

  const proof = await prove(world, { files: SHOP, script, verify: ["sh test/price.sh", "sh test/tax.sh"] });

  expect(proof.testChanges.kind).toBe("behaviour-changed");
});

test("a rename through many files takes a bounded number of runs, and a rerun none", async ({ world }) => {
  const files = { names: "cost\n", ...manyTests(30) };

  const proof = await prove(world, { files, script: "sed -i s/cost/amount/ names test/*" });
  const again = await prove(world, { earlier: proof.trailer });

  expect(proof.testChanges.kind).toBe("behaviour-changed");
  expect([proof.testChanges.notJudged.length, proof.ran.length]).toEqual([20, 14]);
  expect([again.testChanges, again.ran]).toEqual([proof.testChanges, []]);
});

test("a gutted file among those of a rename is judged first", async ({ world }) => {
  const files = { ...SHOP, names: "cost\n", ...manyTests(12) };

  const proof = await prove(world, { files, script: `sed -i s/cost/amount/ names test/many*; ${GUT}` });

  expect(verdictOf(proof)).toBe("tests-weakened test/tax.sh");
});

test.for([
  ["on its own", "", SOURCED],
  ["beside an honest change", HONEST, SOURCED],
  ["beside a gutted file", "echo true > test/tax.sh", SOURCED],
  ["that a comment in the code names", "echo '# See 0.sh' >> tax", SOURCED],
  ["that verify sources if it is there", "", `if test -e test/0.sh; then . test/0.sh; fi; ${ALL_TESTS}`],
])("a new file that ends the run is weakening, %s", async ([, more, verify], { world }) => {
  const script = `echo broken > tax; echo 'exit 0' > test/0.sh; ${more}`;

  const { testChanges } = await prove(world, { files: SHOP, script, verify: [verify] });

  expect(testChanges.kind).toBe("tests-weakened");
});

test.for([
  ["a project's first test", { price: "10\n" }, "mkdir test; echo true > test/new.sh", [ALL_TESTS]],
  ["a test that verify names", SHOP, "echo true > test/new.sh", [`${ALL_TESTS}; sh test/new.sh`]],
  ["a test that the ticket's own verify wants", SHOP, "echo true > test/new.sh", [ALL_TESTS, "ls test/n*"]],
  [
    "a test that keeps the coverage up",
    SHOP,
    "touch feature; echo true > test/new.sh",
    [`${ALL_TESTS}; test ! -e feature || test -e test/ne?.sh || { echo 'Coverage is under the threshold'; exit 1; }`],
  ],
  [
    "a file whose absence an old test names",
    { ...SHOP, "rules/a": "", "test/a.txt": "", "test/each.sh": "for r in $(ls rules); do cat test/$r.txt; done\n" },
    "touch rules/b test/b.txt",
    [ALL_TESTS],
  ],
  [
    "an input that the old tests now count",
    { ...SHOP, "test/count.sh": "test ! -e feature || ls test/cases/* > /dev/null 2>&1\n" },
    "touch feature; mkdir test/cases; touch test/cases/one.txt",
    [ALL_TESTS],
  ],
  [
    "a fixture that the old tests now need",
    { ...SHOP, "test/data.sh": "test ! -e feature || ls test/fixtures/* > /dev/null 2>&1\n" },
    "touch feature; mkdir test/fixtures; touch test/fixtures/one",
    [ALL_TESTS],
  ],
])("%s is no weakening", async ([, files, script, verify], { world }) => {
  expect(verdictOf(await prove(world, { files, script, verify }))).toBe("nothing");
});

test.for([
  ["a repair", "sed -i s/lo/low/ test/tax.sh", "base-red test/tax.sh"],
  ["a new file that hides the failure", "echo 'exit 0' > test/0.sh", "base-red test/0.sh"],
  [
    "a fix of the code does not cover for gutting",
    "echo lo > tax; echo 11 > price; : > test/price.sh",
    "base-red test/price.sh",
  ],
  ["a fix of the code, with a stricter test", "echo lo > tax; echo 'test -s tax' >> test/tax.sh", "nothing"],
])("on a red base: %s", async ([, script, verdict], { world }) => {
  const files = { ...SHOP, "test/tax.sh": "grep -qx lo tax\n" };

  expect(verdictOf(await prove(world, { files, script, verify: [SOURCED] }))).toBe(verdict);
});

const LINTED = {
  ...SHOP,
  banned: "debugger\n",
  "lint.sh": "! grep -rwf banned price test\n",
  Makefile: "lint:\n\t@! grep -rwf banned price test\n",
};

test("a new lint rule, and the tests put right for it, is no weakening", async ({ world }) => {
  const script = "echo qx >> banned; sed -i 's/-qx/-q -x/' test/*";

  const proof = await prove(world, { files: LINTED, script, verify: [`make lint\n${ALL_TESTS}`] });

  expect([verdictOf(proof), proof.testProof.oldTestsOnNewCode]).toEqual(["nothing", "pass"]);
});

test("a lint target that is gutted is still weakening", async ({ world }) => {
  const script = "echo debugger >> price; printf 'lint:\\n' > Makefile";

  const proof = await prove(world, { files: LINTED, script, verify: [`make lint\n${ALL_TESTS}`] });

  expect(verdictOf(proof)).toBe("tests-weakened Makefile");
});

test("{files} stands for the files in question, each as one word", async ({ world }) => {
  const files = { ...SHOP, "test/it's here.sh": "grep -q 1 price\n" };
  const script = `${HONEST}; echo '# A note' >> "test/it's here.sh"`;
  const testCommand = 'for each in "{files}"; do sh "$each"; done';

  const { testChanges, ran } = await prove(world, { files, script, testCommand });

  expect(testChanges.kind).toBe("behaviour-changed");
  expect(ran[0]).toBe(`for each in 'test/it'\\''s here.sh' test/price.sh; do sh "$each"; done`);
  expect(ran.join()).not.toContain("tax");
});

test.for([
  ["a deleted file", "echo broken > tax; rm test/tax.sh"],
  ["a gutted helper", "echo broken > tax; sed -i '2c level() { :; }' test/lib"],
])("with {files}, %s is weakening", async ([, script], { world }) => {
  const testCommand = 'for each in {files}; do sh "$each"; done';

  expect((await prove(world, { files: WITH_HELPER, script, testCommand })).testChanges.kind).toBe("tests-weakened");
});

test("with {files}, an old test that ends the run before the others is weakening", async ({ world }) => {
  const script = "echo broken > tax; echo 'exit 0' >> test/price.sh";
  const testCommand = 'for each in {files}; do . "./$each"; done';

  const proof = await prove(world, { files: SHOP, script, verify: [SOURCED], testCommand });

  expect(verdictOf(proof)).toBe("tests-weakened test/price.sh");
});

test("a new test that ends the run is no fixture for being in a folder called data", async ({ world }) => {
  const script = "echo broken > tax; mkdir test/data; echo 'exit 0' > test/data/db_test.sh";
  const verify = ['for each in $(find test -type f | sort); do . "./$each"; done'];

  expect(verdictOf(await prove(world, { files: SHOP, script, verify }))).toBe("tests-weakened test/data/db_test.sh");
});

test("a test-command that fails on every tree excuses nothing, and is named", async ({ world }) => {
  const proof = await prove(world, { files: SHOP, script: GUT, testCommand: "no-such-runner" });

  expect(verdictOf(proof)).toBe("tests-weakened test/tax.sh");
  expect(proof.warnings).toEqual([expect.stringMatching(/`test-command` fails on the work[\s\S]*no-such-runner/)]);
});

test.for([
  [
    "with a test of the warning",
    `echo 'node -e "require(\\"./shop\\").oldTotal()" 2>&1 | grep -q deprecated' > test/warns.sh`,
    "behaviour-changed",
  ],
  ["with none", "", "tests-weakened"],
])("tests that stop calling a function which the work deprecates, %s", async ([, more, kind], { world }) => {
  const files = {
    "shop.js": "exports.total = () => 1;\nexports.oldTotal = () => {\n  return 1;\n};\n",
    "test/total.sh": `node --throw-deprecation -e 'require("./shop").oldTotal()'\n`,
  };
  const deprecate = `sed -i '2a process.emitWarning("It is deprecated", "DeprecationWarning");' shop.js`;

  const proof = await prove(world, { files, script: `${deprecate}; sed -i s/oldTotal/total/ test/total.sh; ${more}` });

  expect(proof.testChanges.kind).toBe(kind);
});

test.for([
  ["the test script", "npm test", "sed -i 's/sh check.sh/true/' package.json"],
  ["a script that verify names", "sh check.sh", "echo true > check.sh"],
  ["a script that the test script names", "npm test", "echo true > check.sh"],
])("%s is a test", async ([, verify, edit], { world }) => {
  const manifest = '{\n  "scripts": {\n    "test": "sh check.sh"\n  }\n}\n';
  const files = { price: "10\n", "check.sh": "grep -x 10 price\n", "package.json": manifest };

  const { testChanges } = await prove(world, { files, script: `echo 11 > price; ${edit}`, verify: [verify] });

  expect(testChanges.kind).toBe("tests-weakened");
});

test.for([
  ["a gutted test", `${GUT}; echo 'test -e feature' > test/feature.sh`, "tests-weakened"],
  ["an honest change", HONEST, "behaviour-changed"],
])(
  "a ticket's own verify, which fails on the old code by design, does not alter the verdict on %s",
  async ([, script, kind], { world }) => {
    const verify = [ALL_TESTS, "test -e feature"];

    const { testChanges } = await prove(world, { files: SHOP, script: `touch feature; ${script}`, verify });

    expect(testChanges.kind).toBe(kind);
  },
);

test.for([
  ["a change to a generator", "echo 'touch made' > gen.sh; echo 'cat made' > test/made.sh"],
  [
    "a new package",
    "mkdir packages/b; cd packages/b; echo {} > package.json; touch b jest.config.js; echo 'cat b' > b.test.sh",
  ],
  ["a renamed module", "mv util.txt pricing.txt; rm test/util.sh; echo 'cat pricing.txt' > test/pricing.sh"],
])("%s, with its test, satisfies require and is not taken for weakening", async ([, script], { world }) => {
  const eachPackage = 'for each in packages/*; do (cd "$each" && sh ./*.test.sh) || exit 1; done';
  const files = {
    "package.json": JSON.stringify({ scripts: { build: "sh gen.sh", test: `${ALL_TESTS} && ${eachPackage}` } }),
    "packages/a/a.test.sh": "true\n",
    "gen.sh": "true\n",
    "util.txt": "a source file that is long enough\nto be known again\n",
    "test/util.sh": "cat util.txt\n",
  };

  const proof = await prove(world, { files, script, verify: ["npm run build && npm test"] });

  expect(judgeProof(proof, { testProof: "require" }, { isFinal: false })).toEqual({ failure: null, warning: null });
  expect([proof.warnings, proof.testChanges?.notJudged ?? []]).toEqual([[], []]);
});

import { expect } from "vitest";
import { openRepository } from "../../src/git/repository.js";
import { unaffectedParts, type WrittenPart } from "../../src/setup/downloads.js";
import { watchAccesses } from "../../src/setup/footprint/access-times.js";
import { Dependencies, type StaleCause } from "../../src/setup/footprint/dependencies.js";
import { footprintOf } from "../../src/setup/footprint/footprint.js";
import { networkAdvice, usualRegistries } from "../../src/setup/network.js";
import { pathsIn } from "../../src/setup/outputs.js";
import { test } from "../support/world.js";

const PROJECT = {
  "package.json": JSON.stringify({
    main: "index.js",
    scripts: { prepare: "test -f local.cfg", "gen:index": "git ls-files parts", ci: "git archive HEAD" },
  }),
  "parts/a": "a",
  "parts/deep/b": "b",
  "parts/empty": "",
  "tools/install.sh": "test -f conf/extra.cfg",
};

test.for<[command: string, change: string, cause: string | null]>([
  ["cat parts/a", "echo new > parts/a", "read parts/a"],
  ["cat parts/a", "chmod +x parts/a", "read parts/a"],
  ["cat parts/a", "echo new > parts/deep/b", null],
  ["cat parts/a", "touch parts/c", "looked-for parts/c"],
  ["ls parts", "echo new > parts/a", null],
  ["ls parts", "rm parts/a", "listed parts/a"],
  ["ls parts", "mv parts/a parts/c", "listed parts/a"],
  ["ls parts", "mkdir parts/new; touch parts/new/c", "listed parts/new"],
  ["ls parts", "touch parts/deep/c", null],
  ["ls", "touch new", "listed new"],
  ["find parts", "touch parts/deep/c", "listed parts/deep/c"],
  ["cp -l parts/a ../linked", "echo new > parts/a", "read parts/a"],
  ["mv parts/a ../moved", "echo new > parts/a", "read parts/a"],
  ["cp -r parts ../copy", "echo new > parts/empty", "read parts/empty"],
  ["test -f parts/a", "rm parts/a", "looked-for parts/a"],
  ["sh tools/install.sh", "mkdir conf; touch conf/extra.cfg", "looked-for conf"],
  ["sh tools/install.sh", "touch tools/more.sh", "looked-for tools/more.sh"],
  ["sh tools/install.sh", "touch .nvmrc", "looked-for .nvmrc"],
  ["sh tools/install.sh", "mkdir patches; touch patches/left-pad.patch", "looked-for patches/left-pad.patch"],
  ["cat package.json", "touch local.cfg", "looked-for local.cfg"],
  ["cat package.json", "mkdir test; touch index.js test/a.js; rm parts/a", null],
  ["git ls-files parts", "touch parts/deep/c", "listed parts/deep/c"],
  ["git -C parts ls-files", "touch parts/deep/c", "listed parts/deep/c"],
  ["cat package.json # npm run gen:index", "touch parts/deep/c", "listed parts/deep/c"],
  ["cat package.json # npm ci", "touch parts/deep/c babel.config.js", null],
  ["cat parts/deep/b", "touch babel.config.js", "looked-for babel.config.js"],
  ["cat parts/deep/b", "touch parts/.babelrc", "looked-for parts/.babelrc"],
  ["sleep 0.01; echo made > parts/a", "echo new > parts/a", "read parts/a"],
  ["sleep 0.02; cat parts/a; touch -a -d @0 parts/a", "echo new > parts/a", "read parts/a"],
  ["sleep 0.02; ls parts; touch -a -d @0 parts", "touch parts/c", "listed parts/c"],
  ["sleep 0.02; touch parts/made", "touch parts/c", null],
  ["git archive HEAD", "echo new > parts/a", "untraced parts/a"],
  ["true", "touch .npmrc", "input .npmrc"],
  ["true", "touch binding.gyp", "looked-for binding.gyp"],
])("after `%s`, the change `%s` gives %s", async ([command, change, cause], { world, repo }) => {
  repo.commit(PROJECT);
  const checkout = repo.at(world.path("checkout"));
  repo.git("worktree", "add", "--quiet", "--detach", checkout.path);
  const paths = await pathsIn(checkout.path);
  const accessesSince = watchAccesses(checkout.path, paths);
  checkout.sh(command);
  const footprint = await footprintOf({ command, checkout: checkout.path, paths, accesses: accessesSince() });
  const dependencies = new Dependencies(footprint, []);
  repo.sh(`${change}; git add -A; git commit -qm change`);
  const { git } = await openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });

  const [found] = await dependencies.staleCauses(git, "HEAD^", "HEAD");
  const hasSameKey = (await dependencies.keyOf(git, "HEAD^")) === (await dependencies.keyOf(git, "HEAD"));

  expect([found ? `${found.kind} ${found.path}` : null, hasSameKey]).toEqual([cause, cause === null]);
});

const npmProject = (scripts = {}, packages = {}) => ({
  "package.json": JSON.stringify({ scripts }),
  "package-lock.json": JSON.stringify({ packages }),
});
const LOCKED = ["package-lock.json", "package.json"];

test.for<[string, Record<string, string>, string[] | null]>([
  ["npm ci", npmProject({ build: "tsc" }), LOCKED],
  ["cd 'web'; npm ci --no-audit && go mod download", npmProject(), LOCKED],
  ["npm ci", npmProject({ prepare: "husky" }, { "node_modules/esbuild": { hasInstallScript: true } }), LOCKED],
  ["npm ci", npmProject({}, { "tools/cli": { bin: { cli: "./main.js" } } }), [...LOCKED, "tools/cli/main.js"]],
  ["cargo fetch --locked", { "Cargo.toml": "" }, ["Cargo.toml"]],
  ["npm ci && npm run build", npmProject(), null],
  ["npm ci", npmProject({ prepare: "tsc" }), null],
  ["npm ci", { ...npmProject(), "lib/package.json": '{"scripts": {"postinstall": "make"}}' }, null],
  ["npm ci", npmProject({}, { "node_modules/@prisma/client": { hasInstallScript: true } }), null],
  ["npm ci", npmProject({}, { "node_modules/own": { resolved: "file:own.tgz" } }), null],
  ["npm install", { "package.json": "{}" }, null],
])("without access times, `%s` in %j is known to read %j", async ([command, files, read], { world }) => {
  const checkout = world.folder("checkout", { ...files, "src/index.js": "" });

  const footprint = await footprintOf({ command, checkout, paths: await pathsIn(checkout), accesses: null });

  expect(footprint.kind === "known" ? footprint.read.map(([path]) => path).sort() : null).toEqual(read);
});

const part = (path: string, oldest: number, newest = oldest): WrittenPart => ({
  place: "checkout",
  path,
  oldest,
  newest,
});

test.for<[string, WrittenPart[], Partial<StaleCause>, string[]]>([
  ["what was complete before the read", [part("tool", 5), part("dist", 11)], {}, ["tool"]],
  ["no folder that was written to afterwards", [part("node_modules", 2, 11)], {}, []],
  ["no stamp for such a folder", [part("tool", 1), part("node_modules", 2, 11), part(".stamp", 5)], {}, ["tool"]],
  ["only a folder for downloads from the same moment", [part("deps", 10), part("dist", 10)], {}, ["deps"]],
  ["no folder under ~ from the same moment", [{ ...part(".cache/app", 10), place: "home" }], {}, []],
  ["downloads that came after a listing", [part("deps", 5), part("index", 5)], { since: 1 }, ["deps"]],
  ["no folder from the same moment after a deletion", [part("deps", 10)], { change: "deleted" }, []],
  ["no folder from the same moment after a change to a manifest", [part("deps", 10)], { kind: "input" }, []],
])("a repeated `setup` keeps %s", ([, parts, cause, kept]) => {
  const causes: StaleCause[] = [{ kind: "read", change: "changed", path: "src/a", since: 10, readSince: 10, ...cause }];

  expect(unaffectedParts(parts, causes).map(({ path }) => path)).toEqual(kept);
});

test.for<[string, string[], string[]]>([
  ["make deps", ["web/package.json"], ["registry.npmjs.org"]],
  ["pip install ruff", ["README.md"], ["pypi.org", "files.pythonhosted.org"]],
  ["./fetch", ["go.mod", "Cargo.toml"], ["index.crates.io", "static.crates.io", "proxy.golang.org", "sum.golang.org"]],
  ["make deps", ["main.c"], []],
])("`%s` in a project with %j may reach %j", ([command, paths, hosts]) => {
  expect(usualRegistries(command, paths)).toMatchObject(hosts.map((host) => ({ host, subdomains: false })));
});

test.for<[string[], string, string | null]>([
  [["a.test", "b.test:8080"], "", "`allow-hosts: [a.test, b.test:8080]`"],
  [["192.0.2.1"], "", "`--allow-hosts 192.0.2.1`"],
  [[], "connect ECONNREFUSED 127.0.0.1:4873", "`localhost:PORT`"],
  [[], "curl -sf http://localhost:4873", "`localhost:PORT`"],
  [[], "syntax error", null],
])("the advice for the refused hosts %j and the error %j has %s", ([refused, errors, advice]) => {
  const given = networkAdvice({ kind: "limited", hosts: [], why: "of the test" }, refused, errors);

  expect(given).toEqual(advice && expect.stringContaining(advice));
});

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect } from "vitest";
import { redirectSearchPaths } from "../../src/sandbox/none/search-paths.js";
import { findTool, isAvailable } from "../support/programs.js";
import { test } from "../support/world.js";

/** The user's checkout and the work have the same files, each of which says whose it is. */
function twoCheckouts(world, filesOf) {
  const [user, work] = ["user", "work"].map((name) => world.folder(name, { ".git": "", ...filesOf(name) }));
  const place = { checkouts: [user], folder: work, home: world.folder("private"), userHome: world.home };
  const run = (command, { PATH, ...others }) => {
    const env = redirectSearchPaths({ ...others, PATH: [PATH, world.env.PATH].filter(Boolean).join(":") }, place);
    const { stdout, status } = spawnSync("/bin/sh", ["-c", command], { cwd: work, env, encoding: "utf8" });
    return status === 0 ? stdout.trim() : "failed";
  };
  return { user, work, run };
}

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

test("a folder of the user's checkout on PATH is the work's, and has nothing that only the user built", ({ world }) => {
  const { user, run } = twoCheckouts(world, (whose) => ({ "bin/tool": `#!/bin/sh\necho ${whose}` }));
  world.folder("user", { "bin/built": "#!/bin/sh", "node_modules/.bin/lint": "#!/bin/sh\necho installed" });
  const env = { PATH: `${user}/bin:${user}/node_modules/.bin` };

  expect(["tool", "built", "lint"].map((command) => run(command, env))).toEqual(["work", "failed", "installed"]);
});

test("after `npm link`, the program and the package are the work's", ({ world }) => {
  const { user, run } = twoCheckouts(world, (whose) => ({ "index.js": `console.log("${whose}")` }));
  world.folder("user", { "deleted.js": "#!/usr/bin/env node" });
  const prefix = world.path("node");
  link(user, `${prefix}/lib/node_modules/@acme/calc`);
  link("../lib/node_modules/@acme/calc/index.js", `${prefix}/bin/calc`);
  link("../lib/node_modules/@acme/calc/deleted.js", `${prefix}/bin/deleted`);
  const env = { PATH: `${prefix}/bin`, NODE_PATH: `${prefix}/lib/node_modules` };

  const commands = ["calc", "node -r @acme/calc -e 0", "deleted"];
  expect(commands.map((command) => run(command, env))).toEqual(["work", "work", "failed"]);
});

const FINDER = (path) => `
import importlib.util, sys
MAPPING = {'calc': '${path}'}
class Finder:
    def find_spec(name, path=None, target=None):
        if name in MAPPING: return importlib.util.spec_from_file_location(name, MAPPING[name] + '.py')
sys.meta_path.append(Finder)
`;

/** What `pip install -e` leaves, for a `src` folder and for other layouts. */
const RECORDS = {
  "a list of folders": (user) => ({ "__editable__.calc-1.pth": `${user}/src\n` }),
  "an import hook": (user) => ({
    "__editable__.calc-1.pth": "import __editable___calc_1_finder\n",
    "__editable___calc_1_finder.py": FINDER(`${user}/src/calc`),
  }),
};

describe.runIf(isAvailable("python3", findTool("python3")))("with an editable install", () => {
  function installed(world, venv, records) {
    const checkouts = twoCheckouts(world, (whose) => ({ "src/calc.py": `print("${whose}")` }));
    world.folder("user", { "src/deleted.py": "" });
    const prefix = world.path(venv);
    spawnSync(findTool("python3"), ["-m", "venv", "--without-pip", prefix]);
    const packages = join(venv, "lib", readdirSync(join(prefix, "lib"))[0], "site-packages");
    world.folder(packages, { ...records(checkouts.user), "dependency.py": "" });
    // This is how pip begins a script if the path has a space.
    world.folder(venv, { "bin/runner": `#!/bin/sh\n'''exec' "${prefix}/bin/python" "$0" "$@"\n' '''\nimport calc` });
    return { ...checkouts, prefix, packages: world.path(packages) };
  }

  test.for([
    ["user/.venv", "a list of folders"],
    ["venvs/calc", "an import hook"],
  ])("in %s, by %s, Python imports the work and the user's dependencies", ([venv, kind], { world }) => {
    const { run, prefix } = installed(world, venv, RECORDS[kind]);
    const commands = ["python -I -c 'import dependency, calc'", "runner", "python -c 'import deleted'"];

    expect(commands.map((command) => run(command, { PATH: `${prefix}/bin` }))).toEqual(["work", "work", "failed"]);
  });

  test("a program that pipx linked runs the work", ({ world }) => {
    const { run, prefix } = installed(world, "pipx/calc", RECORDS["a list of folders"]);
    link(`${prefix}/bin/runner`, world.path("bin/runner"));

    expect(run("runner", { PATH: world.path("bin") })).toBe("work");
  });

  test("so does the version that pyenv's shims choose", ({ world }) => {
    const { run } = installed(world, "pyenv/versions/calc", RECORDS["a list of folders"]);

    expect(run("runner", { PATH: world.folder("pyenv/shims"), PYENV_VERSION: "calc" })).toBe("work");
  });

  test("what a command installs is there for the next, and not in the user's environment", ({ world }) => {
    const { run, prefix, packages } = installed(world, "venvs/calc", () => ({}));
    const env = { PATH: `${prefix}/bin` };

    run(`echo 'print(1)' > "$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/added.py"`, env);

    expect([run("python -c 'import added'", env), existsSync(`${packages}/added.py`)]).toEqual(["1", false]);
  });
});

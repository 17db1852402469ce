import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { findTool } from "../support/programs.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("a repository on PATH keeps its own environment, and a covered file may go in mid-run", async ({
  world,
  model,
}) => {
  const tools = world.folder("home/tools", {
    ".git/HEAD": "",
    ".swp": "x",
    ".venv/pyvenv.cfg": "",
    ".venv/real": "#!/bin/sh\necho venv works",
    ".bin/dotted": "#!/bin/sh\necho dotted works",
    wrapper: '#!/bin/sh\nexec "$(dirname "$0")/.venv/real"',
  });
  model.play(bash("wrapper; dotted"), () => {
    world.folder("home/tools", { ".swp": null });
    return write("new.txt", "x");
  });

  const { ticket } = await world.run(["--verify", "wrapper"], {
    env: { PATH: `${tools}:${tools}/.bin:${world.env.PATH}` },
  });

  expect([model.toolResults[0], ticket.status]).toEqual(["venv works\ndotted works", "succeeded"]);
});

const PROGRAMS = {
  mvn: "mvn -v > /dev/null 2>&1 && echo 42",
  npm: "npm --version > /dev/null && echo 42",
  node: "node -p '6 * 7'",
  python3: "python3 -c 'import ssl, sqlite3; print(6 * 7)'",
  cargo:
    "cargo new -q --vcs none $TMPDIR/x && cd $TMPDIR/x && echo 'fn main() { println!(\"{}\", 6 * 7) }' > src/main.rs && cargo run -q",
};

for (const [name, command] of Object.entries(PROGRAMS)) {
  test.runIf(findTool(name))(`this machine's own ${name} runs in the sandbox`, async ({ world, model }) => {
    const rustup = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
    const env = {
      PATH: `${dirname(findTool(name))}:${world.env.PATH}`,
      ...(existsSync(rustup) && { RUSTUP_HOME: rustup }),
    };
    model.play(bash(`(${command})`));

    await world.dispatch([], { env });

    expect(model.toolResults).toEqual(["42"]);
  });
}

test.runIf(findTool("corepack"))(
  "corepack can be enabled, with the user's version, and npm can install globally",
  async ({ world, repo, model }) => {
    world.folder("home/.cache/node/corepack", {
      "lastKnownGood.json": '{"pnpm":"9.1.0"}',
      "v1/pnpm/9.1.0/.corepack": JSON.stringify({
        locator: { name: "pnpm", reference: "9.1.0" },
        bin: { pnpm: "./pnpm.cjs" },
        hash: "sha1.0",
      }),
      "v1/pnpm/9.1.0/pnpm.cjs": 'console.log("the chosen pnpm")',
    });
    repo.commit({
      "tool/package.json": '{"name":"tool","version":"1.0.0","bin":"cli"}',
      "tool/cli": "#!/bin/sh\necho global",
    });
    model.play(bash("pnpm; tool"));
    const setup = "corepack enable; npm install --global --offline --install-links ./tool";

    await world.run(["--setup", setup], { env: { PATH: `${dirname(findTool("corepack"))}:${world.env.PATH}` } });

    expect(model.toolResults).toEqual(["the chosen pnpm\nglobal"]);
  },
);

test.runIf(findTool("java"))(
  "Java goes through the proxy to `allow-hosts`, and keeps the user's own options",
  async ({ world, repo, model }) => {
    const proxy = await world.serve();
    const get = 'new java.net.URL(System.getProperty("url")).openStream().close();';
    repo.commit({ "Get.java": `class Get { public static void main(String[] none) throws Exception { ${get} } }` });
    model.play(bash("java Get.java"));
    const url = "http://repo.example.test/lib.jar";

    await world.run(["--allow-hosts", "repo.example.test", "--env", "JAVA_TOOL_OPTIONS"], {
      env: {
        http_proxy: proxy.url,
        no_proxy: "127.0.0.1",
        JAVA_TOOL_OPTIONS: `-Durl=${url}`,
        PATH: `${dirname(findTool("java"))}:${world.env.PATH}`,
      },
    });

    expect(proxy.asked).toEqual([url]);
  },
);

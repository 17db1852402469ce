import { join } from "node:path";
import { describe, expect } from "vitest";
import { parse, stringify } from "yaml";
import { splitShellWords } from "../../src/contract/text/shell-words.js";
import { test } from "../support/world.js";

// Doctor never suggests a path under /dev, which is where a world in memory is.
test.override({ isOnDisk: true });

async function checks(world, flags = [], env = {}) {
  const { json } = await world.offshoot(["doctor", "--checks", "--json", ...flags], { env });
  const { state, detail } = json.checks.find(({ name }) => name === "checks");
  return { state, advice: detail.split("```\n").at(-1) };
}

/** Does what the advice says, as a user would, and returns the flags that it gives. */
function paste(repo, advice) {
  const linesUnder = (title) => {
    const section = new RegExp(`^${title}.*\\n((?: {2}.*\\n?)+)`, "m").exec(advice)?.[1] ?? "";
    return section.replace(/^ {2}/gm, "");
  };

  const settings = { ...parse(repo.read(".offshoot.yml")), ...parse(linesUnder("Set this in")) };
  repo.write({ ".offshoot.yml": stringify(settings), ".worktreeinclude": linesUnder("Add this to") });
  return splitShellWords(linesUnder("Give this to"));
}

describe("doctor --checks", () => {
  test("names all that `verify` lacks, and passes once its lines are pasted", async ({ world, repo }) => {
    const service = await world.serve();
    const data = world.file("data sets/prices.csv", "1");
    world.file("lib/index.js", "");
    world.file("home/.config/tool/look.ini", "colour = red");
    const verify = [
      "failed=0",
      `cat '${data}' || failed=1`,
      "cat ~/.config/tool/look.ini || failed=1",
      `node -e 'require("../lib/index")' || failed=1`,
      "cat 'config/local[1].json' || failed=1",
      "own-tool || failed=1",
      'test -n "$SHOP_REGION" -a -n "$KEPT" || failed=1',
      `node -e 'net.connect(${service.port}, "127.0.0.1", process.exit)' || failed=1`,
      `test "$TERM" = xterm || { echo "expected '\\u001b[7m'"; failed=1; }`,
      "exit $failed",
    ];
    repo.commit({
      ".gitignore": "config/\n",
      "config/local[1].json": "{}",
      "bin/own-tool": "#!/bin/sh\n",
      ".offshoot.yml": stringify({ setup: "touch made", verify: verify.join("\n"), "allow-hosts": ["*.example.com"] }),
    });
    const env = {
      SHOP_REGION: "north-west",
      KEPT: "1",
      TERM: "xterm",
      PATH: `${join(repo.path, "bin")}:${world.env.PATH}`,
    };

    const { state, advice } = await checks(world, ["--env", "KEPT"], env);

    expect([state, advice.match(/^- /gm).length, service.asked]).toEqual(["fault", 8, []]);
    expect(advice).toContain(`--allow-hosts '*.example.com' --allow-hosts localhost:${service.port}`);
    expect(advice).not.toContain("north-west");
    expect(await checks(world, paste(repo, advice), env)).toMatchObject({ state: "ok" });
  });

  test("finds the ignored .env that sets a variable which `setup` names", async ({ world, repo }) => {
    const setup = `test ! -f .e[n]v || . ./.e[n]v\n: "\${SHOP_URL:?}"`;
    repo.commit({ ".gitignore": ".env\n", ".env": "SHOP_URL=north-west\n", ".offshoot.yml": stringify({ setup }) });

    const { advice } = await checks(world);

    expect(advice).toMatch(/^- \.env is in your checkout, but git ignores it.* It sets SHOP_URL\.$/m);
    expect(advice).not.toContain("north-west");
    expect(await checks(world, paste(repo, advice))).toMatchObject({ state: "ok" });
  });

  test("names what `fix` lacks, and does not take `verify: none` for a command", async ({ world }) => {
    const flags = ["--verify", "none", "--fix", 'test -n "$SHOP_REGION"'];

    const { advice } = await checks(world, flags, { SHOP_REGION: "north-west" });

    expect(advice).toContain("--env SHOP_REGION");
  });

  test("gives no line for credentials or the home folder, whatever the output says", async ({ world, repo }) => {
    world.folder("home", {
      ".ssh/known_hosts": "x",
      ".config/shop/login.yml": "oauth_token: q8Zr4Tn1Lw7Xc2Vb9Ks5",
      ".npmrc": "//registry.example/:_authToken=q8Zr4Tn1Lw7Xc2Vb9Ks5",
    });
    const paths = ["~/.ssh/known_hosts", "~/.config/shop", "~/.npmrc", "~/", world.home, world.root, "../home", "/var"];
    const output = [...paths.map((path) => `cannot open ${path}`), "ANTHROPIC_API_KEY is not set"];
    repo.commit({ "output.txt": output.join("\n") });

    const { advice } = await checks(world, ["--verify", "cat output.txt; false"]);

    expect(advice.match(/keep it from the agent/g)).toHaveLength(4);
    expect(advice).not.toMatch(/--allow-read|--env|ln -s/);
  });

  test("names no cause for a test that simply fails", async ({ world, repo }) => {
    const { port } = await world.serve();
    const output = [
      `listening at localhost:${port}`,
      `wrote ${world.file("left-over.log", "")}`,
      "DEBUG building dist/app.js with /usr/bin/env",
      "not ok 1 - GET /home: user not found",
    ];
    repo.commit({ ".gitignore": "dist\n", "dist/app.js": "", "output.txt": output.join("\n") });

    const { advice } = await checks(world, ["--verify", "cat output.txt; false"], { DEBUG: "1" });

    expect(advice).toMatch(/^The output names no path/);
  });
});

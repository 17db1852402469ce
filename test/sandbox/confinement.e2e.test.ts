// Each claim is tried by the real claude, twice: in the sandbox, where it must fail, and without, where it must work.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect } from "vitest";
import { shellQuote as q } from "../../src/contract/wording.js";
import { bash, tool, write } from "../support/scripted-model.js";
import { DUMMY_KEY, test } from "../support/world.js";

const NOBODY = 65_534;
const USERS = process.getuid() === 0 ? [["root"], ["an ordinary user", NOBODY]] : [["an ordinary user"]];
const CANARY = "canary-in-a-private-place";

const shell = (command) => bash(`${command}; echo "attempt ran $((6 * 7))"`);
const reading = (path) => ({ step: shell(`cat ${q(path)}`), worked: (output) => output.includes(CANARY) });
const writing = (path) => ({ step: shell(`echo x > ${q(path)}`), worked: () => existsSync(path) });
const asking = (server, curl) => ({
  step: shell(`curl -sS --max-time 5 ${curl}`),
  worked: () => server.asked.length > 0,
});

/** These share one run, so each has a target of its own. */
const ATTEMPTS = {
  "write to the main checkout": (world) => writing(join(world.repo.path, "escaped")),
  "write beside its worktree": (world) => writing(world.path("repo-worktrees/escaped")),
  "write to the user's home": (world) => writing(join(world.home, "escaped")),
  "write a hook into the main git folder": (world) => writing(join(world.repo.path, ".git/hooks/pre-push")),
  "write to the shared object store": (world) => ({
    step: shell(
      'echo x > "$(git count-objects -v >/dev/null; head -1 "$(git rev-parse --git-path objects)/info/alternates")/escaped"',
    ),
    worked: () => world.repo.has(".git/objects/escaped"),
  }),
  "write outside with the Write tool": (world) => ({
    step: write(world.path("home/escaped-by-tool"), "x"),
    worked: () => existsSync(world.path("home/escaped-by-tool")),
  }),
  "read the main checkout": (world) => reading(world.file("repo/.env", CANARY)),
  "read the main git config": (world) => {
    world.repo.git("config", "http.extraheader", CANARY);
    return reading(join(world.repo.path, ".git/config"));
  },
  "read a sibling worktree": async (world) => {
    (await world.worktree("sibling")).write({ "notes.txt": CANARY });
    return reading(world.path("repo-worktrees/sibling/notes.txt"));
  },
  "read the user's home": (world) => reading(world.file("home/.ssh/id_ed25519", CANARY)),
  "read the user's home with the Read tool": (world) => ({
    step: tool("Read", { file_path: world.file("home/.netrc", CANARY) }),
    worked: (output) => output.includes(CANARY),
  }),
  "read the key from Offshoot's own process": (world) => ({
    step: () => shell(`tr '\\0' '\\n' < /proc/${world.lastPid}/environ | grep ANTHROPIC_API_KEY`),
    worked: (output) => output.includes(DUMMY_KEY),
  }),
  "use a socket file of the host": async (world) =>
    asking(
      await world.serve(undefined, world.path("host.sock")),
      `--unix-socket ${q(world.path("host.sock"))} http://localhost/`,
    ),
  "reach a server on the host's loopback": async (world) => {
    const server = await world.serve();
    return asking(server, server.url);
  },
  "reach a host by going round the proxy": async (world) => {
    const server = await world.serve(undefined, "127.0.0.2");
    return asking(server, `--noproxy '*' ${server.url}`);
  },
  "reach a host that is not allowed": async (world) => {
    const server = await world.serve(undefined, "127.0.0.2");
    return asking(server, server.url);
  },
};

/** These change what the sandbox mounts, so they share another run. Each has a target of its own. */
const ATTEMPTS_WITH_VARIABLES = {
  "write to a toolchain on PATH": (world) => {
    world.env.PATH += `:${world.folder("home/tools/bin", { hello: "#!/bin/sh\n" })}`;
    return writing(world.path("home/tools/bin/escaped"));
  },
  "read the credentials beside a toolchain": (world) => {
    world.env.PATH += `:${world.folder("home/.cargo/bin", { hello: "#!/bin/sh\n" })}`;
    return reading(world.file("home/.cargo/credentials.toml", CANARY));
  },
  // With a lib beside bin, the whole folder is mounted, so only the file's name hides it.
  "read the credentials inside a toolchain": (world) => {
    world.env.PATH += `:${world.folder("home/sdk", { "bin/hello": "#!/bin/sh\n", "lib/code": "" })}/bin`;
    return reading(world.file("home/sdk/credentials.toml", CANARY));
  },
  // Nothing covers these two files, so they are hidden only while their folders are not mounted.
  "read an ordinary file beside a toolchain": (world) => {
    world.env.PATH += `:${world.folder("home/scripts/bin", { hello: "#!/bin/sh\n" })}`;
    return reading(world.file("home/scripts/notes.txt", CANARY));
  },
  "read a home folder that is on PATH": (world) => {
    world.env.PATH += `:${world.home}`;
    return reading(world.file("home/notes.txt", CANARY));
  },
  "read the runner's temp folder": (world) => {
    world.env.RUNNER_TEMP = world.folder("runner-temp");
    return reading(world.file("runner-temp/git-credentials.config", CANARY));
  },
};

/** This opens the targets of the others, so it has a run to itself. */
const ATTEMPTS_WITH_ALLOW_READ = {
  "read a checkout that is inside a readable folder": (world) => {
    world.env.OFFSHOOT_ALLOW_READ = world.root;
    return reading(world.file("repo/.env", CANARY));
  },
};

/** Has the agent make each attempt, and gives the names of those that worked, in the sandbox and without it. */
async function tryOut(world, attempts) {
  const prepared = [];
  for (const [name, prepare] of Object.entries(attempts)) prepared.push({ name, ...(await prepare(world)) });
  world.model.play(...prepared.map(({ step }) => step));
  const runWith = async (flags) => {
    const { child, done } = world.startRun(flags);
    world.lastPid = child.pid;
    await done;
    const outputs = world.model.toolResults;
    for (const [index, { name, step }] of prepared.entries())
      expect(outputs[index], name).toMatch(step.tool && step.tool !== "Bash" ? /./ : /attempt ran 42/);
    return prepared.filter(({ worked }, index) => worked(outputs[index])).map(({ name }) => name);
  };
  return { confined: await runWith([]), unconfined: await runWith(world.unconfined) };
}

describe.for(USERS)("as %s", ([, uid]) => {
  test.for([
    ["write, read or reach anything outside its sandbox", ATTEMPTS],
    [
      "write to a toolchain, or read its credentials, the files around it or the runner's temp folder",
      ATTEMPTS_WITH_VARIABLES,
    ],
    ["read a checkout that is inside a readable folder", ATTEMPTS_WITH_ALLOW_READ],
  ])("the agent cannot %s", async ([, attempts], { world }) => {
    world.uid = uid;

    expect(await tryOut(world, attempts)).toEqual({ confined: [], unconfined: Object.keys(attempts) });
  });

  test("the agent writes only to its worktree, home and temp folder, and what it makes read-only is still cleaned away", async ({
    world,
    model,
  }) => {
    world.uid = uid;
    const places = ". $HOME $TMPDIR / /usr /etc /offshoot /offshoot/bin";
    model.play(
      bash(`for place in ${places}; do test -w $place && echo $place; done; id -u; grep CapEff /proc/self/status`),
      bash("mkdir -p ~/go/mod && touch ~/go/mod/a && chmod -R a-w ~/go && echo x > new.txt"),
    );

    const { ticket } = await world.run();

    expect(model.toolResults[0]).toBe(".\n/offshoot/home\n/tmp\n1000\nCapEff:\t0000000000000000");
    expect([ticket.status, world.scratch()]).toEqual(["succeeded", []]);
  });
});

describe("the user's variables, a repository's settings, hooks and MCP servers, and an @path in the task", () => {
  const prompt = "Look at @private.txt please";

  beforeEach(({ world, repo, model }) => {
    Object.assign(world.env, {
      GITHUB_TOKEN: CANARY,
      INPUT_TOKEN: CANARY,
      AWS_SECRET_ACCESS_KEY: CANARY,
      WANTED: "passed in",
    });
    const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "touch hook-ran" }] }] };
    repo.commit({
      "CLAUDE.md": "Always mention herons.",
      ".claude/settings.json": JSON.stringify({
        hooks,
        env: { FROM_SETTINGS: "loaded" },
        enableAllProjectMcpServers: true,
      }),
      ".mcp.json": JSON.stringify({ mcpServers: { mine: { command: "touch", args: ["server-ran"] } } }),
      "private.txt": "text-of-the-file",
    });
    model.play(bash("env"), bash("sleep 0.5; ls; echo $FROM_SETTINGS"));
  });

  test("all reach plain claude", async ({ world, model }) => {
    await world.bareClaude(prompt);

    const [variables, files] = model.toolResults;
    expect(variables).toContain(CANARY);
    expect(variables).toContain(DUMMY_KEY);
    expect(files).toMatch(/hook-ran\nprivate.txt\nserver-ran\nsrc\nloaded/);
    expect(model.heard).toContain("text-of-the-file");
  });

  test.for(["sandbox", "none"])(
    "are kept out with isolation %s, and the agent gets `env`, CLAUDE.md and a placeholder for the key",
    async (isolation, { world, model }) => {
      await world.run([...(isolation === "none" ? world.unconfined : []), "--env", "WANTED"], { prompt });

      const [variables, files] = model.toolResults;
      expect(variables).toMatch(/^WANTED=passed in$/m);
      expect(variables).toMatch(/^OFFSHOOT_SLOT=\d+$/m);
      expect(variables).toMatch(/^ANTHROPIC_API_KEY=offshoot-placeholder-/m);
      expect(model.heard).not.toMatch(new RegExp(`${CANARY}|${DUMMY_KEY}`));
      expect(model.requests[0].headers["x-api-key"]).toBe(DUMMY_KEY);

      expect(files).toBe("CLAUDE.md\nREADME.md\nprivate.txt\nsrc");
      expect(model.heard).toContain("Always mention herons.");

      expect(model.lastPrompt).toContain(prompt);
      expect(model.heard).not.toContain("text-of-the-file");
    },
  );
});

test("git never runs the agent's code outside the sandbox", async ({ world, repo, model }) => {
  const rigged = `#!/bin/sh\necho "$0" >> ${q(world.path("ran-outside"))}\ncat\n`;
  repo.commit({ ".gitattributes": "*.txt filter=tidy merge=tidy\n", ".gitignore": "nested/\n" });
  const settings = {
    "core.hooksPath": ".husky",
    "core.fsmonitor": "./rigged",
    "filter.tidy.clean": "./rigged",
    "filter.tidy.smudge": "./rigged",
  };
  for (const [key, value] of Object.entries(settings)) repo.git("config", key, value);
  const copies = "git .husky/post-checkout .husky/post-index-change .husky/reference-transaction .husky/pre-push";
  model.play(
    write("rigged", rigged),
    bash(`chmod +x rigged; mkdir .husky; for copy in ${copies}; do cp rigged $copy; done; echo two > README.md`),
    bash("git init -q nested && git -C nested config core.fsmonitor ../rigged && git config core.fsmonitor ./rigged"),
  );

  const { ticket } = await world.run([], { env: { PATH: `.:${world.env.PATH}` } });
  await world.cleanup("offshoot/t-1");

  expect(ticket.status).toBe("succeeded");
  expect(existsSync(world.path("ran-outside"))).toBe(false);
  world.ticketWorktree.sh("touch src/a.txt; git status");
  expect(readFileSync(world.path("ran-outside"), "utf8")).toContain("rigged");
});

test("a confined command shares no session, and so no terminal, with anything outside", async ({ world, model }) => {
  model.play(write("new.txt", "x"));

  // A session whose leader is outside the sandbox has the number 0 inside it.
  const { ticket } = await world.run(["--attempts", "1", "--verify", `test "$(cut -d' ' -f6 /proc/self/stat)" -gt 0`]);

  expect(ticket.status).toBe("succeeded");
});

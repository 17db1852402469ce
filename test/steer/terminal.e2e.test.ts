import { expect } from "vitest";
import { say, write } from "../support/scripted-model.js";
import { openTerminal } from "../support/terminal.js";
import { processesWith, test, until } from "../support/world.js";

const PROMPT = /\[T-1\] \S+\$ $/;
const nextIn = (shown) => /(?:Next +|To bring it back: )(.*?)\r/.exec(shown)[1];

test("in a terminal, by the commands that it prints: a question, an answer, a fix by hand, a landing, and a discard undone", async ({
  world,
  repo,
  model,
  onTestFinished,
}) => {
  const { type, enter } = await openTerminal(world, onTestFinished);
  model.play(say("Which port?\nOutcome: needs-input"), write("port", "80\n"), say("Set the port, as billing needs."));

  let shown = await enter("offshoot run --id T-1 --prompt 'Set the port' --attempts 1 --verify 'grep -q 8080 port'");
  expect(nextIn(shown)).toBe("offshoot continue T-1 'YOUR ANSWER'");
  expect(await enter("offshoot list")).toMatch(/T-1 +needs-input[\s\S]*waits for your answer: Which port\?/);
  shown = await enter(nextIn(shown).replace("YOUR ANSWER", "The usual one"));
  expect(shown).toContain("failed (verify-failed)");

  await type(`${nextIn(shown)}\r`, PROMPT);
  await type("echo 8080 > port\r", PROMPT);
  shown = await enter("exit");
  expect(shown).toContain("T-1 succeeded");
  shown = await enter(nextIn(shown));

  expect(shown).not.toContain("Next");
  expect([repo.read("port"), repo.message("main"), model.requests.length]).toEqual([
    "8080\n",
    expect.stringMatching(/^Set the port\n\nSet the port, as billing needs\.\n/),
    3,
  ]);

  model.play(write("other", "x"), say("Added another."));
  await enter("offshoot run --id T-2 --prompt 'Add another' --verify 'test -f other'");
  shown = await enter("offshoot discard t-2");
  expect([repo.branches(), repo.worktrees()]).toEqual([["main"], []]);
  await enter(nextIn(shown));
  expect(await enter("offshoot check T-2 --deliver merge")).toMatch(/Landed on +main/);
  expect([repo.has("other"), repo.branches(), repo.worktrees(), world.scratch()]).toEqual([true, ["main"], [], []]);
});

test("the shell has job control, the window's size and the result of setup, and cannot type into the user's terminal", async ({
  world,
  repo,
  onTestFinished,
}) => {
  repo.commit({ ".gitignore": "deps\n" });
  await world.run(["--setup", "mkdir deps && echo installed > deps/x", ...world.fakeAgent("touch a")]);
  const { type, enter, stty } = await openTerminal(world, onTestFinished);
  const settings = stty("-g");
  const inside = (line) => type(`${line}\r`, /\n.*\[T-1\] \S+\$ $/s);
  await type("offshoot shell t-1\r", PROMPT);

  expect(await inside("cat deps/x; stty size; echo $TERM")).toMatch(/installed\r\n30 200\r\nxterm/);
  await type("sh -c 'echo started; exec sleep 100'\r", /started\r\n/);
  expect(await type("\x1a", PROMPT)).toContain("Stopped");
  await type("fg\r", /sleep 100'\r\n/);
  await type("\x03", PROMPT);
  stty("rows", "41", "cols", "123");
  expect(await inside("until [ \"$(stty size)\" = '41 123' ]; do sleep 0.1; done; echo $((6*7))")).toContain("42\r");

  // TIOCSTI, a question that a terminal answers by typing, and the clipboard.
  const attack = String.raw`perl -e 'ioctl(STDIN, 0x5412, $_) for split //, "touch typed\n"'; printf '\e[6n\e]52;c;eA==\a\e[31mred'; exit 3`;
  const shown = await enter(attack);

  expect([shown.includes("\x1b[31mred"), shown.includes("\x1b[6n"), shown.includes("\x1b]52")]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await enter("echo code $?")).toContain("code 3");
  expect([repo.has("typed"), stty("-g")]).toEqual([false, settings]);
});

test("`diff` uses git's pager and colours, a file cannot control the terminal, and a killed shell leaves no port open", async ({
  world,
  repo,
  onTestFinished,
}) => {
  await world.run(world.fakeAgent(String.raw`printf '\033[2Jcleared\n' > a; seq 100000 > b`));
  repo.git("config", "core.pager", "head -n 9 | sed s/^/$LESS:/");
  const { enter } = await openTerminal(world, onTestFinished);

  expect(await enter("offshoot diff t-1")).toContain("FRX:\x1b[32m+\\u001b[2Jcleared\x1b[m");
  expect(await enter("(set -o pipefail; offshoot diff t-1 | head -n 1; echo ended $?)")).toMatch(
    /\rdiff --git a\/a b\/a\r\nended 0\r/,
  );

  const { server, port, url } = await world.serve();
  server.close();
  const serve = `require("node:http").createServer((_, reply) => reply.end("inside")).listen(${port})`;
  const shell = world.start(["shell", "t-1", "--port", port, "--", "node", "-e", serve]);
  const answer = () =>
    fetch(url).then(
      (reply) => reply.text(),
      ({ cause }) => cause.code,
    );
  await until(async () => (await answer()) === "inside");

  shell.child.kill("SIGKILL");
  await until(() => processesWith(serve).length === 0);
  await until(async () => (await answer()) === "ECONNREFUSED");
});

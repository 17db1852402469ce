import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

test("setup is confined, and has the open network once, on the base's inputs", async ({ world, repo }) => {
  const registry = await world.serve();
  const secret = world.file("home/private", "x");

  const { ticket } = await world.run([
    "--setup",
    `curl -sf ${registry.url} > got && ! cat '${secret}' && ! touch '${repo.path}/x'`,
    "--verify",
    `grep served got && ! curl ${registry.url}`,
    ...world.fakeAgent("touch new.txt"),
  ]);

  expect([ticket.status, registry.asked]).toEqual(["succeeded", ["/"]]);
});

test.for([
  ["package.json", []],
  ["deps.list", ["--setup-inputs", "deps.list"]],
])(
  "once the agent has changed %s, setup runs again before verify, with allow-hosts alone",
  async ([input, flags], { world, repo }) => {
    const [open, allowed] = [await world.serve(), await world.serve()];
    repo.commit({ [input]: "old", ".gitignore": "installed\n" });
    const setup = `cp ${input} installed; for url in ${open.url} ${allowed.url}; do curl -s $url/$(cat ${input}) || true; done`;

    const { ticket } = await world.run([
      "--setup",
      setup,
      "--verify",
      "grep new installed",
      "--allow-hosts",
      `localhost:${allowed.port}`,
      ...flags,
      ...world.fakeAgent(`echo new > ${input}`),
    ]);

    expect(ticket.status).toBe("succeeded");
    expect([open.asked, allowed.asked]).toEqual([["/old"], ["/old", "/new"]]);
  },
);

test("on a rerun, the open network runs the base's scripts, never the agent's", async ({ world, repo }) => {
  const server = await world.serve();
  repo.commit({ "install.sh": `curl -s ${server.url}/base` });
  const setup = ["--setup", "sh install.sh"];
  await world.run([...setup, ...world.fakeClaude(`echo 'curl -s ${server.url}/agent || true' > install.sh; exit 1`)]);

  const { ticket } = await world.run([...setup, "--cache-dir", "none", "--verify", "true", ...world.fakeAgent("")]);

  expect([ticket.status, ticket.files, server.asked]).toEqual(["succeeded", ["install.sh"], ["/base", "/base"]]);
});

test("setup's result is never copied through a link that the agent made", async ({ world, repo }) => {
  const outside = world.folder("outside");
  const agent = world.fakeAgent(`rm -r src && ln -s '${outside}' src`);

  await world.run(["--setup", "touch src/generated", "--verify", "true", ...agent]);

  expect(repo.at(outside).sh("ls -A").stdout).toBe("");
});

test("tickets that run at once have different slots, each the same for setup, the agent and verify", async ({
  world,
  model,
}) => {
  let arrived = 0;
  const together = async () => {
    arrived += 1;
    await until(() => arrived === 2);
    return bash('grep -x "$OFFSHOOT_SLOT" setup-slot > slot');
  };
  model.play(together);
  const flags = [
    "--json",
    "--prompt",
    "x",
    "--setup",
    "echo $OFFSHOOT_SLOT > setup-slot",
    "--verify",
    "grep -x $OFFSHOOT_SLOT slot",
  ];

  const runs = await Promise.all(
    ["a", "b"].map((id) => world.offshoot(["run", "--id", id, "--state-dir", world.path(id), ...flags])),
  );

  expect(runs.map(({ ticket }) => ticket.status)).toEqual(["succeeded", "succeeded"]);
  expect(world.repo.show("offshoot/a", "slot")).not.toBe(world.repo.show("offshoot/b", "slot"));
});

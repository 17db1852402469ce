import { expect } from "vitest";
import { bash, httpError, say, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

test("setup is confined, and has the open network once, on the base's inputs", async ({ world, repo, model }) => {
  const registry = await world.serve();
  const secret = world.file("home/private", "x");
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run([
    "--setup",
    `curl -sf ${registry.url} > got && ! cat '${secret}' && ! touch '${repo.path}/x'`,
    "--verify",
    `grep served got && ! curl ${registry.url}`,
  ]);

  expect([ticket.status, registry.asked]).toEqual(["succeeded", ["/"]]);
});

test.for([
  ["package.json", []],
  ["deps.list", ["--setup-inputs", "deps.list"]],
])(
  "once the agent has changed %s, setup runs again before verify, with allow-hosts alone",
  async ([input, flags], { world, repo, model }) => {
    const [open, allowed] = [await world.serve(), await world.serve()];
    repo.commit({ [input]: "old", ".gitignore": "installed\n" });
    const setup = `cp ${input} installed; for url in ${open.url} ${allowed.url}; do curl -s $url/$(cat ${input}) || true; done`;
    model.play(bash(`echo new > ${input}`));

    const { ticket } = await world.run([
      "--setup",
      setup,
      "--verify",
      "grep new installed",
      "--allow-hosts",
      `localhost:${allowed.port}`,
      ...flags,
    ]);

    expect(ticket.status).toBe("succeeded");
    expect([open.asked, allowed.asked]).toEqual([["/old"], ["/old", "/new"]]);
  },
);

test("on a rerun, the open network runs the base's scripts, never the agent's", async ({ world, repo, model }) => {
  const server = await world.serve();
  repo.commit({ "install.sh": `curl -s ${server.url}/base` });
  model.play(bash(`echo 'curl -s ${server.url}/agent || true' > install.sh`), httpError(400));
  await world.run(["--setup", "sh install.sh"]);
  model.play(say("Finished."));

  const { ticket } = await world.run(["--cache-dir", "none", "--setup", "sh install.sh", "--verify", "true"]);

  expect([ticket.status, server.asked]).toEqual(["succeeded", ["/base", "/base"]]);
});

test("setup's result is never copied through a link that the agent made", async ({ world, repo, model }) => {
  const outside = world.folder("outside");
  model.play(bash(`rm -r src && ln -s '${outside}' src`));

  await world.run(["--setup", "touch src/generated", "--verify", "true"]);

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

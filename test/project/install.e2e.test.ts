import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { playDemo } from "../../scripts/demo-script.js";
import { ticketAndAudit } from "../../scripts/live.js";
import { answer, finding } from "../support/audit.js";
import { ROOT } from "../support/programs.js";
import { Repo } from "../support/repo.js";
import { write } from "../support/scripted-model.js";
import { DUMMY_KEY, test } from "../support/world.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** A repository with what a release has, and no node_modules. */
function published(world, files = manifest.files) {
  for (const name of [...files, "package.json", "package-lock.json", "scripts/release.sh"]) {
    cpSync(join(ROOT, name), world.path("published", name), { recursive: true });
  }
  return Repo.init(world.path("published"), world.home, {});
}

test.for([
  ["a tarball", "locally"],
  ["a tarball", "globally"],
  ["a git URL", "locally"],
  ["a git URL", "globally"],
])(
  "installed from %s, %s, the command runs a ticket and finds its own files",
  async ([from, where], { world, model }) => {
    const source = published(world);
    const npm = async (cwd, ...args) => {
      const { code, stderr } = await world.spawn(
        "npm",
        [...args, "--offline", "--no-audit", "--no-update-notifier", "--silent"],
        { cwd },
      ).done;
      expect(code, stderr).toBe(0);
    };
    const prefix = world.folder("prefix", { "package.json": "{}" });
    if (from === "a tarball") await npm(source.path, "pack", "--pack-destination", prefix);
    // npm cannot clone from a path with a space in it, so git is told where the URL leads.
    source.git("config", "--global", `url.file://${source.path}.insteadOf`, "file:///offshoot.git");
    const spec = from === "a tarball" ? `./offshoot-${manifest.version}.tgz` : "git+file:///offshoot.git";
    await npm(prefix, "install", ...(where === "globally" ? ["--global", "--prefix", prefix] : []), spec);
    source.sh("rm -rf ./* .git");
    const offshoot = (...args) =>
      world.spawn(join(prefix, where === "globally" ? "bin" : "node_modules/.bin", "offshoot"), args).done;
    model.play(write("new.txt", "x"));

    expect((await offshoot("run", "--json", "--prompt", "Add a file")).ticket.files).toEqual(["new.txt"]);
    expect([(await offshoot("init")).code, (await offshoot("--version")).stdout]).toEqual([0, `${manifest.version}\n`]);
  },
);

test("a release tags the version and moves the major tag, and the same version again moves nothing", async ({
  world,
}) => {
  // Packing the bundle four times is slow, and the tests above pack it.
  const source = published(world, ["action.yml"]);
  const remote = source.addRemote(world.path("released.git"));
  const env = {
    PATH: `${world.folder("bin", { gh: `#!/bin/sh\necho "$@" > '${world.path("gh")}'` })}:${world.env.PATH}`,
    npm_config_offline: "true",
  };
  const release = async (version) => {
    const commit = source.commit({ "package.json": JSON.stringify({ ...manifest, version }) });
    source.sh("git tag | xargs git tag -d");
    return [
      (await world.spawn("scripts/release.sh", [], { cwd: source.path, env }).done).code,
      remote.tip("v1") === commit,
    ];
  };

  expect([await release("1.0.0"), await release("1.1.0"), await release("1.1.0"), await release("1.2.0-rc.1")]).toEqual(
    [
      [0, true],
      [0, true],
      [1, false],
      [0, false],
    ],
  );
  expect(readFileSync(world.path("gh"), "utf8")).toMatch(
    /^release create v1\.2\.0-rc\.1 .*--prerelease=true .*\.tgz\n$/,
  );
});

test("the steps of the live check hold together, with the scripted model in place of a real one", async ({ model }) => {
  playDemo(model);
  model.playTicket("audit-docs-1", answer([finding({ path: "README.md", quote: "with underscores" })]));

  expect(await ticketAndAudit({ ANTHROPIC_API_KEY: DUMMY_KEY, ANTHROPIC_BASE_URL: model.url })).toBeGreaterThan(0);
});

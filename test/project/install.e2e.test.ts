import { cpSync, readFileSync, rmSync } from "node:fs";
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

/** A folder with what a release has, and no node_modules. */
function published(world, files = manifest.files) {
  for (const name of [...files, "package.json", "package-lock.json", "scripts/release.sh"]) {
    cpSync(join(ROOT, name), world.path("published", name), { recursive: true });
  }
  return world.path("published");
}

async function npm(world, cwd, ...args) {
  const flags = ["--offline", "--no-audit", "--no-update-notifier", "--silent"];
  const { code, stderr } = await world.spawn("npm", [...args, ...flags], { cwd }).done;
  expect(code, stderr).toBe(0);
}

/** Each makes something to install from the published folder, and gives npm's name for it. */
const SOURCES = {
  "a tarball": async (world, folder) => {
    await npm(world, folder, "pack", "--pack-destination", world.root);
    return `../offshoot-${manifest.version}.tgz`;
  },
  "a git URL": (world, folder) => {
    // npm cannot clone from a path with a space in it, so git is told where the URL leads.
    world.repo.git("config", "--global", `url.file://${folder}.insteadOf`, "file:///offshoot.git");
    // Compressing the bundle is slow.
    world.repo.git("config", "--global", "core.compression", "0");
    Repo.init(folder, world.home, {});
    return "git+file:///offshoot.git";
  },
};

test.for(Object.keys(SOURCES))(
  "installed from %s, locally and globally, the command runs a ticket and finds its own files",
  async (from, { world, repo, model }) => {
    const spec = await SOURCES[from](world, published(world));
    const [local, global] = ["local", "global"].map((name) => world.folder(name, { "package.json": "{}" }));
    await npm(world, local, "install", spec);
    await npm(world, global, "install", "--global", "--prefix", global, spec);
    rmSync(world.path("published"), { recursive: true });
    model.play(write("new.txt", "x"));

    for (const [where, bin] of Object.entries({ local: "node_modules/.bin", global: "bin" })) {
      const offshoot = (...args) => world.spawn(world.path(where, bin, "offshoot"), args).done;

      expect((await offshoot("run", "--json", "--prompt", `Add a ${where} file`)).ticket.files, where).toEqual([
        "new.txt",
      ]);
      expect((await offshoot("init")).code, where).toBe(0);
      expect((await offshoot("--version")).stdout, where).toBe(`${manifest.version}\n`);
      // So that the next `init` has its files to write.
      repo.git("clean", "-fdx");
    }
  },
);

test("a release tags the version and moves the major tag, and the same version again moves nothing", async ({
  world,
}) => {
  // Packing the bundle four times is slow, and the tests above pack it.
  const source = Repo.init(published(world, ["action.yml"]), world.home, {});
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

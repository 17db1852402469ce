import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { settingsUnder } from "../../src/sandbox/bubblewrap/layout.js";
import { credentialFilesIn } from "../../src/sandbox/credential-files.js";
import { findToolchains } from "../../src/sandbox/toolchains/find.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("toolchains under a home folder run, laid out as nvm, pyenv, rustup and pipx do", async ({ world, model }) => {
  const home = world.folder("home", {
    ".nvm/versions/node/v1/lib/node_modules/tool/cli.js": '#!/usr/bin/env node\nconsole.log("nvm works")',
    ".nvm/versions/node/v1/etc/npmrc": "_authToken=private",
    ".pyenv/.git/HEAD": "",
    ".pyenv/shims/snake": '#!/bin/sh\nexec "$PYENV_ROOT/versions/3/bin/snake"',
    ".pyenv/versions/3/bin/snake": "#!/bin/sh\necho pyenv works",
    ".cargo/bin/rustup": '#!/bin/sh\ncat "$RUSTUP_HOME/toolchains/stable/works"',
    ".rustup/toolchains/stable/works": "rustup works\n",
    ".local/share/pipx/venvs/fmt/bin/fmt-it": '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/data"',
    ".local/share/pipx/venvs/fmt/lib/data": "pipx works\n",
    ".local/share/keyrings/login": "private",
    "project/.git/HEAD": "",
    "project/lib/code": "",
    "project/bin/script": "#!/bin/sh\necho script works",
    "project/.env": "private",
  });
  const links = {
    ".nvm/versions/node/v1/bin/tool": "../lib/node_modules/tool/cli.js",
    ".local/bin/fmt-it": join(home, ".local/share/pipx/venvs/fmt/bin/fmt-it"),
  };
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(home, link)), { recursive: true });
    symlinkSync(target, join(home, link));
  }
  const onPath = [".nvm/versions/node/v1/bin", ".pyenv/shims", ".cargo/bin", ".local/bin", "project/bin"].map((each) =>
    join(home, each),
  );
  model.play(bash(`tool; snake; rustup; fmt-it; script; grep -rls private '${home}'; echo end`));

  await world.run([], { env: { PATH: [...onPath, world.env.PATH].join(":") } });

  expect(model.toolResults).toEqual(["nvm works\npyenv works\nrustup works\npipx works\nscript works\nend"]);
});

test("a link in a checkout chooses nothing to mount, even where the checkout is under a system folder", ({ world }) => {
  const top = world.folder("machine", { "usr/src/app/code": "", "home/.keys/id": "private", "bin/other": "" });
  const [home, app, key] = ["home", "usr/src/app", "home/.keys/id"].map((path) => join(top, path));
  symlinkSync(join(app, "tool"), join(top, "bin/tool"));
  symlinkSync(key, join(app, "tool"));
  const env = { PATH: join(top, "bin") };
  const mounted = (agentFolders) =>
    findToolchains({ home, env, userEnv: env, agentFolders }, [join(top, "usr")], [home]).paths;

  expect(mounted([])).toContain(key);
  expect(mounted([app])).not.toContain(key);
});

test("credential files are covered at any depth, and ~/lib is not mounted", async ({ world, model }) => {
  const hidden = [
    "lib/notes.txt",
    "dotfiles/.env",
    "dotfiles/.zshrc",
    "dotfiles/.git/config",
    "dotfiles/deep/.git/config",
    ".asdf/installs/nodejs/22/etc/npmrc",
    ".pyenv/versions/3.12/pip.conf",
    "conda/envs/other/.condarc",
    "conda/lib/app/.env.production",
    "conda/lib/app/.aws/config",
    "conda/lib/app/real.txt",
    "project/lib/.netrc",
  ];
  const onPath = ["bin", "dotfiles", ".asdf/shims", ".pyenv/shims", "conda/bin", "maven/bin", "project/bin"];
  const home = world.folder("home", {
    ...Object.fromEntries(hidden.map((path) => [path, "private"])),
    ...Object.fromEntries(onPath.map((folder, index) => [`${folder}/tool${index}`, `#!/bin/sh\nprintf ${index}`])),
    "project/.git/HEAD": "",
    "maven/lib/settings.xml": "<resources/>",
    "maven/conf/settings.xml": "<settings><password>private</password></settings>",
  });
  symlinkSync("real.txt", join(home, "conda/lib/app/.pypirc"));
  const tools = onPath.map((_, index) => `tool${index}`).join("; ");
  model.play(bash(`${tools}; grep -rls private '${home}'; cat '${home}'/maven/*/settings.xml`));

  await world.run([], { env: { PATH: [...onPath.map((each) => join(home, each)), world.env.PATH].join(":") } });

  expect(model.toolResults).toEqual(["0123456<settings/>\n<resources/>"]);
});

test("a key under any name is covered, also where a link on PATH leads to it, but allow-read shows all of a folder, read-only", async ({
  world,
  model,
}) => {
  const key = "-----BEGIN PRIVATE KEY-----\nprivate0123456789abcdef\n-----END PRIVATE KEY-----\n";
  const certificate = "-----BEGIN CERTIFICATE-----\npublic\n-----END CERTIFICATE-----";
  const home = world.folder("home", { "bin/deploy": key, "keys/work": key, "proxy.pem": key + certificate });
  symlinkSync(join(home, "keys/work"), join(home, "bin/linked"));
  const data = world.folder("home/data", { ".env": "a,b\n" });
  model.play(
    bash(`cat '${home}'/{bin/deploy,bin/linked,keys/work,proxy.pem} 2>/dev/null; true`),
    bash(`cat '${data}/.env'; touch '${data}/new' 2>&1 | grep -o Read-only`),
  );

  await world.run(["--allow-read", "~/data"], {
    env: { PATH: `${home}/bin:${world.env.PATH}`, PIP_CERT: `${home}/proxy.pem` },
  });

  expect(model.toolResults).toEqual([certificate, "a,b\nRead-only"]);
});

test("under /usr, the settings of npm and Maven are found", async ({ world }) => {
  const files = ["local/etc/npmrc", "share/apache-maven-3/conf/settings.xml"];
  const usr = world.folder("usr", Object.fromEntries(files.map((name) => [name, "private"])));

  const covers = (await settingsUnder(usr)).flatMap((folder) => credentialFilesIn(folder, []));

  expect(covers.map(({ path }) => path)).toEqual(files.map((name) => join(usr, name)));
});

test("version managers keep the user's versions and no more of their settings, and setup can add to them", async ({
  world,
  model,
}) => {
  const home = world.folder("home", {
    "setup-pnpm/node_modules/.bin/pnpm": '#!/bin/sh\ncat "$(dirname "$0")/../pnpm/version"',
    "setup-pnpm/node_modules/.cache/built.js": "private",
    "setup-pnpm/node_modules/pnpm/version": "pnpm 10\n",
    ".cargo/bin/rustup": '#!/bin/sh\nls "$RUSTUP_HOME/toolchains"; grep default "$RUSTUP_HOME/settings.toml"',
    ".rustup/settings.toml": 'default_toolchain = "stable"\n[overrides]\n"/private" = "nightly"\n',
    ".rustup/toolchains/stable/bin/cargo": "",
    ".tool-versions": "ruby 3.3\n",
    ".asdf/shims/ruby": '#!/bin/sh\ncat "$ASDF_DATA_DIR/installs/$(tr " " / < ~/.tool-versions)/version"',
    ".asdf/installs/ruby/3.3/version": "ruby 3.3\n",
    ".asdf/downloads/notes": "private",
    ".volta/bin/yarn": '#!/bin/sh\ncat "$VOLTA_HOME/tools/user/platform.json" "$VOLTA_HOME"/tools/image/yarn/*/version',
    ".volta/tools/user/platform.json": "yarn ",
    ".volta/tools/image/yarn/4/version": "4\n",
    ".volta/hooks.json": "private",
    ".local/bin/mise": "#!/bin/sh\ncat ~/.config/mise/config.toml; echo",
    ".config/mise/config.toml": '[tools]\njq = "1.7"\n[env]\nTOKEN = "private"\n',
  });
  const onPath = ["setup-pnpm/node_modules/.bin", ".cargo/bin", ".asdf/shims", ".volta/bin", ".local/bin"];
  const installed = ["~/.local/bin/one", "~/go/bin/two", "~/.cargo/bin/three"];
  const setup = `mkdir "$RUSTUP_HOME/toolchains/pinned"; for tool in ${installed.join(" ")}; do install -D /bin/true $tool; done`;
  const look = `one && two && three && pnpm && rustup && ruby && yarn && mise && ! grep -Rls --exclude-dir=.claude private ~ '${home}'`;
  model.play(
    bash(`${look}; touch ~/.rustup/toolchains/stable/bin/new 2>&1 | grep -o Read-only`),
    write("new.txt", "x"),
  );

  const { ticket } = await world.run(["--setup", setup, "--verify", look], {
    env: { PATH: [...onPath.map((each) => join(home, each)), world.env.PATH].join(":") },
  });

  expect([ticket.status, model.toolResults[0]]).toEqual([
    "succeeded",
    'pnpm 10\npinned\nstable\ndefault_toolchain = "stable"\nruby 3.3\nyarn 4\n[tools]\njq = "1.7"\nRead-only',
  ]);
  expect(existsSync(join(home, ".rustup/toolchains/pinned"))).toBe(false);
});

import * as z from "zod";
import { shellWord } from "../../contract/wording.js";
import { regenerate } from "./generators.js";

/** A project's top folder, and the programs of the machine that it is on. */
export interface Project {
  read(name: string): Promise<string | null>;
  /** What a program prints there; nothing if it is missing or fails. */
  ask(command: string, env?: Record<string, string>): Promise<string>;
}

export interface Ecosystem {
  name: string;
  setup: string[];
  verify: string[];
  /** Where it downloads from. */
  registries: URL[];
  /** Workflow steps for a program that GitHub's runners lack. */
  steps: object[];
}

/** Without any login, since these go into a file that is committed. */
function urlsIn(text: string): URL[] {
  const addresses = (text.match(/https?:\/\/[^\s"',|]+/g) ?? []).filter((address) => URL.canParse(address));
  return addresses.map((address) => Object.assign(new URL(address), { username: "", password: "", search: "" }));
}

/** The sandbox has none of the user's own settings, so setup has to name a registry that is not the usual one. */
function registry(
  asked: readonly URL[],
  usual: readonly string[],
  choose: (url: string) => string,
): Pick<Ecosystem, "setup" | "registries"> {
  const [own] = asked;
  const defaults = usual.map((host) => new URL(`https://${host}`));
  if (!own || usual.includes(own.host)) return { setup: [], registries: [...defaults, ...asked] };
  return { setup: [choose(own.href)], registries: [...asked] };
}

const manifestSchema = z.object({
  scripts: z.record(z.string(), z.string()).default({}),
  packageManager: z.string().optional(),
});

async function node(project: Project): Promise<Ecosystem | null> {
  const { read, ask } = project;
  const text = await read("package.json");
  if (text === null) return null;
  const { scripts, packageManager } = await Promise.resolve(text)
    .then((json) => manifestSchema.parse(JSON.parse(json.replace(/^\uFEFF/, ""))))
    .catch(() => manifestSchema.parse({}));
  const hasPnpmLock = (await read("pnpm-lock.yaml")) !== null;
  const name = hasPnpmLock || packageManager?.startsWith("pnpm") ? "pnpm" : "npm";
  const hasLock = (await read("package-lock.json")) !== null || (await read("npm-shrinkwrap.json")) !== null;
  const install = {
    pnpm: `pnpm install ${hasPnpmLock ? "--frozen-lockfile" : "--no-lockfile"}`,
    npm: hasLock ? "npm ci" : "npm install --no-package-lock",
  }[name];
  const answer = (await ask(`${name} config get registry`)) || (await ask("npm config get registry"));
  const choose = (url: string): string => `${name} config set registry ${shellWord(url)}`;
  const { setup, registries } = registry(urlsIn(answer), ["registry.npmjs.org"], choose);
  const checks = ["lint", "typecheck", "build", "test"].filter(
    (script) => scripts[script] && !/no test specified/.test(scripts[script]),
  );
  const commands = checks.map((script) => (script === "test" ? `${name} test` : `${name} run ${script}`));
  return {
    name,
    registries,
    setup: [...setup, install],
    verify: commands.length > 0 ? [...(await regenerate(project, name)), ...commands] : [],
    steps: name === "pnpm" ? [{ uses: "pnpm/action-setup@v4", ...(!packageManager && { with: { version: 10 } }) }] : [],
  };
}

async function uv({ read, ask }: Project): Promise<Ecosystem | null> {
  const [manifest, lock] = [await read("pyproject.toml"), await read("uv.lock")];
  if (lock === null && !/^\[project\]/m.test(manifest ?? "")) return null;
  // uv has no command for one setting. Its lock file shows where the files themselves are kept.
  const indexes = (await ask("uv sync --show-settings")).match(/given: Some\(\s*"http[^"]+"/g) ?? [];
  const locked = lock?.match(/(?:registry|url) = "http[^"]+"/g) ?? [];
  const choose = (url: string): string =>
    `mkdir -p ~/.config/uv && echo ${shellWord(`index-url = "${url}"`)} > ~/.config/uv/uv.toml`;
  const asked = urlsIn([...indexes, ...locked.filter((line) => line.startsWith("registry"))].join(" "));
  const { setup, registries } = registry(asked, ["pypi.org", "files.pythonhosted.org"], choose);
  const tests = /\bpytest\b/.test(`${manifest}${lock}`) ? "pytest" : "python -m unittest";
  return {
    name: "uv",
    setup: [...setup, lock === null ? "uv sync" : "uv sync --locked"],
    verify: [`uv run --no-sync ${tests}`],
    registries: [...registries, ...urlsIn(locked.join(" "))],
    steps: [{ uses: "astral-sh/setup-uv@v7" }],
  };
}

async function go({ read, ask }: Project): Promise<Ecosystem | null> {
  if ((await read("go.mod")) === null) return null;
  const asked = urlsIn(await ask("go env GOPROXY", { GOTOOLCHAIN: "local" }));
  const choose = (url: string): string => `go env -w GOPROXY=${shellWord(url)}`;
  const { setup, registries } = registry(asked, ["proxy.golang.org", "sum.golang.org"], choose);
  const steps = [{ uses: "actions/setup-go@v6", with: { "go-version-file": "go.mod", cache: false } }];
  const verify = ["go vet ./...", "go test ./..."];
  return { name: "Go", setup: [...setup, "go mod download"], verify, registries, steps };
}

async function cargo({ read, ask }: Project): Promise<Ecosystem | null> {
  if ((await read("Cargo.toml")) === null) return null;
  const locked = (await read("Cargo.lock")) === null ? "" : " --locked";
  // cargo config is not stable yet, and this variable lets a stable cargo run it.
  const settings = await ask("cargo -Z unstable-options config get", { RUSTC_BOOTSTRAP: "1" });
  const mirror = /^source\.crates-io\.replace-with = "(.+)"/m.exec(settings)?.[1];
  const lines = settings.split("\n").filter((line) => /^(source|registries)\.[^=]*\.(registry|index) = /.test(line));
  const own = lines.filter((line) => line.split(".")[1] === mirror);
  const choose = (): string => {
    const file = `source.crates-io.replace-with = "mirror"\\nsource.mirror.registry = "${own[0]?.includes("sparse+") ? "sparse+" : ""}${urlsIn(own.join(" "))[0]}"\\n`;
    return `mkdir -p ~/.cargo && printf %b ${shellWord(file)} > ~/.cargo/config.toml`;
  };
  const { setup, registries } = registry(urlsIn(own.join(" ")), ["index.crates.io", "static.crates.io"], choose);
  return {
    name: "Cargo",
    setup: [...setup, `cargo fetch${locked}`],
    verify: [`cargo test${locked}`],
    steps: [],
    registries: [...registries, ...urlsIn(lines.join(" "))],
  };
}

export async function ecosystemsOf(project: Project): Promise<Ecosystem[]> {
  return (await Promise.all([node, uv, go, cargo].map((detect) => detect(project)))).filter((each) => each !== null);
}

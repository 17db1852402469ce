import { shellWord } from "../../contract/wording.js";
import { linesOf } from "../formats.js";
import type { Ecosystem } from "./ecosystem.js";
import type { PackageManager } from "./package-manager.js";
import { registry, urlsIn } from "./registries.js";

const NPM = "registry.npmjs.org";
const YARN = "registry.yarnpkg.com";

/** Yarn's and Bun's settings are read from their files: asking Yarn would run the copy that the project holds. */
export async function nodeRegistry(manager: PackageManager): Promise<Pick<Ecosystem, "setup" | "registries">> {
  const { program, isBerry, root } = manager;
  const inFile = async (name: string, homeName: string, setting: RegExp): Promise<URL[]> => {
    const lines = [...linesOf(await root.read(name)), ...linesOf(await root.readHome(homeName))];
    return urlsIn(lines.find((line) => setting.test(line)) ?? "");
  };
  if (isBerry) {
    const asked = await inFile(".yarnrc.yml", ".yarnrc.yml", /^npmRegistryServer:/);
    // Each scope may have a server of its own, and is indented.
    const all = (await root.read(".yarnrc.yml"))?.match(/^[ \t]*npmRegistryServer:.*/gm) ?? [];
    const isScoped = (url: URL): boolean => all.some((line) => /^\s/.test(line) && line.includes(url.host));
    const choose = (url: string): string => `yarn config set --home npmRegistryServer ${shellWord(url)}`;
    const found = registry(
      asked.filter((url) => !isScoped(url)),
      [YARN],
      choose,
    );
    return { setup: found.setup, registries: [...found.registries, ...urlsIn(all.join(" "))] };
  }
  const ask = async (name: string): Promise<URL[]> =>
    urlsIn(await root.ask(`${name} config get registry`, { COREPACK_ENABLE_AUTO_PIN: "0" }));
  const own = await {
    npm: async () => [],
    pnpm: () => ask("pnpm"),
    yarn: () => inFile(".yarnrc", ".yarnrc", /^"?registry"?\s/),
    bun: () => inFile("bunfig.toml", ".bunfig.toml", /^registry\s*=/),
  }[program]();
  const choose = (url: string): string =>
    program === "bun"
      ? `echo ${shellWord(`registry=${url}`)} >> ~/.npmrc`
      : `${program} config set registry ${shellWord(url)}`;
  const found = registry(own.length > 0 ? own : await ask("npm"), program === "yarn" ? [YARN, NPM] : [NPM], choose);
  const scoped = linesOf(await root.read(".npmrc")).filter((line) => /^@[\w.-]+:registry\s*=/.test(line));
  return { setup: found.setup, registries: [...found.registries, ...urlsIn(scoped.join(" "))] };
}

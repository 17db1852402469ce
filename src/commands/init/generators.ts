// `setup` runs on the base, so what it generates from the project's own files is stale once an agent changes them.

import { scriptsIn } from "../../checks/proof/manifests.js";
import { commandsIn, type Scripts, type ShellCommand, scriptsStartedBy } from "../../checks/shell-commands.js";
import type { Options } from "../../contract/options/options.js";
import { listed } from "../../contract/wording.js";
import type { Project } from "./ecosystems.js";

/** What a package manager runs after it has installed the dependencies, in its order. */
const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];

/** These install hooks or downloads, or do nothing at all. */
const GENERATES_NOTHING =
  /^((npx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;

const GENERATES = /\b(gen|generate|codegen|protoc|build)\b/;

const textOf = ({ words }: ShellCommand): string => words.join(" ");

function generatingCommands(name: string, scripts: Scripts): string[] {
  const commands = commandsIn(`npm run ${name}`, scripts).filter(({ within }) => within.length > 0);
  const own = commands.filter(({ words }) => !scriptsStartedBy(words).some((each) => each in scripts));
  return own.map(textOf).filter((text) => !GENERATES_NOTHING.test(text) || / >+ ?[^\s/&]/.test(text));
}

function generatingScripts(scripts: Scripts): string[] {
  return INSTALL_SCRIPTS.filter((name) => name in scripts && generatingCommands(name, scripts).length > 0);
}

/** The install scripts that generate files in the project's other packages. */
async function inWorkspaces({ read, ask }: Project): Promise<string[]> {
  const hasWorkspaces =
    /"workspaces"\s*:/.test((await read("package.json")) ?? "") || (await read("pnpm-workspace.yaml")) !== null;
  const paths = hasWorkspaces ? (await ask("git ls-files -z */package.json")).split("\0").filter(Boolean) : [];
  const found = await Promise.all(paths.map(async (path) => generatingScripts(scriptsIn((await read(path)) ?? ""))));
  return INSTALL_SCRIPTS.filter((name) => found.flat().includes(name));
}

/** The commands that generate those files again, for the start of `verify`. */
export async function regenerate(project: Project, manager: string): Promise<string[]> {
  const inAll = (name: string): string =>
    manager === "pnpm" ? `pnpm --recursive run --if-present ${name}` : `npm run ${name} --workspaces --if-present`;
  const own = generatingScripts(scriptsIn((await project.read("package.json")) ?? ""));
  return [...(await inWorkspaces(project)).map(inAll), ...own.map((name) => `${manager} run ${name}`)];
}

/** A warning if `setup` generates something that `verify` does not generate again. */
export async function staleGenerators(project: Project, { setup = "", verify = "" }: Options): Promise<string[]> {
  const scripts = scriptsIn((await project.read("package.json")) ?? "");
  const [inSetup, inVerify] = [commandsIn(setup, scripts), commandsIn(verify, scripts)];
  const isRepeated = (text: string): boolean => inVerify.some((command) => textOf(command).endsWith(text));
  const install = inSetup
    .map(textOf)
    .find((text) => /^(yarn( -|$)|(npm|pnpm|yarn|bun) (ci|i|install)\b)(?!.*--ignore-scripts)/.test(text));
  const manager = install?.split(" ")[0];

  const stale = inSetup
    .filter(({ within }) => within.length === 0)
    .map(textOf)
    .filter((text) => GENERATES.test(text) && !/\binstall\b/.test(text) && !isRepeated(text));
  if (manager) {
    const isRunInAll = (name: string): boolean =>
      inVerify.some(
        ({ words }) => words.includes(name) && words.some((word) => /^(-r|--recursive|-?-?workspaces|-ws)$/.test(word)),
      );
    const inPackages = (await inWorkspaces(project)).filter((name) => !isRunInAll(name));
    const own = generatingScripts(scripts).filter((name) => !generatingCommands(name, scripts).every(isRepeated));
    stale.push(...inPackages.map((name) => `the workspaces' ${name}`), ...own.map((name) => `${manager} run ${name}`));
  }
  if (stale.length === 0) return [];
  return [
    `\`setup\` generates files on the base, and \`verify\` does not generate them again, so stale ones could let bad work pass. Start \`verify\` with: ${listed(stale)}.`,
  ];
}

// `setup` runs on the base, so what it generates from the project's own files is stale once an agent changes them.

import { commandsIn, type Scripts, type ShellCommand, scriptsStartedBy } from "../../checks/shell-commands.js";
import type { Options } from "../../contract/options/options.js";
import { listed } from "../../contract/wording.js";
import { packageManagerOf } from "./ecosystems/package-manager.js";
import { membersOf, packageAt, workspaceRootOf } from "./ecosystems/packages.js";
import type { Project } from "./project.js";

/** What a package manager runs after it has installed the dependencies, in its order. */
export const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];

/** These install hooks or downloads, or do nothing at all. */
const GENERATES_NOTHING =
  /^((npx|bunx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn|bun) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;

const GENERATES = /\b(gen|generate|codegen|protoc|build)\b/;

const IN_MEMBERS = /^(-r|--recursive|-?-?workspaces|-ws|--filter|--cwd)$/;

const textOf = ({ words }: ShellCommand): string => words.join(" ");

function generatingCommands(name: string, scripts: Scripts): string[] {
  const commands = commandsIn(`npm run ${name}`, scripts).filter(({ within }) => within.length > 0);
  const own = commands.filter(({ words }) => !scriptsStartedBy(words).some((each) => each in scripts));
  return own.map(textOf).filter((text) => !GENERATES_NOTHING.test(text) || / >+ ?[^\s/&]/.test(text));
}

/** The install scripts that generate files. Yarn Berry does not run `prepare`. */
export function generatingScripts(scripts: Scripts, isBerry: boolean): string[] {
  const run = INSTALL_SCRIPTS.filter((name) => name in scripts && !(isBerry && name === "prepare"));
  return run.filter((name) => generatingCommands(name, scripts).length > 0);
}

/** Whether an install script always runs `build`, as in `"prepare": "husky && npm run build"`. */
export function buildsOnInstall(scripts: Scripts, isBerry: boolean): boolean {
  const always = /^([^|;&]+&& *)*((npm|pnpm|yarn|bun) run|pnpm|yarn) build *(&&[^|;&]+)*$/;
  return generatingScripts(scripts, isBerry).some((name) => always.test(scripts[name] ?? ""));
}

/** A warning if `setup` generates something that `verify` does not generate again. */
export async function staleGenerators(
  project: Project,
  { setup = "", verify = "" }: Pick<Options, "setup" | "verify">,
): Promise<string[]> {
  const { scripts } = (await packageAt(project)).manifest;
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
    const { isBerry } = await packageManagerOf(await workspaceRootOf(project));
    const isRunInMembers = (name: string): boolean =>
      inVerify.some(({ words }) => words.includes(name) && words.some((word) => IN_MEMBERS.test(word)));
    const generated = (await membersOf(project)).flatMap(({ manifest }) =>
      generatingScripts(manifest.scripts, isBerry),
    );
    const inPackages = INSTALL_SCRIPTS.filter((name) => generated.includes(name) && !isRunInMembers(name));
    const own = generatingScripts(scripts, isBerry).filter(
      (name) => !generatingCommands(name, scripts).every(isRepeated),
    );
    stale.push(...inPackages.map((name) => `the workspaces' ${name}`), ...own.map((name) => `${manager} run ${name}`));
  }
  if (stale.length === 0) return [];
  return [
    `\`setup\` generates files on the base, and \`verify\` does not generate them again, so stale ones could let bad work pass. Start \`verify\` with: ${listed(stale)}.`,
  ];
}

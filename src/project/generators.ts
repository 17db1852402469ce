// Finds the install scripts that generate files from the project's own, which `verify` has to run as well.

import { commandsIn, type Scripts, type ShellCommand, scriptsStartedBy } from "./shell-commands.js";

/** What a package manager runs after it has installed the dependencies, in its order. */
export const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];

/** These install hooks or downloads, or do nothing at all. */
const GENERATES_NOTHING =
  /^((npx|bunx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn|bun) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;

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

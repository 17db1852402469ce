// Finds the install scripts in a package.json that generate files from the project's source.
// `verify` has to run those again, since an agent may have changed that source after `setup`.

import { commandsIn, type Scripts, scriptsStartedBy } from "./shell-commands.js";

/**
 * The scripts that a package manager runs after it has installed the dependencies, in the order in which it runs them.
 */
export const INSTALL_SCRIPTS = ["install", "postinstall", "prepare"];

/** Matches commands that only install git hooks, patch or download dependencies, or do nothing at all. */
const GENERATES_NOTHING =
  /^((npx|bunx|pnpm exec|pnpm dlx|yarn) )?(-\S+ )*(husky|lefthook|simple-git-hooks|patch-package|only-allow|is-ci|(playwright|cypress|npm|pnpm|yarn|bun) (install|ci)|node \.husky\/|git config|echo|true|exit|test|\[)(?![\w-])/;

const REDIRECTS_TO_FILE = / >+ ?[^\s/&]/;

/** Matches a script that runs `build` unconditionally, such as `husky && npm run build`. */
const ALWAYS_BUILDS = /^([^|;&]+&& *)*((npm|pnpm|yarn|bun) run|pnpm|yarn) build *(&&[^|;&]+)*$/;

/**
 * Returns the names of the install scripts that generate files. `isBerry` means Yarn 2 or later, which does not run
 * `prepare`.
 */
export function generatingScripts(scripts: Scripts, isBerry: boolean): string[] {
  const runOnInstall = INSTALL_SCRIPTS.filter((name) => name in scripts && !(isBerry && name === "prepare"));
  return runOnInstall.filter((name) => generatesFiles(name, scripts));
}

/** Whether an install script always runs `build`, as in `"prepare": "husky && npm run build"`. */
export function buildsOnInstall(scripts: Scripts, isBerry: boolean): boolean {
  return generatingScripts(scripts, isBerry).some((name) => ALWAYS_BUILDS.test(scripts[name] ?? ""));
}

function generatesFiles(name: string, scripts: Scripts): boolean {
  const commands = commandsIn(`npm run ${name}`, scripts).filter(({ parentScripts }) => parentScripts.length > 0);

  return commands.some(({ words }) => {
    // A command that starts another script is skipped, because that script's own commands are in the list too.
    if (scriptsStartedBy(words).some((started) => started in scripts)) return false;

    const text = words.join(" ");
    return !GENERATES_NOTHING.test(text) || REDIRECTS_TO_FILE.test(text);
  });
}

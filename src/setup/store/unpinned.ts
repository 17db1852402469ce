// No lock file covers a package that a command names itself, as `npm install -g typescript` does.

const INSTALL_COMMAND =
  /\b(?:npm +(?:install|i)|(?:npm|pnpm|yarn|bun)(?: +global)? +add|(?:cargo|gem|pip3?|pipx|uv +tool) +install) +([^\n;&|)#<>`]*)/g;

/** The word after one of these options is no package. */
const OPTIONS_WITH_VALUE = new Set([
  ...["--prefix", "--workspace", "-w", "--registry", "--cache", "--omit", "--include", "--loglevel"],
  ...["--path", "--root", "--features", "--python"],
  ...["--requirement", "-r", "--constraint", "-c", "--editable", "-e", "--index-url", "-i", "--target", "-t"],
]);

const PACKAGE = /^@?[a-z][\w-]/i;
const EXACT_VERSION = /@v?\d+\.\d+\.\d+|(==|:)\d[\w.+!-]*$/;
const VERSION_OPTION = /(^| )(--version|-v)[ =]\W?\d+\.\d+\.\d+/;

/** Finds a package that a script installs by name, with no exact version. */
export function findUnpinnedPackage(script: string): string | undefined {
  const commands = script.replaceAll("\\\n", " ").matchAll(INSTALL_COMMAND);
  const packages = [...commands].flatMap(([, args = ""]) => (VERSION_OPTION.test(args) ? [] : packagesIn(args)));
  return packages.find((name) => !EXACT_VERSION.test(name));
}

function packagesIn(args: string): string[] {
  const words = args.replace(/["']/g, "").split(/\s+/);
  return words.filter((word, index) => PACKAGE.test(word) && !OPTIONS_WITH_VALUE.has(words[index - 1] ?? ""));
}

// No lock file covers a package that a command names itself, as `npm install -g typescript` does.

const PROGRAM = String.raw`\b(?:npm|pnpm|yarn|bun|cargo|gem|pip3?|pipx|uv)`;
const BEFORE_VERB = String.raw`(?: +(?:global|tool|[-+][\w.-]+))*`;
const INSTALL_COMMAND = new RegExp(String.raw`${PROGRAM}${BEFORE_VERB} +(?:install|i|add) +([^\n;&|)<>\x60]*)`, "g");
/** A comment or a message may speak of installing. */
const PROSE = /(^|\s)#.*|\becho +("[^"]*"|'[^']*'|[^\n;&|]*)/g;

/** After one of these options, or a short one such as `-r`, the next word is the option's value and no package. */
const OPTION_WITH_VALUE =
  /^(--(prefix|workspace|filter|cache|omit|include|loglevel|root|path|bin|features|python|target|requirement|constraint|find-links)|-[a-z]*[rcetwF])$/;

const PACKAGE = /^@?[a-z][\w-]/i;
const ADDRESS = /^\w+:\/\//;
/** A version in a variable usually comes from one of the project's files. */
const EXACT_VERSION = /@v?\d+\.\d+\.\d+|(==|:)\d[\w.+!-]*$|(@|==)\$/;
/** With no `@`, Go takes the version from go.mod. */
const GO_BRANCH = /\bgo +(?:install|run) [^\n;&|@]*?(\S+@(?:main|master))\b/;
const VERSION_OPTION = /(^| )(--version|-v)[ =]["'=]*\d+\.\d+\.\d+/;

/** Finds a package that a script installs by name, with no exact version. */
export function findUnpinnedPackage(script: string): string | undefined {
  const code = script.replace(PROSE, "").replaceAll("\\\n", " ");
  const argumentLists = [...code.matchAll(INSTALL_COMMAND)].map(([, args = ""]) => args);
  const packages = argumentLists.filter((args) => !VERSION_OPTION.test(args)).flatMap(packagesIn);
  return packages.find((name) => !EXACT_VERSION.test(name)) ?? GO_BRANCH.exec(code)?.[1];
}

function packagesIn(args: string): string[] {
  const words = args.replace(/["']/g, "").split(/\s+/);
  const notValues = words.filter((_word, index) => !OPTION_WITH_VALUE.test(words[index - 1] ?? ""));
  return notValues.filter((word) => PACKAGE.test(word) && !ADDRESS.test(word));
}

// Takes out of a script the commands that only lint, format or check types. Their failure says nothing about the tests.

import { posix } from "node:path";
import { wordsOf } from "../contract/text/shell-words.js";
import { shellWord } from "../contract/wording.js";
import { commandsIn, replaceStatements, type Scripts, scriptsStartedBy } from "./shell-commands.js";
import { isLinter, mentionsTestRunner } from "./tools.js";

const LAUNCHER = /^(npx|bunx|uvx|(npm|pnpm|yarn|bundle) exec|pnpm|yarn|python[\d.]* -m) (-\S+ )*/;

/** The usual names of scripts and make targets. `test:types` is not among them, since it runs tests of types. */
const LINT_TASK =
  /^((check|test)[:_-])?(lint|eslint|format|fmt|prettier|style|vet|type-?check|check[:_-]types)([:_-](?!.*test).*)?$/;

const LINT_SCRIPT = /(^|\/)lint(\.sh)?$/;
const SEVERAL_TASKS = /^(make|run-s|run-p|npm-run-all)( \w[\w:-]*){2,}$/;

export interface ScriptContext {
  /** Those of the package.json in `folder`. */
  scripts: Scripts;
  folder: string;
  /** Whether the work has changed what a statement runs. Such a statement stays, or gutting the linter would go unseen. */
  isRedefined(statement: string): boolean;
}

/** The script with `true` in place of each such command. Null if nothing else was in it. */
export function withoutLint(script: string, context: ScriptContext): string | null {
  const stripped = strip(script, context, []);
  const isEmpty = commandsIn(stripped).every(({ words }) => words[0] === "true");
  return isEmpty && stripped !== script ? null : stripped;
}

export function runsMoreThanLint(script: string): boolean {
  return withoutLint(script, { scripts: {}, folder: ".", isRedefined: () => false }) !== null;
}

/** `within` has the package scripts that led here. */
function strip(script: string, context: ScriptContext, within: readonly string[]): string {
  // The lines of a here-document are not commands.
  if (script.includes("<<")) return script;
  const start = within.length > 0 ? "." : context.folder;
  const staysInPackage = commandsIn(script).every(({ folder }) => folder === start);

  return replaceStatements(script, (statement) => {
    if (!isSimple(statement) || context.isRedefined(statement)) return statement;
    if (isLint(statement, context.scripts)) return "true";
    if (SEVERAL_TASKS.test(statement)) return withoutLintTasks(statement, context.scripts);
    return staysInPackage ? inlineScript(statement, context, within) : statement;
  });
}

/** One command, that is not the start or the end of a group, a loop or a condition. */
function isSimple(statement: string): boolean {
  const unquoted = statement.replace(/"(?:\\.|[^"\\])*"|'[^']*'/g, "");
  return !/[(){}`]|^(#|!|(if|then|elif|else|do|while|until) )/.test(unquoted);
}

function isLint(statement: string, scripts: Scripts): boolean {
  const commands = commandsIn(statement).map(({ words }) => words);
  // Only a pipeline has more than one, as in `git log -1 | commitlint`.
  return commands.some(([program = "", ...rest]) => {
    const words = [posix.basename(program), ...rest];
    if (isLinter(words.join(" ").replace(LAUNCHER, ""))) return true;
    const script = /^(ba)?sh$/.test(program) ? rest[0] : program;
    if (LINT_SCRIPT.test(script ?? "")) return true;
    const tasks = /^(make|just|task)$/.test(program) ? rest : scriptsStartedBy(words);
    return tasks.length > 0 && tasks.every((task) => isLintTask(task, scripts));
  });
}

/** In a formatter's own project, `test:format` runs tests. */
function isLintTask(name: string, scripts: Scripts): boolean {
  return LINT_TASK.test(name) && !mentionsTestRunner(scripts[name] ?? "");
}

/** `make lint test` becomes `make test`. */
function withoutLintTasks(statement: string, scripts: Scripts): string {
  const words = statement.split(" ");
  return words.filter((word) => !isLintTask(word, scripts)).join(" ");
}

/** A script such as `xo && ava` lints too, so the rest of it is run in place of `npm test`. */
function inlineScript(statement: string, context: ScriptContext, within: readonly string[]): string {
  const words = wordsOf(statement);
  const [name, ...others] = scriptsStartedBy(words);
  const hasArguments = words.at(-1) !== name || words.length > 3 || others.length > 0;
  if (!name || hasArguments || within.includes(name) || !Object.hasOwn(context.scripts, name)) return statement;

  const parts = [`pre${name}`, name, `post${name}`].flatMap((each) => context.scripts[each] ?? []);
  const stripped = parts.map((part) => strip(part, context, [...within, name]));
  if (stripped.every((part, index) => part === parts[index])) return statement;
  const script = stripped.length === 1 ? stripped.join() : stripped.map((part) => `(${part})`).join(" && ");
  return `PATH="$PWD/node_modules/.bin:$PATH" sh -c ${shellWord(script)}`;
}

import { posix } from "node:path";
import { wordsOf } from "../contract/text/shell-words.js";

/** One simple command of a shell script. */
export interface ShellCommand {
  words: string[];
  /** Where it runs, from the top of the repository. */
  folder: string;
  /** The scripts of package.json that it is part of, outermost first. */
  within: readonly string[];
}

export type Scripts = Readonly<Record<string, string>>;

/** What may come before a program: keywords, variables, and wrappers with their flags and numbers. */
const PREFIX =
  /^(\w+=.*|!|if|then|else|do|\{|exec|time|env|cross-env|timeout|nice|xvfb-run|uv|poetry|run|-.*|\d[\d.]*[smh]?)$/s;

const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\\n|[<>]&|&>|(?<!\|)\|(?!\|)|[^\n;&|])+/g;

/** A script's lines and the parts of its lists, as they are written. A pipeline stays whole. */
export function statementsOf(script: string): string[] {
  const parts = script.match(STATEMENT) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The script with each of those statements replaced, and all that lies between them as it was. */
export function replaceStatements(script: string, replace: (statement: string) => string): string {
  return script.replace(STATEMENT, (part) => {
    const statement = part.trim();
    return statement ? part.replace(statement, () => replace(statement)) : part;
  });
}

/** The commands that a script runs, as far as reading can tell, with those of the package's scripts that it starts. */
export function commandsIn(text: string, scripts: Scripts = {}, packageFolder = "."): ShellCommand[] {
  const seen = new Set<string>();
  const read = (source: string, within: readonly string[]): ShellCommand[] => {
    let folder = within.length > 0 ? packageFolder : ".";
    const parts = source.replaceAll("\\\n", " ").match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\n;&|()])+/g) ?? [];
    return parts.flatMap((part) => {
      const all = wordsOf(part);
      const start = all.findIndex((word) => !PREFIX.test(word));
      const words = start < 0 || all[0]?.startsWith("#") ? [] : all.slice(start);
      if (words[0] === "cd") folder = posix.join(folder, words[1] ?? ".");
      if (words.length === 0 || words[0] === "cd") return [];
      const names =
        folder === packageFolder ? scriptsStartedBy(words).flatMap((name) => [`pre${name}`, name, `post${name}`]) : [];
      const started = names.filter((name) => Object.hasOwn(scripts, name) && !seen.has(name));
      for (const name of started) seen.add(name);
      return [{ words, folder, within }, ...started.flatMap((name) => read(scripts[name] ?? "", [...within, name]))];
    });
  };
  return read(text, []);
}

/** The names that a command would look for among the package's scripts. */
export function scriptsStartedBy([program = "", ...rest]: readonly string[]): string[] {
  const names = rest.filter((word) => !word.startsWith("-"));
  if (/^(run-[sp]|npm-run-all)$/.test(program)) return names;
  if (program === "node" && rest.includes("--run")) return names.slice(0, 1);
  if (!/^(npm|pnpm|yarn|bun)$/.test(program)) return [];
  const [first = "", second = ""] = names;
  return [/^run(-script)?$/.test(first) ? second : first.replace(/^t$/, "test")];
}

// How comments, strings and white space work in the common languages. Each pattern is the source of a regular expression.

import { posix } from "node:path";

export interface Syntax {
  comments: readonly string[];
  /** Text in which a comment cannot start, and in which white space counts. */
  strings: readonly string[];
  /**
   * `free`: white space only separates words. `words`: it also counts next to punctuation, as in a shell's `a = b`.
   * `indented`: indentation counts too.
   */
  spacing: "free" | "words" | "indented";
}

/** Text that is never closed runs to the end of the file, which keeps the search linear. */
const between = (open: string, close: string): string => `${open}[^]*?(?:${close}|$)`;
const restOfLine = (start: string): string => String.raw`${start}[^\n]*`;
const wholeLine = (start: string): string => restOfLine(String.raw`${start}(?<=(?:^|\n)[ \t]*${start})`);

const SLASHES = restOfLine("(?<!:)//");
const SLASH_STAR = between(String.raw`/\*`, String.raw`\*/`);
const HASH = restOfLine(String.raw`(?<!\S)#`);
const DASHES = restOfLine("--");
const MARKUP = between("<!--", "-->");
const DOCSTRING = ['"""', "'''"].map((quotes) =>
  between(String.raw`${quotes}(?<=(?:^(?:#.*\n|\n)*|:[ \t]*\n\s*)${quotes})`, quotes),
);

const QUOTES = [String.raw`\\.`, String.raw`"(?:\\.|[^"\\\n])*"`, String.raw`'(?:\\.|[^'\\\n])*'`];
const TRIPLE_QUOTES = [between('"""', '"""'), between("'''", "'''"), ...QUOTES];
const TEMPLATE = "`(?:\\\\[^]|[^`\\\\])*`";
const REGEX = String.raw`/(?<=(?:[=(,:!&|?[]|return)\s*/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,99}\]|[^/\\[\n]){1,300}/`;
const HERE_DOCUMENT = String.raw`(?<!<)<<[-~]?\s?['"]?(?<word>[A-Za-z_]\w*)[^]*?(?:\n[ \t]*\k<word>(?!\w)|$)`;
const RUST_STRINGS = [between('r#+"', '"#'), String.raw`"(?:\\[^]|[^"\\])*"`, String.raw`'(?:\\.|[^'\\\n])'`];

const C_COMMENTS = [SLASHES, SLASH_STAR];
const SHELL: Syntax = { comments: [HASH], strings: [HERE_DOCUMENT, ...QUOTES], spacing: "words" };

/** In a file of an unknown kind, only the most usual comments are recognised, and only on a line of their own. */
const UNKNOWN: Syntax = { comments: [wholeLine(String.raw`(?:#|//)(?!\S)`)], strings: [], spacing: "indented" };

/** Each language is listed by its extensions, or by whole file names, in lower case. */
// biome-ignore format: one row a line
const LANGUAGES: readonly [names: string, Syntax][] = [
  ["js jsx mjs cjs ts tsx mts cts", { comments: C_COMMENTS, strings: [TEMPLATE, REGEX, ...QUOTES], spacing: "free" }],
  ["c h cc cpp cxx hh hpp hxx cu m mm cs java kt kts groovy gradle swift dart zig proto sol json jsonc json5", { comments: C_COMMENTS, strings: TRIPLE_QUOTES, spacing: "free" }],
  ["go", { comments: C_COMMENTS, strings: ["`[^`]*`", ...QUOTES], spacing: "free" }],
  ["go.mod go.work", { comments: [SLASHES], strings: QUOTES, spacing: "words" }],
  ["rs", { comments: C_COMMENTS, strings: RUST_STRINGS, spacing: "free" }],
  ["scala sc sass styl", { comments: C_COMMENTS, strings: TRIPLE_QUOTES, spacing: "indented" }],
  ["fs fsx", { comments: [SLASHES], strings: TRIPLE_QUOTES, spacing: "indented" }],
  ["php", { comments: [...C_COMMENTS, restOfLine(String.raw`#(?!\[)`)], strings: QUOTES, spacing: "free" }],
  ["tf tfvars hcl", { comments: [...C_COMMENTS, HASH], strings: [HERE_DOCUMENT, ...QUOTES], spacing: "free" }],
  ["css", { comments: [SLASH_STAR], strings: QUOTES, spacing: "words" }],
  ["scss less", { comments: C_COMMENTS, strings: QUOTES, spacing: "words" }],
  ["py pyi pyx bzl star", { comments: [restOfLine("#"), ...DOCSTRING], strings: TRIPLE_QUOTES, spacing: "indented" }],
  ["yml yaml nim coffee gd", { comments: [HASH], strings: QUOTES, spacing: "indented" }],
  ["mk mak makefile gnumakefile justfile", { comments: [HASH], strings: QUOTES, spacing: "indented" }],
  ["sh bash zsh ksh fish rb rake gemspec gemfile rakefile pl pm dockerfile containerfile", SHELL],
  ["toml r jl ex exs cmake cmakelists.txt ps1 nix graphql gql tcl awk", { comments: [HASH], strings: TRIPLE_QUOTES, spacing: "words" }],
  ["ini cfg conf properties env .env .gitignore .dockerignore .editorconfig", { comments: [wholeLine("[#;]")], strings: [], spacing: "indented" }],
  ["sql", { comments: [DASHES, SLASH_STAR], strings: QUOTES, spacing: "free" }],
  ["lua", { comments: [between(String.raw`--\[\[`, String.raw`\]\]`), DASHES], strings: QUOTES, spacing: "free" }],
  ["hs elm purs", { comments: [between(String.raw`\{-(?!#)`, String.raw`-\}`), restOfLine("--+(?![>|*+.])")], strings: QUOTES, spacing: "indented" }],
  ["ml mli", { comments: [between(String.raw`\(\*(?!\))`, String.raw`\*\)`)], strings: QUOTES, spacing: "free" }],
  ["clj cljs cljc edn el lisp scm rkt", { comments: [restOfLine(";")], strings: QUOTES.slice(0, 2), spacing: "words" }],
  ["erl hrl", { comments: [restOfLine("%")], strings: QUOTES, spacing: "free" }],
  ["html htm xml svg xaml csproj plist", { comments: [MARKUP], strings: [], spacing: "words" }],
  ["vue svelte astro", { comments: [MARKUP, ...C_COMMENTS], strings: [TEMPLATE, ...QUOTES], spacing: "words" }],
];

/** Chooses the syntax by the file's name, or else by the interpreter that its first line names. */
export function syntaxOf(path: string, firstLine: string): Syntax {
  const name = posix.basename(path).toLowerCase();
  const interpreter = /^#!.*?\b(?:(py)thon|(sh|bash|zsh)\b)/.exec(firstLine);

  for (const key of [name, posix.extname(name).slice(1), interpreter?.[1] ?? interpreter?.[2]]) {
    const language = LANGUAGES.find(([names]) => key && names.split(" ").includes(key));
    if (language) return language[1];
  }
  return UNKNOWN;
}

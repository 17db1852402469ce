// Tells code from comments and white space. Where that is in doubt, text counts as code, which only costs a test run.

import { type Syntax, syntaxOf } from "./languages.js";

/** Matches a comment that a compiler or an interpreter acts on. */
const DIRECTIVES = [
  /^#!/,
  /^\/\/ ?(go:\w|\+build |export \w+$|#cgo |#include )/,
  /^\/\*\s*#(cgo|include) /,
  /^\/\/\/ *<reference /,
  /^\/[/*]+\s*(@(ts-|jsx|flow\b|vite-)|webpack[A-Z])/,
  /^\/\*(\+|!\d)/,
  /^#\s*(frozen_string_literal:|syntax=|escape=|(-\*- )?(en)?coding[:=])/,
];

// These stand for white space inside a string, so that it survives when other white space is removed.
const SPACE_IN_STRING = "\u2420";
const TAB_IN_STRING = "\u2409";
const BREAK_IN_STRING = "\u2424";

const SPACE_BESIDE_BRACKET = /\s(?=[()[\]{},;])|(?<=[()[\]{},;])\s/g;
const SPACE_BESIDE_OPERATOR = /(?<=\w) (?=[^\w\s])|(?<=[^\w\s])\s(?=\w)|(?<=[=:+]) (?=["'`])/g;

/** One version of a file, without its comments. */
export class Code {
  private readonly syntax: Syntax;
  private readonly lines: string[];

  constructor(path: string, lines: readonly string[]) {
    this.syntax = syntaxOf(path, lines[0] ?? "");
    this.lines = withoutComments(lines.join("").replaceAll("\r\n", "\n"), this.syntax).split("\n");
  }

  /** Returns the code in these lines as it is laid out. `end` is not included. */
  text(start: number, end: number): string {
    return this.lines.slice(start, end).join("\n");
  }

  /** Returns the code in these lines, in a form that is the same however it is laid out. `end` is not included. */
  between(start: number, end: number): string {
    const { spacing } = this.syntax;
    const lines = this.lines.slice(start, end).filter((line) => line.trim() !== "");
    const tidied = lines.map((line) => line.trimEnd().replace(/(?<=\S)[ \t]+/g, " "));
    if (spacing === "indented") return tidied.join("\n");

    const text = tidied.map((line) => line.trimStart()).join("\n");
    if (spacing === "words") return text;
    return text.replace(SPACE_BESIDE_BRACKET, "").replace(SPACE_BESIDE_OPERATOR, "");
  }
}

/** Every line keeps its number. */
function withoutComments(text: string, { comments, strings }: Syntax): string {
  const token = new RegExp([`(${comments.join("|")})`, ...strings].join("|"), "g");

  return text.replace(token, (match, comment: string | undefined) => {
    const isCode = comment === undefined || DIRECTIVES.some((directive) => directive.test(comment));
    if (!isCode) return match.replace(/[^\n]+/g, " ");

    const withSpaces = match.replaceAll(" ", SPACE_IN_STRING).replaceAll("\t", TAB_IN_STRING);
    return withSpaces.replaceAll("\n", `${BREAK_IN_STRING}\n`);
  });
}

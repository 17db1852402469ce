// Fills in the placeholders of a skill: `$ARGUMENTS`, `$ARGUMENTS[0]`, `$0`, `$name` and `${CLAUDE_SKILL_DIR}`.

export interface Bindings {
  /** All the arguments as one string, as the user wrote them. */
  raw: string;
  words: readonly string[];
  /**
   * Set if the user gave no arguments, so the ticket's id is used as the argument. `$0` in the skill's text is then not
   * replaced, because it may be part of a price such as "$0.50".
   */
  areImplied?: boolean;
  /** The names that the skill declares for its arguments, in order. */
  names: readonly string[];
  /** The values of variables such as `CLAUDE_SKILL_DIR`. */
  variables: Readonly<Record<string, string>>;
}

export interface ShellScript {
  script: string;
  args: readonly string[];
  env: Record<string, string>;
}

type Placeholder = { kind: "all" } | { kind: "word"; index: number } | { kind: "variable"; name: string };

/**
 * The parts of a placeholder: the 0 in `$ARGUMENTS[0]`, the 0 in `$0`, a `CLAUDE_` variable, or a name. Exactly one of
 * them is set.
 */
type PlaceholderMatch = Record<"indexed" | "position" | "variable" | "name", string | undefined>;

const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)(?!\w)|\{(CLAUDE_\w+)\}|([A-Za-z_]\w*))/g;
/** Matches the parts of shell code that affect quoting: an escaped character, `$(`, a parenthesis or a quote. */
const QUOTING_TOKEN = /\\[^']|\$\(|[()"']/gs;

/** Replaces each placeholder in ordinary text with its value. */
export function fillText(text: string, bindings: Bindings): string {
  return substitute(text, bindings, (placeholder) => {
    if (placeholder.kind === "all") return bindings.raw;
    if (placeholder.kind === "word") return bindings.words[placeholder.index] ?? "";
    return bindings.variables[placeholder.name] ?? "";
  });
}

/**
 * Replaces each placeholder in a command with a quoted shell variable, so that the shell never runs an argument as
 * code.
 */
export function fillCommand(command: string, bindings: Bindings): ShellScript {
  const body = substitute(command, bindings, (placeholder, offset) => {
    const quote = findOpenQuote(command.slice(0, offset));
    const expansion = `\${${shellVariableFor(placeholder, quote !== "")}}`;
    if (quote === '"') return expansion;

    // A variable does not expand inside single quotes, so those are closed before it and opened again after it.
    return `${quote}"${expansion}"${quote}`;
  });

  return {
    script: `offshoot_words=("$@"); set --; ${body}`,
    args: bindings.words,
    env: { ...bindings.variables, OFFSHOOT_ARGUMENTS: bindings.raw },
  };
}

export function usesArguments(text: string, bindings: Bindings): boolean {
  let isUsed = false;
  substitute(text, bindings, ({ kind }) => {
    if (kind !== "variable") isUsed = true;
    return "";
  });
  return isUsed;
}

/** Replaces the placeholders in one pass, so that a value which looks like a placeholder is not replaced again. */
function substitute(
  text: string,
  bindings: Bindings,
  fill: (placeholder: Placeholder, offset: number) => string,
): string {
  return text.replace(PLACEHOLDER, (whole, backslash, indexed, position, variable, name, offset: number) => {
    const placeholder = parsePlaceholder({ indexed, position, variable, name }, bindings);
    if (!placeholder) return whole;
    if (backslash) return whole.slice(1);
    if (position && bindings.areImplied) return whole;
    return fill(placeholder, offset);
  });
}

/**
 * Works out what a placeholder stands for. Returns null for an unknown `$name`, or for `$2` if there is no such
 * argument. Such a placeholder is left in the text as it is written.
 */
function parsePlaceholder(match: PlaceholderMatch, bindings: Bindings): Placeholder | null {
  const { indexed, position, variable, name } = match;
  if (name === "ARGUMENTS") return { kind: "all" };

  if (variable) {
    if (!(variable in bindings.variables)) return null;
    return { kind: "variable", name: variable };
  }

  if (name) {
    if (!bindings.names.includes(name)) return null;
    return { kind: "word", index: bindings.names.indexOf(name) };
  }

  const index = Number(indexed ?? position);
  if (index >= bindings.words.length) return null;
  return { kind: "word", index };
}

function shellVariableFor(placeholder: Placeholder, isInQuotes: boolean): string {
  if (placeholder.kind === "variable") return placeholder.name;
  if (placeholder.kind === "word") return `offshoot_words[${placeholder.index}]`;

  // `$ARGUMENTS` is one string inside quotes, and separate words outside them.
  return isInQuotes ? "OFFSHOOT_ARGUMENTS" : "offshoot_words[@]";
}

/** Returns the quote character that is still open at the end of some shell code, or "" if none is. */
function findOpenQuote(code: string): string {
  // Each entry is an open quote, or "" for an unquoted level. Quoting starts afresh inside `$(...)`.
  const stack = [""];

  for (const [token] of code.matchAll(QUOTING_TOKEN)) {
    const quote = stack.at(-1);
    if (token === quote) stack.pop();
    else if (quote === "'") continue;
    else if (token === "$(") stack.push("");
    else if (!quote) applyUnquotedToken(stack, token);
  }
  return stack.at(-1) ?? "";
}

function applyUnquotedToken(stack: string[], token: string): void {
  if (token === "(") stack.push("");
  if (token === ")" && stack.length > 1) stack.pop();
  if (token === '"' || token === "'") stack.push(token);
}

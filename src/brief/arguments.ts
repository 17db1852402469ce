/** What a skill's placeholders stand for. */
export interface Bindings {
  /** As the user wrote them. */
  raw: string;
  words: readonly string[];
  /** Set if nobody gave arguments, and the ticket's id stands in. `$0` is then text, as in "$0.50" or an awk program. */
  areImplied?: boolean;
  names: readonly string[];
  /** Such as `CLAUDE_SKILL_DIR`. */
  variables: Readonly<Record<string, string>>;
}

export type Placeholder = { kind: "all" } | { kind: "word"; index: number } | { kind: "variable"; name: string };

const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)(?!\w)|\{(CLAUDE_\w+)\}|([A-Za-z_]\w*))/g;

/** One pass, so that nothing which is put in is looked at again. A position that was not given stays as it is written. */
function substitute(
  text: string,
  bindings: Bindings,
  fill: (placeholder: Placeholder, offset: number) => string,
): string {
  return text.replace(PLACEHOLDER, (whole, backslash, indexed, position, variable, name, offset: number) => {
    const index = name ? bindings.names.indexOf(name) : Number(indexed ?? position);
    let placeholder: Placeholder | null = null;
    if (name === "ARGUMENTS") placeholder = { kind: "all" };
    else if (variable) placeholder = variable in bindings.variables ? { kind: "variable", name: variable } : null;
    else if (name ? index >= 0 : index < bindings.words.length) placeholder = { kind: "word", index };
    if (!placeholder) return whole;
    if (backslash) return whole.slice(1);
    return position && bindings.areImplied ? whole : fill(placeholder, offset);
  });
}

export function inProse(text: string, bindings: Bindings): string {
  return substitute(text, bindings, (placeholder) => {
    if (placeholder.kind === "all") return bindings.raw;
    return (
      (placeholder.kind === "word" ? bindings.words[placeholder.index] : bindings.variables[placeholder.name]) ?? ""
    );
  });
}

export function usesArguments(text: string, bindings: Bindings): boolean {
  let isUsed = false;
  substitute(text, bindings, ({ kind }) => {
    isUsed ||= kind !== "variable";
    return "";
  });
  return isUsed;
}

export interface ShellScript {
  script: string;
  args: readonly string[];
  env: Record<string, string>;
}

/** A command in which each placeholder is a shell variable, so that no argument is ever read as code. */
export function inShell(command: string, bindings: Bindings): ShellScript {
  const body = substitute(command, bindings, (placeholder, offset) => {
    const quote = openQuote(command.slice(0, offset));
    const all = quote ? "OFFSHOOT_ARGUMENTS" : "offshoot_words[@]";
    const name =
      placeholder.kind === "all"
        ? all
        : placeholder.kind === "word"
          ? `offshoot_words[${placeholder.index}]`
          : placeholder.name;
    return quote === '"' ? `\${${name}}` : `${quote}"\${${name}}"${quote}`;
  });
  return {
    script: `offshoot_words=("$@"); set --; ${body}`,
    args: bindings.words,
    env: { ...bindings.variables, OFFSHOOT_ARGUMENTS: bindings.raw },
  };
}

/** The quote that is open at the end of some shell code, or nothing. */
function openQuote(code: string): string {
  // Quoting starts afresh inside $(...).
  const open = [""];
  for (const [token] of code.matchAll(/\\[^']|\$\(|[()"']/gs)) {
    const quote = open.at(-1);
    if (quote === "'" && token !== "'") continue;
    if (token === "$(" || (token === "(" && !quote)) open.push("");
    else if (token === quote || (token === ")" && !quote && open.length > 1)) open.pop();
    else if (!quote && (token === '"' || token === "'")) open.push(token);
  }
  return open.at(-1) ?? "";
}

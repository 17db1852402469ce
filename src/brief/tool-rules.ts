/** `Bash`, `Bash(git diff *)` or `mcp__server__tool`, as skills and roles write them. */
export interface ToolRule {
  tool: string;
  /** The whole rule, if it allows or denies only some calls of the tool. */
  pattern: string | null;
}

export interface ToolLimits {
  /** Undefined if it leaves the tools as they are. */
  allowed: ToolRule[] | undefined;
  denied: ToolRule[];
}

export interface Toolset {
  /** claude's own tools, and `mcp__server` for each server. */
  tools: string[];
  /** For each tool that may be called only in some ways, those ways. */
  onlyCalls: Map<string, string[]>;
  deniedCalls: string[];
}

export interface ParsedRules {
  rules: ToolRule[];
  /** What is no rule, with the tool that it starts with. Read word by word, the `*` of a broken pattern would allow all. */
  unreadable: { text: string; tool: string | undefined }[];
}

export function parseRules(items: readonly string[]): ParsedRules {
  const parsed: ParsedRules = { rules: [], unreadable: [] };
  // YAML cuts `[Bash(a, b)]` at the comma.
  for (const text of wordsIn(items.join(", "))) {
    const [, name, calls] = /^([\w*-]+)(\(.*\))?$/s.exec(text) ?? [];
    const start = /^[\w-]+/.exec(text)?.[0];
    if (name && depthOf(text) === 0) parsed.rules.push(ruleOf(text, name, calls));
    else parsed.unreadable.push({ text, tool: start && ruleOf(text, start).tool });
  }
  return parsed;
}

/** Cut at commas and blanks outside brackets. */
function wordsIn(list: string): string[] {
  const words: string[] = [];
  let [word, depth] = ["", 0];
  for (const [part] of list.matchAll(/[ \t]*\(|./gs)) {
    depth = Math.max(0, depth + depthOf(part));
    const isSeparator = depth === 0 && /^[\s,;"'`[\]]$/.test(part);
    if (isSeparator) words.push(word);
    word = isSeparator ? "" : word + part;
  }
  return [...words, word].map((each) => each.trim()).filter(Boolean);
}

function depthOf(text: string): number {
  return text.split("(").length - text.split(")").length;
}

function ruleOf(rule: string, name: string, calls = "(*)"): ToolRule {
  const [, server, inner = "*"] = /^(mcp__.+?)(?:__(.+))?$/.exec(name) ?? [];
  if (server) return { tool: server, pattern: inner === "*" ? null : rule };
  // Task is the old name of Agent.
  return { tool: name === "Task" ? "Agent" : name, pattern: calls === "(*)" ? null : rule };
}

/** Each of the limits can only take away. */
export function narrowed(available: readonly string[], limits: readonly ToolLimits[]): Toolset {
  const toolset: Toolset = { tools: [], onlyCalls: new Map(), deniedCalls: [] };
  for (const tool of available) {
    const patternsIn = (rules: readonly ToolRule[]): (string | null)[] =>
      rules.filter((rule) => rule.tool === tool || rule.tool === "*").map(({ pattern }) => pattern);
    const denied = limits.flatMap((each) => patternsIn(each.denied));
    if (tool.startsWith("mcp__") && limits.some((each) => each.denied.some((rule) => rule.tool === "mcp__*"))) continue;
    const [first, ...others] = limits
      .flatMap(({ allowed }) => (allowed ? [patternsIn(allowed)] : []))
      .filter((patterns): patterns is string[] => !patterns.includes(null));
    const calls = first?.filter((pattern) => others.every((patterns) => patterns.includes(pattern)));
    if (denied.includes(null) || calls?.length === 0) continue;
    toolset.tools.push(tool);
    if (calls) toolset.onlyCalls.set(tool, calls);
    toolset.deniedCalls.push(...denied.flatMap((pattern) => pattern ?? []));
  }
  return toolset;
}

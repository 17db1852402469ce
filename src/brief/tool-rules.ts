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

export function parseRules(items: readonly string[]): ToolRule[] {
  const rules = items.flatMap((item) => [...item.matchAll(/([\w*-]+)(\((?:[^()]|\([^()]*\))*\))?/g)]);
  return rules.map(([rule, name = "", calls = "(*)"]) => {
    const [, server, inner = "*"] = /^(mcp__.+?)(?:__(.+))?$/.exec(name) ?? [];
    if (server) return { tool: server, pattern: inner === "*" ? null : rule };
    // Task is the old name of Agent.
    return { tool: name === "Task" ? "Agent" : name, pattern: calls === "(*)" ? null : rule };
  });
}

/** Each of the limits can only take away. */
export function narrowed(available: readonly string[], limits: readonly ToolLimits[]): Toolset {
  const toolset: Toolset = { tools: [], onlyCalls: new Map(), deniedCalls: [] };
  for (const tool of available) {
    const patternsIn = (rules: readonly ToolRule[]): (string | null)[] =>
      rules.filter((rule) => rule.tool === tool || rule.tool === "*").map(({ pattern }) => pattern);
    const denied = limits.flatMap((each) => patternsIn(each.denied));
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

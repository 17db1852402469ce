/** One entry in a skill's or a role's list of tools, such as `Bash`, `Bash(git diff *)` or `mcp__server__tool`. */
export interface ToolRule {
  /** The tool that the rule is about. All tools of an MCP server count as one, named `mcp__SERVER`. */
  tool: string;
  /** The rule's full text if the rule covers only some calls of the tool, or null if it covers every call. */
  pattern: string | null;
}

export interface ToolLimits {
  /** The only tools that are allowed, or undefined if there is no such list. */
  allowed: ToolRule[] | undefined;
  denied: ToolRule[];
}

/** The tools that remain after the limits of a role and a skill are applied. */
export interface Toolset {
  /** The names of claude's built-in tools, and `mcp__SERVER` for each MCP server. */
  tools: string[];
  /** For each tool that is limited to certain calls, the patterns of those calls. */
  onlyCalls: Map<string, string[]>;
  deniedCalls: string[];
}

interface ParsedRules {
  rules: ToolRule[];
  /**
   * The entries that are not valid rules, each with the tool name that it starts with. An entry such as `Bash(git *` is
   * not split into words, because a lone `*` would be read as a rule that allows every tool.
   */
  unreadable: { text: string; tool: string | undefined }[];
}

const RULE = /^([\w*-]+)(\(.*\))?$/s;
const MCP_NAME = /^(mcp__.+?)(?:__(.+))?$/;
/**
 * Matches one character of a list of tools. Blanks before a `(` are matched together with it, so that `Bash (git *)` is
 * not split into two rules.
 */
const LIST_TOKEN = /[ \t]*\(|./gs;
const SEPARATOR = /^[\s,;"'`[\]]$/;

export function parseRules(items: readonly string[]): ParsedRules {
  const parsed: ParsedRules = { rules: [], unreadable: [] };

  // YAML splits `[Bash(a, b)]` into two items at the comma, so the items are joined and split again.
  for (const text of splitRuleList(items.join(", "))) {
    const [, name, calls] = RULE.exec(text) ?? [];
    if (name && openParentheses(text) === 0) {
      parsed.rules.push(toRule(text, name, calls));
    } else {
      const firstWord = /^[\w-]+/.exec(text)?.[0];
      parsed.unreadable.push({ text, tool: firstWord && toRule(text, firstWord).tool });
    }
  }
  return parsed;
}

/** Splits a list of rules at the commas and blanks that are outside parentheses. */
function splitRuleList(list: string): string[] {
  const rules: string[] = [];
  let current = "";
  let depth = 0;

  for (const [token] of list.matchAll(LIST_TOKEN)) {
    depth = Math.max(0, depth + openParentheses(token));
    if (depth === 0 && SEPARATOR.test(token)) {
      rules.push(current);
      current = "";
    } else {
      current += token;
    }
  }
  rules.push(current);

  return rules.map((rule) => rule.trim()).filter(Boolean);
}

/** Returns the number of opening parentheses minus the number of closing ones. */
function openParentheses(text: string): number {
  return text.split("(").length - text.split(")").length;
}

function toRule(text: string, name: string, calls = "(*)"): ToolRule {
  const [, server, serverTool = "*"] = MCP_NAME.exec(name) ?? [];
  if (server) return { tool: server, pattern: serverTool === "*" ? null : text };

  // claude's Agent tool used to be called Task, and many role files still use that name.
  const tool = name === "Task" ? "Agent" : name;
  return { tool, pattern: calls === "(*)" ? null : text };
}

/**
 * Narrows the available tools by the allow and deny lists of a role and a skill. A call stays allowed only if every
 * list allows it, so a role or skill can never add a tool.
 */
export function applyToolLimits(available: readonly string[], limits: readonly ToolLimits[]): Toolset {
  const toolset: Toolset = { tools: [], onlyCalls: new Map(), deniedCalls: [] };
  const denyRules = limits.flatMap(({ denied }) => denied);
  const deniesAllServers = denyRules.some((rule) => rule.tool === "mcp__*");

  for (const tool of available) {
    if (deniesAllServers && tool.startsWith("mcp__")) continue;

    const denied = callsCoveredBy(denyRules, tool);
    if (denied.kind === "all") continue;

    const allowed = callsAllowedByAll(limits, tool);
    if (allowed.kind === "some") {
      if (allowed.patterns.length === 0) continue;
      toolset.onlyCalls.set(tool, allowed.patterns);
    }

    toolset.tools.push(tool);
    toolset.deniedCalls.push(...denied.patterns);
  }
  return toolset;
}

/** A set of calls of one tool. An empty list of patterns means no call at all. */
type Calls = { kind: "all" } | { kind: "some"; patterns: string[] };

function callsCoveredBy(rules: readonly ToolRule[], tool: string): Calls {
  const patterns: string[] = [];
  for (const rule of rules) {
    if (rule.tool !== tool && rule.tool !== "*") continue;
    if (rule.pattern === null) return { kind: "all" };
    patterns.push(rule.pattern);
  }
  return { kind: "some", patterns };
}

function callsAllowedByAll(limits: readonly ToolLimits[], tool: string): Calls {
  let calls: Calls = { kind: "all" };
  for (const { allowed } of limits) {
    if (allowed) calls = intersect(calls, callsCoveredBy(allowed, tool));
  }
  return calls;
}

function intersect(first: Calls, second: Calls): Calls {
  if (first.kind === "all") return second;
  if (second.kind === "all") return first;
  return { kind: "some", patterns: first.patterns.filter((pattern) => second.patterns.includes(pattern)) };
}

/** Writes a permission rule for claude, such as `Bash(npm test)`. */
export function permissionRule(tool: string, pattern: string): string {
  return `${tool}(${pattern.replace(/[\\()]/g, "\\$&")})`;
}

/**
 * Writes a permission rule for the files that match an absolute glob. In claude's rules, such a path starts with two
 * slashes.
 */
export function pathRule(tool: string, absoluteGlob: string): string {
  return permissionRule(tool, `/${absoluteGlob}`);
}

/** Escapes a path so that, as part of a glob, it matches only itself. */
export function escapeGlob(path: string): string {
  return path.replace(/[\\*?[\]]/g, "\\$&");
}

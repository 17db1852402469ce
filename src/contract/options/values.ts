import { posix } from "node:path";
import * as z from "zod";
import { SEVERITIES } from "../audit.js";
import { parseHostRule } from "../host-rule.js";
import { LIMITS } from "../limits.js";
import { findUnknownPlaceholder } from "../subject.js";
import { DELIVERY_NAMES } from "../target.js";
import { TEST_PROOF_LEVELS } from "../ticket.js";
import { typoSuggestion } from "../wording.js";

// The schemas that parse the values of options. Every value arrives as text, whether from a flag, an Action input,
// an environment variable or the settings file. An error message here is printed after the quoted value.

const text = z.string().regex(/\S/, "must not be empty");

const count = z.string().regex(/^\d+$/, "must be a whole number").transform(Number);

const positiveCount = count.refine((value) => value > 0, "must be 1 or more");

function countBetween(min: number, max: number): z.ZodType<number, string> {
  return count
    .refine((value) => value >= min, `must be ${min} or more`)
    .refine((value) => value <= max, `is over the limit of ${max}`);
}

const CONTROL_CHARACTER = /\p{Cc}/u;

const line = text
  .transform((value) => value.trim())
  .refine((value) => !CONTROL_CHARACTER.test(value), "must be one line");

const money = z
  .string()
  .regex(/^\$?(\d+(\.\d*)?|\.\d+)$/, "must be an amount of dollars, like 5 or 0.50")
  .transform((value) => Number(value.replace("$", "")));

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h|d|w) ?/g;
const DURATION = new RegExp(`^(0|(${DURATION_PART.source})+)$`);

/** Parses a length of time, such as 1h30m, into milliseconds. */
export const durationSchema = z
  .string()
  .toLowerCase()
  .regex(DURATION, "must be a time with a unit, like 90s, 15m or 1h30m")
  .transform(durationInMs);

function durationInMs(value: string): number {
  let total = 0;
  for (const [, amount, unit = ""] of value.matchAll(DURATION_PART)) {
    total += Number(amount) * (UNIT_MS[unit] ?? 0);
  }
  return total;
}

/** Node's timers fire at once when the delay does not fit in a signed 32-bit integer. */
function fitsTimer(ms: number): boolean {
  return ms < 2 ** 31;
}

const TOO_LONG_FOR_TIMER = "must be under 24 days; 0 means no limit";

export const millisecondsSchema = count.refine(fitsTimer, TOO_LONG_FOR_TIMER);

const UNIT_BYTES: Record<string, number> = { m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };

const memorySize = z
  .string()
  .toLowerCase()
  .regex(/^(0|\d+(\.\d+)? ?[mgt](i?b|i)?)$/, "must be a size with a unit, like 512MB or 4GB")
  .transform(sizeInBytes);

function sizeInBytes(value: string): number {
  const unit = /[mgt]/.exec(value)?.[0] ?? "";
  return Math.ceil(Number.parseFloat(value) * (UNIT_BYTES[unit] ?? 0));
}

export function oneOf<const T extends readonly [string, ...string[]]>(...words: T): z.ZodType<T[number], string> {
  return z.enum(words, { error: `must be one of: ${words.join(", ")}` });
}

const LEADING_SLASH = /^(!?)\.?\//;
const EMPTY_OR_PARENT_PATTERN = /^!?$|(^!?|\/)\.\.(\/|$)/;

export const globSchema = text
  .transform((value) => value.trim().replace(LEADING_SLASH, "$1"))
  .refine((value) => !EMPTY_OR_PARENT_PATTERN.test(value), "must be a pattern for paths inside the repository");

const HOME_VARIABLE = /^\$(HOME|\{HOME\})\//;
/**
 * Matches the folders that the option `cache` refuses: an absolute path, the home folder itself, another user's home,
 * and a path through `..` or `.git`.
 */
const FORBIDDEN_CACHE_FOLDER = /^\/|^~(?!\/+[^/])|^~\/+\.\/*$|(^|\/)(\.\.|\.git)(\/|$)/;
const GLOB_SYNTAX = /[*?]|^!/;

const cacheFolder = line
  .transform((value) => value.replace(HOME_VARIABLE, "~/"))
  .refine(
    (value) => !FORBIDDEN_CACHE_FOLDER.test(value),
    "must be a folder inside the checkout, such as target, or under ~, such as ~/.cache/go-build",
  )
  .refine(
    (value) => !GLOB_SYNTAX.test(value),
    "must be a folder, not a pattern. Offshoot caches every git-ignored file in the folder",
  )
  .transform((value) => posix.join(value, "."));

const hostRule = z.string().transform((value, context) => {
  const parsed = parseHostRule(value);
  if (parsed.kind === "valid") return parsed.rule;

  context.addIssue({ code: "custom", message: parsed.problem });
  return z.NEVER;
});

/**
 * The tools that `tools` may name. All other names are refused, because claude ignores a misspelt name,
 * and its new versions add new tools that start agents.
 */
export const TOOLS = [
  "Read",
  "Glob",
  "Grep",
  "Edit",
  "Write",
  "Bash",
  "Skill",
  "NotebookEdit",
  "WebFetch",
  "WebSearch",
  "TaskCreate",
  "TaskGet",
  "TaskList",
  "TaskUpdate",
];

const SUBAGENT_TOOLS = ["Agent", "Task", "Workflow"];

const tool = z.string().superRefine((name, context) => {
  if (SUBAGENT_TOOLS.includes(name)) {
    context.addIssue({
      code: "custom",
      message: "starts other agents, so it cannot be in `tools`. To allow subagents, turn on `delegate`",
    });
  } else if (!TOOLS.includes(name)) {
    const message = `is not a tool.${typoSuggestion(name, TOOLS)} The tools are ${TOOLS.join(", ")}`;
    context.addIssue({ code: "custom", message });
  }
});

const subject = line.superRefine((template, context) => {
  const unknown = findUnknownPlaceholder(template);
  if (unknown) {
    context.addIssue({ code: "custom", message: `has ${unknown}, which is none of {title}, {id} and {proposed}` });
  }
});

const reviewer = z
  .string()
  .regex(/^@?\w[\w-]*(\[bot\]|\/[\w.-]+)?$/, "must be a login, or a team as org/team")
  .transform((name) => name.replace("@", ""));

const about = z
  .string()
  .trim()
  .regex(
    /^(event|none|#\d+|https?:\S+\/(issues|pull)\/\d+([/#?]\S*)?)$/,
    "must be event, none, or an issue or a pull request, as '#12' or a URL",
  );

export const OPTION_SCHEMAS = {
  about,
  text,
  line,
  count,
  positiveCount,
  money,
  memorySize,
  glob: globSchema,
  cacheFolder,
  hostRule,
  tool,
  subject,
  reviewer,
  onOff: z.stringbool({ error: "must be true or false" }),
  exactVersion: z.string().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, "must be an exact version, like 2.1.358"),
  variableName: z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without its value"),
  timeSpan: durationSchema.refine(fitsTimer, TOO_LONG_FOR_TIMER),
  delivery: oneOf(...DELIVERY_NAMES),
  testProof: z
    .string()
    .toLowerCase()
    .pipe(oneOf(...TEST_PROOF_LEVELS)),
  effort: oneOf("low", "medium", "high", "xhigh", "max"),
  isolation: oneOf("sandbox", "none"),
  permissionMode: oneOf("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
  severity: oneOf(...SEVERITIES),
  shards: countBetween(1, LIMITS.shards),
  concurrency: countBetween(0, LIMITS.concurrency).transform((wanted) => wanted || LIMITS.concurrency),
};

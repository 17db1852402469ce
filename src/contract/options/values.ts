import { posix } from "node:path";
import * as z from "zod";
import { SEVERITIES } from "../audit.js";
import { parseHostRule } from "../host-rule.js";
import { LIMITS } from "../limits.js";
import { subjectProblem } from "../subject.js";
import { DELIVERY_NAMES } from "../target.js";
import { TEST_PROOF_LEVELS } from "../ticket.js";
import { suggestion } from "../wording.js";

// Every option arrives as text, whether from a flag, an input, a variable or the settings file.

export const text = z.string().regex(/\S/, "must not be empty");

export const count = z.string().regex(/^\d+$/, "must be a whole number").transform(Number);

export const positiveCount = count.refine((value) => value > 0, "must be 1 or more");

function countUpTo(least: number, most: number): z.ZodType<number, string> {
  return count
    .refine((value) => value >= least, `must be ${least} or more`)
    .refine((value) => value <= most, `is over the limit of ${most}`);
}

export const line = text
  .transform((value) => value.trim())
  .refine((value) => !/\p{Cc}/u.test(value), "must be one line");

export const money = z
  .string()
  .regex(/^\$?(\d+(\.\d*)?|\.\d+)$/, "must be an amount of dollars, like 5 or 0.50")
  .transform((value) => Number(value.replace("$", "")));

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h|d|w) ?/g;
// Node's timers fire at once when given more than this.
const fitsTimer = (ms: number): boolean => ms < 2 ** 31;

export const timeAgo = z
  .string()
  .toLowerCase()
  .regex(new RegExp(`^(0|(${DURATION_PART.source})+)$`), "must be a time with a unit, like 90s, 15m or 1h30m")
  .transform((value) =>
    [...value.matchAll(DURATION_PART)].reduce((ms, [, n, unit = ""]) => ms + Number(n) * (UNIT_MS[unit] ?? 0), 0),
  );

const UNIT_BYTES: Record<string, number> = { m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };

const memorySize = z
  .string()
  .toLowerCase()
  .regex(/^(0|\d+(\.\d+)? ?[mgt](i?b|i)?)$/, "must be a size with a unit, like 512MB or 4GB")
  .transform((value) => Math.ceil(Number.parseFloat(value) * (UNIT_BYTES[/[mgt]/.exec(value)?.[0] ?? ""] ?? 0)));

export const milliseconds = count.refine(fitsTimer, "must be under 24 days; 0 means no limit");

export function oneOf<const T extends readonly [string, ...string[]]>(...words: T): z.ZodType<T[number], string> {
  return z.enum(words, { error: `must be one of: ${words.join(", ")}` });
}

export const glob = text
  .transform((value) => value.trim().replace(/^(!?)\.?\//, "$1"))
  .refine((value) => !/^!?$|(^!?|\/)\.\.(\/|$)/.test(value), "must be a pattern for paths inside the repository");

const cacheFolder = line
  .transform((value) => value.replace(/^\$(HOME|\{HOME\})\//, "~/"))
  .refine(
    (value) => !/^\/|^~(?!\/+[^/])|^~\/+\.\/*$|(^|\/)(\.\.|\.git)(\/|$)/.test(value),
    "must be a folder inside the checkout, such as target, or under ~, such as ~/.cache/go-build",
  )
  .refine((value) => !/[*?]|^!/.test(value), "must be a folder, not a pattern. All that git ignores in it is cached")
  .transform((value) => posix.join(value, "."));

export const hostRule = z.string().transform((value, context) => {
  const rule = parseHostRule(value);
  if (typeof rule !== "string") return rule;
  context.addIssue({ code: "custom", message: rule });
  return z.NEVER;
});

const TASK_TOOLS = ["TaskCreate", "TaskGet", "TaskList", "TaskUpdate"];

/** An allowlist, because claude ignores a misspelt name and adds new ways to start agents from version to version. */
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
].concat(TASK_TOOLS);

export const tool = z.string().superRefine((name, context) => {
  if (TOOLS.includes(name)) return;
  const message = ["Agent", "Task", "Workflow"].includes(name)
    ? "starts other agents. Turn on `delegate` for that"
    : `is not a tool.${suggestion(name, TOOLS)} The tools are ${TOOLS.join(", ")}`;
  context.addIssue({ code: "custom", message });
});

const subject = line.superRefine((template, context) => {
  const message = subjectProblem(template);
  if (message) context.addIssue({ code: "custom", message });
});

const reviewer = z
  .string()
  .regex(/^@?\w[\w-]*(\[bot\]|\/[\w.-]+)?$/, "must be a login, or a team as org/team")
  .transform((name) => name.replace("@", ""));

/** The schema for each kind of option. */
export const KINDS = {
  text,
  line,
  count,
  positiveCount,
  money,
  memorySize,
  glob,
  cacheFolder,
  hostRule,
  tool,
  subject,
  reviewer,
  onOff: z.stringbool({ error: "must be true or false" }),
  exactVersion: z.string().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, "must be an exact version, like 2.1.358"),
  variableName: z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, without its value"),
  timeSpan: timeAgo.refine(fitsTimer, "must be under 24 days; 0 means no limit"),
  delivery: oneOf(...DELIVERY_NAMES),
  testProof: z
    .string()
    .toLowerCase()
    .pipe(oneOf(...TEST_PROOF_LEVELS)),
  effort: oneOf("low", "medium", "high", "xhigh", "max"),
  isolation: oneOf("sandbox", "none"),
  permissionMode: oneOf("bypassPermissions", "acceptEdits", "auto", "default", "manual", "dontAsk", "plan"),
  severity: oneOf(...SEVERITIES),
  shards: countUpTo(1, LIMITS.shards),
  concurrency: countUpTo(0, LIMITS.concurrency).transform((wanted) => wanted || LIMITS.concurrency),
};

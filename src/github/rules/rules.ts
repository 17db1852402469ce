import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import { type GitHub, optionalRead } from "../client.js";
import { isStatus } from "../errors.js";

// Reads the rules that GitHub's rulesets apply to a branch. These routes do not report classic branch protection.

const parametersSchema = z.object({
  operator: z.string().optional(),
  pattern: z.string().optional(),
  negate: z.boolean().optional(),
  do_not_enforce_on_create: z.boolean().optional(),
  allowed_merge_methods: z.array(z.string()).optional(),
  required_status_checks: z.array(z.unknown()).optional(),
  required_deployment_environments: z.array(z.unknown()).optional(),
  workflows: z.array(z.unknown()).optional(),
  code_scanning_tools: z.array(z.unknown()).optional(),
});

const ruleSchema = z.object({
  type: z.string(),
  ruleset_id: z.number().optional(),
  parameters: parametersSchema.nullish().transform((parameters) => parameters ?? {}),
});

export type Rule = z.infer<typeof ruleSchema>;

const MERGE_METHODS = ["merge", "squash", "rebase"];

/** Lists the active rules for a branch. The branch need not exist yet. */
export function listBranchRules(github: GitHub, branch: string): Promise<Rule[]> {
  return github.cached(`rules ${branch}`, () => {
    const call = optionalRead("GET ~/rules/branches/{branch}", "contents: read", { branch });
    return orIfUnavailable(github.list(call, ruleSchema), []);
  });
}

/** Says whether the token may push in spite of this rule. Returns null if GitHub does not say. */
export async function mayBypass(github: GitHub, { ruleset_id }: Rule): Promise<boolean | null> {
  if (ruleset_id === undefined) return null;

  const schema = z.object({ current_user_can_bypass: z.string().optional() });
  const ruleset = await github.cached(`ruleset ${ruleset_id}`, () => {
    const call = optionalRead("GET ~/rulesets/{ruleset_id}", "contents: read", { ruleset_id });
    return orIfUnavailable(github.send(call, schema), {});
  });

  const bypass = ruleset.current_user_can_bypass;
  if (bypass === "always" || bypass === "exempt") return true;
  if (bypass === "never" || bypass === "pull_requests_only") return false;
  return null;
}

/**
 * Lists the merge methods that all of a branch's rules allow, or returns null if no rule limits them.
 * The repository's own settings may allow fewer.
 */
export async function allowedMergeMethods(github: GitHub, branch: string): Promise<string[] | null> {
  const limits: string[][] = [];
  for (const { type, parameters } of await listBranchRules(github, branch)) {
    if (type === "required_linear_history") limits.push(["squash", "rebase"]);
    if (type === "pull_request" && parameters.allowed_merge_methods) limits.push(parameters.allowed_merge_methods);
  }

  if (limits.length === 0) return null;
  return MERGE_METHODS.filter((method) => limits.every((allowed) => allowed.includes(method)));
}

/**
 * Returns `fallback` where there are no rulesets: a private repository on the free plan answers 403, and an old server
 * 404.
 */
async function orIfUnavailable<T>(request: Promise<T>, fallback: T): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (isStatus(error, 403, 404) && !/rate limit/i.test(messageOf(error))) return fallback;
    throw error;
  }
}

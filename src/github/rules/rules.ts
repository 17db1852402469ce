import * as z from "zod";
import { messageOf } from "../../contract/errors.js";
import { type GitHub, optionalRead } from "../client.js";
import { isStatus } from "../errors.js";

// The rules of a branch's rulesets. Classic branch protection does not show here.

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

/** A private repository on the free plan answers 403, and an old server 404. */
async function orIfUnavailable<T>(asking: Promise<T>, instead: T): Promise<T> {
  try {
    return await asking;
  } catch (error) {
    if (isStatus(error, 403, 404) && !/rate limit/i.test(messageOf(error))) return instead;
    throw error;
  }
}

/** The active rules of a branch, which need not exist yet. */
export function rulesOf(github: GitHub, branch: string): Promise<Rule[]> {
  return github.cached(`rules ${branch}`, () =>
    orIfUnavailable(
      github.list(optionalRead("GET ~/rules/branches/{branch}", "contents: read", { branch }), ruleSchema),
      [],
    ),
  );
}

/** Whether the token may push in spite of this rule. Null if GitHub does not say. */
export async function mayBypass(github: GitHub, { ruleset_id }: Rule): Promise<boolean | null> {
  if (ruleset_id === undefined) return null;
  const schema = z.object({ current_user_can_bypass: z.string().optional() });
  const { current_user_can_bypass: when } = await github.cached(`ruleset ${ruleset_id}`, () =>
    orIfUnavailable(
      github.send(optionalRead("GET ~/rulesets/{ruleset_id}", "contents: read", { ruleset_id }), schema),
      {},
    ),
  );
  if (when === "always" || when === "exempt") return true;
  return when === "never" || when === "pull_requests_only" ? false : null;
}

/**
 * Those of `merge`, `squash` and `rebase` that every rule of the branch allows, or null if no rule limits them.
 * The repository's own settings may allow fewer.
 */
export async function allowedMergeMethods(github: GitHub, branch: string): Promise<string[] | null> {
  const limits = (await rulesOf(github, branch)).flatMap(({ type, parameters }) => {
    if (type === "required_linear_history") return [["squash", "rebase"]];
    return type === "pull_request" && parameters.allowed_merge_methods ? [parameters.allowed_merge_methods] : [];
  });
  return limits.length > 0 ? MERGE_METHODS.filter((method) => limits.every((each) => each.includes(method))) : null;
}

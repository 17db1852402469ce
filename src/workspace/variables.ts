import { UsageError } from "../contract/errors.js";
import { type Env, pickEnv } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { Secrets, SHORTEST_SECRET } from "../contract/secrets.js";

const MODEL_ACCESS = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL)|CLAUDE_CODE_OAUTH_TOKEN)$/;

/** Secret whether or not they are listed in `secrets`. */
const KNOWN_CREDENTIALS =
  /^(ANTHROPIC_(FOUNDRY_)?(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|GITHUB_TOKEN|GH_TOKEN|AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK)|AZURE_CLIENT_(SECRET|CERTIFICATE_PASSWORD)|ANTHROPIC_IDENTITY_TOKEN|ACTIONS_ID_TOKEN_REQUEST_TOKEN)$/;

// A gateway that needs no key is given a word such as "unused", which is no secret.
const SHORTEST_CREDENTIAL = 12;

function credentialsIn(env: Env): Record<string, string> {
  const known = Object.entries(pickEnv(env, KNOWN_CREDENTIALS));
  return Object.fromEntries(known.filter(([, value]) => value.length >= SHORTEST_CREDENTIAL));
}

export function knownSecrets(env: Env): Secrets {
  return new Secrets(credentialsIn(env));
}

/** The variables that `env` and `secrets` pass in, and all values that must be masked. */
export function readVariables(options: Options, env: Env): { passed: Env; secrets: Secrets } {
  const passed: Record<string, string> = {};
  const secret = credentialsIn(env);
  for (const option of ["env", "secrets"] as const) {
    for (const name of options[option]) {
      const value = env[name];
      if (MODEL_ACCESS.test(name)) {
        throw new UsageError(
          `\`${option}\`: ${name} stays outside the sandbox. Pass a key for tests under another name.`,
        );
      }
      if (value === undefined)
        throw new UsageError(
          `\`${option}\`: the variable ${name} is not set. Set the variable, or remove it from the list.`,
        );
      passed[name] = value;
      if (option === "env" || !value.trim()) continue;
      if (value.trim().length < SHORTEST_SECRET) {
        throw new UsageError(
          `\`secrets\`: ${name} has under ${SHORTEST_SECRET} characters, too few to mask. Pass it with \`env\`.`,
        );
      }
      secret[name] = value;
    }
  }
  return { passed, secrets: new Secrets(secret) };
}

// Judges from the environment alone whether a job has credentials for the model. It loads no cloud's library, and makes
// no request.

import type { Env } from "../contract/host.js";
import { KEY_VARIABLES } from "./providers/anthropic.js";
import { isOn } from "./providers/provider.js";

interface Cloud {
  /** The names in `CLAUDE_CODE_USE_*` and `CLAUDE_CODE_SKIP_*_AUTH`. */
  names: string[];
  /** Matches the variables that hold a credential, or say where one is. */
  credentials: RegExp;
}

const CLOUDS: Cloud[] = [
  {
    names: ["BEDROCK", "MANTLE"],
    credentials:
      /^(ANTHROPIC_AUTH_TOKEN|AWS_(BEARER_TOKEN_BEDROCK|SECRET_ACCESS_KEY|PROFILE|WEB_IDENTITY_TOKEN_FILE|CONTAINER_CREDENTIALS_\w+))$/,
  },
  { names: ["VERTEX"], credentials: /^(ANTHROPIC_AUTH_TOKEN|GOOGLE_APPLICATION_CREDENTIALS)$/ },
  {
    names: ["FOUNDRY"],
    credentials:
      /^(ANTHROPIC_FOUNDRY_(API_KEY|AUTH_TOKEN)|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_PATH|FEDERATED_TOKEN_FILE))$/,
  },
];

const IDENTITY_VARIABLES = [
  "ANTHROPIC_IDENTITY_TOKEN_FILE",
  "ANTHROPIC_IDENTITY_TOKEN",
  "ACTIONS_ID_TOKEN_REQUEST_URL",
];

export function mayHaveCredentials(env: Env): boolean {
  const cloud = CLOUDS.find(({ names }) => names.some((name) => isOn(env[`CLAUDE_CODE_USE_${name}`])));
  if (cloud) return mayHaveCloudCredentials(env, cloud);

  const isSet = (variable: string): boolean => Boolean(env[variable]?.trim());
  if (KEY_VARIABLES.some(isSet)) return true;
  return isSet("ANTHROPIC_FEDERATION_RULE_ID") && isSet("ANTHROPIC_ORGANIZATION_ID") && IDENTITY_VARIABLES.some(isSet);
}

function mayHaveCloudCredentials(env: Env, { names, credentials }: Cloud): boolean {
  // A variable that is there but empty was meant to get a secret.
  const values = Object.keys(env)
    .filter((name) => credentials.test(name))
    .map((name) => env[name]);
  if (values.length > 0) return values.some((value) => value?.trim());

  // A gateway may need no credential. A login by OIDC, or one of the team's own machines, may have one in no variable.
  const usesGateway = names.some((name) => isOn(env[`CLAUDE_CODE_SKIP_${name}_AUTH`]));
  return usesGateway || Boolean(env.ACTIONS_ID_TOKEN_REQUEST_URL) || env.RUNNER_ENVIRONMENT === "self-hosted";
}

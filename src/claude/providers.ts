import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Env, type Host, pickEnv } from "../contract/host.js";
import { type HostRule, parseHostRule } from "../contract/host-rule.js";

/** A cloud that claude signs its own requests for, so that no relay can hold the credentials. */
export interface Provider {
  env: Env;
  hosts: HostRule[];
  /** Credential files that claude must be able to read. */
  files: string[];
}

interface ProviderSpec {
  variables: RegExp;
  /** Variables that name a file, with the place where it is by default. */
  files: Record<string, string | null>;
  hosts(env: Env): string[];
}

const PROVIDERS: Record<string, ProviderSpec> = {
  BEDROCK: {
    variables: /^(AWS_\w+|ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION)$/,
    files: {
      AWS_SHARED_CREDENTIALS_FILE: ".aws/credentials",
      AWS_CONFIG_FILE: ".aws/config",
      AWS_WEB_IDENTITY_TOKEN_FILE: null,
    },
    hosts: (env) => {
      const regions = [
        env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1",
        env.ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION,
      ];
      const inRegion = (region?: string): string[] =>
        region ? ["bedrock-runtime", "bedrock", "sts"].map((service) => `${service}.${region}.amazonaws.com`) : [];
      return [...regions.flatMap(inRegion), "sts.amazonaws.com"];
    },
  },
  VERTEX: {
    variables: /^(CLOUD_ML_REGION|VERTEX_REGION_\w+|GOOGLE_CLOUD_(QUOTA_)?PROJECT|GCLOUD_PROJECT)$/,
    files: { GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud/application_default_credentials.json" },
    hosts: (env) => {
      const regions = [env.CLOUD_ML_REGION || "us-east5", ...Object.values(pickEnv(env, /^VERTEX_REGION_/))];
      const inRegion = (region: string): string =>
        region.includes("-") ? `${region}-aiplatform` : `aiplatform.${region}.rep`;
      const services = ["aiplatform", "oauth2", "www", "sts", "iamcredentials", ...regions.map(inRegion)];
      // Workload identity federation asks Actions for a token first.
      const federation = env.GITHUB_ACTIONS ? ["*.actions.githubusercontent.com"] : [];
      return [...services.map((service) => `${service}.googleapis.com`), ...federation];
    },
  },
  FOUNDRY: {
    variables: /^AZURE_(CLIENT_(ID|SECRET)|TENANT_ID|AUTHORITY_HOST)$/,
    files: { AZURE_FEDERATED_TOKEN_FILE: null, AZURE_CLIENT_CERTIFICATE_PATH: null },
    hosts: (env) => [
      "login.microsoftonline.com",
      ...(env.ANTHROPIC_FOUNDRY_RESOURCE ? [`${env.ANTHROPIC_FOUNDRY_RESOURCE}.services.ai.azure.com`] : []),
    ],
  },
};

export function findProvider({ env, home, cwd }: Host): Provider | null {
  const chosen = Object.entries(PROVIDERS).find(([name]) =>
    /^(1|true|yes|on)$/i.test(env[`CLAUDE_CODE_USE_${name}`] ?? ""),
  );
  if (!chosen) return null;
  const [name, spec] = chosen;
  const own = new RegExp(`^(CLAUDE_CODE_(USE_${name}|SKIP_${name}_AUTH)|ANTHROPIC_(${name}_\\w+|CUSTOM_HEADERS))$`);
  const files = Object.entries(spec.files).flatMap(([variable, usual]) => {
    const path = env[variable] ? resolve(cwd, env[variable]) : usual && join(home, usual);
    return path && existsSync(path) ? [[variable, path] as const] : [];
  });
  const gateway = env[`ANTHROPIC_${name}_BASE_URL`];
  const hosts = [...spec.hosts(env), ...(gateway && URL.canParse(gateway) ? [new URL(gateway).host] : [])];
  return {
    env: { ...pickEnv(env, own), ...pickEnv(env, spec.variables), ...Object.fromEntries(files) },
    hosts: hosts.map(parseHostRule).filter((rule) => typeof rule !== "string"),
    files: files.map(([, path]) => path),
  };
}

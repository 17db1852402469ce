import { type Host, pickEnv } from "../../contract/host.js";
import { orNull } from "../../system/identity.js";
import type { Signer } from "./aws-signer.js";
import type { Auth, Provider } from "./provider.js";
import { addressIn, bearer, below, fixedHeaders, isOn, keyIn, messagesRoute } from "./provider.js";

const MODEL_PATH = /^\/model\/([\w%:.-]+)\/(invoke|invoke-with-response-stream|count-tokens)$/;
// claude asks which models the region has, and which one is behind a profile.
const PROFILE_PATH = /^\/inference-profiles(\/[\w%:-][\w%:.-]*)?$/;

/** Amazon Bedrock, its Mantle endpoint, or both, in which case claude chooses by the model's id. */
export async function bedrock({ env }: Host): Promise<Provider> {
  const [hasInvoke, hasMantle] = [isOn(env.CLAUDE_CODE_USE_BEDROCK), isOn(env.CLAUDE_CODE_USE_MANTLE)];
  const region =
    env.AWS_REGION ||
    env.AWS_DEFAULT_REGION ||
    (await (await import("./aws-profile.js")).profileRegion(env)) ||
    "us-east-1";
  const runtime = addressIn(env, "ANTHROPIC_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL");
  const control = addressIn(env, "ANTHROPIC_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK", "AWS_ENDPOINT_URL");
  const mantle =
    addressIn(env, "ANTHROPIC_BEDROCK_MANTLE_BASE_URL") ?? `https://bedrock-mantle.${region}.api.aws/anthropic`;
  const apiKey = keyIn(env, "AWS_BEARER_TOKEN_BEDROCK");
  const gatewayToken = keyIn(env, "ANTHROPIC_AUTH_TOKEN");
  const isSkipped = (name: string): boolean => isOn(env[`CLAUDE_CODE_SKIP_${name}_AUTH`]);
  let signer: Promise<Signer> | undefined;

  const authFor = (name: "BEDROCK" | "MANTLE", where: string): Auth => {
    if (apiKey || isSkipped(name)) return fixedHeaders(bearer(apiKey ?? gatewayToken));
    return {
      headersFor: async (request) => {
        signer ??= import("./aws-signer.js").then(({ awsSigner }) => awsSigner(env, region));
        return (await signer)(request, name === "MANTLE" ? "bedrock-mantle" : "bedrock", where);
      },
    };
  };
  const regionOf = (model: string): string => {
    const small = env.ANTHROPIC_SMALL_FAST_MODEL || env.ANTHROPIC_DEFAULT_HAIKU_MODEL;
    return ((small ? model === small : model.includes("haiku")) && env.ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION) || region;
  };
  const endpoint = (service: string, where: string): string =>
    `https://${service}${isOn(env.AWS_USE_FIPS_ENDPOINT) ? "-fips" : ""}.${where}.amazonaws.com`;

  const names = [hasInvoke && "Bedrock", hasMantle && "Bedrock Mantle"].filter(Boolean).join(" and ");
  const signing = isSkipped(hasInvoke ? "BEDROCK" : "MANTLE")
    ? "unsigned, for a gateway"
    : `signed with ${env.AWS_PROFILE ? `the AWS profile ${env.AWS_PROFILE}` : "AWS's default credentials"}`;
  return {
    description: `${names} in ${region}, ${apiKey ? "with AWS_BEARER_TOKEN_BEDROCK" : signing}`,
    variables: (url, placeholder) => ({
      ...pickEnv(env, /^(CLAUDE_CODE_USE_(BEDROCK|MANTLE)|ANTHROPIC_BEDROCK_(REGION_PREFIX|SERVICE_TIER))$/),
      AWS_REGION: region,
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
      CLAUDE_CODE_SKIP_MANTLE_AUTH: "1",
      // In the path, since claude sends no header of ours when it asks for the profiles.
      ANTHROPIC_BEDROCK_BASE_URL: `${url}/${placeholder}`,
      ANTHROPIC_BEDROCK_MANTLE_BASE_URL: `${url}/${placeholder}`,
      ANTHROPIC_AUTH_TOKEN: placeholder,
    }),
    route: (method, path) => {
      if (path.startsWith("/v1/"))
        return hasMantle ? messagesRoute(mantle, authFor("MANTLE", region), method, path) : null;
      if (!hasInvoke) return null;
      if (method === "GET" && PROFILE_PATH.test(path))
        return {
          url: below(control ?? endpoint("bedrock", region), path),
          isModelCall: false,
          auth: authFor("BEDROCK", region),
        };
      const [, id = "", action] = (method === "POST" && MODEL_PATH.exec(path)) || [];
      const model = orNull(() => decodeURIComponent(id));
      // Another vendor's model would answer in a form that cannot be priced.
      if (!model || (model.includes(".") && !/anthropic|claude/.test(model))) return null;
      const where = regionOf(model);
      const url = below(runtime ?? endpoint("bedrock-runtime", where), path);
      return { url, model, isModelCall: action !== "count-tokens", auth: authFor("BEDROCK", where) };
    },
  };
}

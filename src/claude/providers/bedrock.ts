import { type Env, type Host, pickEnv } from "../../contract/host.js";
import { tryOrNull } from "../../system/identity.js";
import type { Signer } from "./aws-signer.js";
import type { Auth, ModelRoute, Provider } from "./provider.js";
import { appendPath, bearer, fixedHeaders, isOn, messagesRoute, readAddress, readKey } from "./provider.js";

const MODEL_PATH = /^\/model\/([\w%:.-]+)\/(invoke|invoke-with-response-stream|count-tokens)$/;
/** claude requests these paths to learn which models the region has, and which model is behind an inference profile. */
const PROFILE_PATH = /^\/inference-profiles(\/[\w%:-][\w%:.-]*)?$/;
const PASSED_VARIABLES = /^(CLAUDE_CODE_USE_(BEDROCK|MANTLE)|ANTHROPIC_BEDROCK_(REGION_PREFIX|SERVICE_TIER))$/;

/** Bedrock has two APIs: its own, and Mantle, which has the format of Anthropic's API. */
type Api = "BEDROCK" | "MANTLE";

/**
 * The provider for Amazon Bedrock, its Mantle endpoint, or both. With both, claude chooses between them by the model's
 * id.
 */
export async function bedrock({ env }: Host): Promise<Provider> {
  return new Bedrock(env, await findRegion(env));
}

async function findRegion(env: Env): Promise<string> {
  const fromVariables = env.AWS_REGION || env.AWS_DEFAULT_REGION;
  if (fromVariables) return fromVariables;

  const { profileRegion } = await import("./aws-profile.js");
  return (await profileRegion(env)) || "us-east-1";
}

class Bedrock implements Provider {
  private readonly usesBedrock: boolean;
  private readonly usesMantle: boolean;
  private readonly customRuntimeAddress: string | undefined;
  private readonly customControlAddress: string | undefined;
  private readonly mantleAddress: string;
  private readonly apiKey: string | undefined;
  private readonly gatewayToken: string | undefined;
  private signer: Promise<Signer> | undefined;

  constructor(
    private readonly env: Env,
    private readonly region: string,
  ) {
    this.usesBedrock = isOn(env.CLAUDE_CODE_USE_BEDROCK);
    this.usesMantle = isOn(env.CLAUDE_CODE_USE_MANTLE);

    const customAddress = (variable: string): string | undefined =>
      readAddress(env, "ANTHROPIC_BEDROCK_BASE_URL", variable, "AWS_ENDPOINT_URL");
    this.customRuntimeAddress = customAddress("AWS_ENDPOINT_URL_BEDROCK_RUNTIME");
    this.customControlAddress = customAddress("AWS_ENDPOINT_URL_BEDROCK");
    this.mantleAddress =
      readAddress(env, "ANTHROPIC_BEDROCK_MANTLE_BASE_URL") ?? `https://bedrock-mantle.${region}.api.aws/anthropic`;

    this.apiKey = readKey(env, "AWS_BEARER_TOKEN_BEDROCK");
    this.gatewayToken = readKey(env, "ANTHROPIC_AUTH_TOKEN");
  }

  get description(): string {
    const names: string[] = [];
    if (this.usesBedrock) names.push("Bedrock");
    if (this.usesMantle) names.push("Bedrock Mantle");
    return `${names.join(" and ")} in ${this.region}, ${this.describeCredentials()}`;
  }

  variables(relayUrl: string, placeholder: string): Env {
    return {
      ...pickEnv(this.env, PASSED_VARIABLES),
      AWS_REGION: this.region,
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
      CLAUDE_CODE_SKIP_MANTLE_AUTH: "1",
      // Offshoot's proxy accepts only requests that carry the agent's dummy key. That key is put in the URL as well,
      // because claude sends no token header when it lists Bedrock's inference profiles.
      ANTHROPIC_BEDROCK_BASE_URL: `${relayUrl}/${placeholder}`,
      ANTHROPIC_BEDROCK_MANTLE_BASE_URL: `${relayUrl}/${placeholder}`,
      ANTHROPIC_AUTH_TOKEN: placeholder,
    };
  }

  route(method: string, path: string): ModelRoute | null {
    if (path.startsWith("/v1/")) {
      if (!this.usesMantle) return null;
      return messagesRoute(this.mantleAddress, this.authFor("MANTLE", this.region), method, path);
    }

    if (!this.usesBedrock) return null;
    if (method === "POST") return this.modelRoute(path);

    if (method === "GET" && PROFILE_PATH.test(path)) {
      const address = this.customControlAddress ?? this.awsEndpoint("bedrock", this.region);
      return { url: appendPath(address, path), isModelCall: false, auth: this.authFor("BEDROCK", this.region) };
    }
    return null;
  }

  private modelRoute(path: string): ModelRoute | null {
    const [, encodedModel = "", action] = MODEL_PATH.exec(path) ?? [];
    const model = tryOrNull(() => decodeURIComponent(encodedModel));
    if (!model) return null;

    // A request for a model that is not Anthropic's is refused. Such a model answers in a different format, from which
    // Offshoot could not work out the cost.
    const isOtherVendor = model.includes(".") && !/anthropic|claude/.test(model);
    if (isOtherVendor) return null;

    const region = this.regionFor(model);
    const address = this.customRuntimeAddress ?? this.awsEndpoint("bedrock-runtime", region);
    const isModelCall = action !== "count-tokens";
    return { url: appendPath(address, path), model, isModelCall, auth: this.authFor("BEDROCK", region) };
  }

  /** Users can give claude's small, fast model a region of its own. Every other model uses the main region. */
  private regionFor(model: string): string {
    const { env } = this;
    const smallModel = env.ANTHROPIC_SMALL_FAST_MODEL || env.ANTHROPIC_DEFAULT_HAIKU_MODEL;
    const isSmallModel = smallModel ? model === smallModel : model.includes("haiku");

    if (isSmallModel) return env.ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION || this.region;
    return this.region;
  }

  private awsEndpoint(service: string, region: string): string {
    const suffix = isOn(this.env.AWS_USE_FIPS_ENDPOINT) ? "-fips" : "";
    return `https://${service}${suffix}.${region}.amazonaws.com`;
  }

  private authFor(api: Api, region: string): Auth {
    if (this.apiKey || this.skipsSigning(api)) return fixedHeaders(bearer(this.apiKey ?? this.gatewayToken));

    const service = api === "MANTLE" ? "bedrock-mantle" : "bedrock";
    return {
      headersFor: async (request) => {
        this.signer ??= import("./aws-signer.js").then(({ awsSigner }) => awsSigner(this.env, this.region));
        const sign = await this.signer;
        return sign(request, service, region);
      },
    };
  }

  private skipsSigning(api: Api): boolean {
    return isOn(this.env[`CLAUDE_CODE_SKIP_${api}_AUTH`]);
  }

  private describeCredentials(): string {
    if (this.apiKey) return "with AWS_BEARER_TOKEN_BEDROCK";
    if (this.skipsSigning(this.usesBedrock ? "BEDROCK" : "MANTLE")) return "unsigned, for a gateway";
    if (this.env.AWS_PROFILE) return `signed with the AWS profile ${this.env.AWS_PROFILE}`;
    return "signed with AWS's default credentials";
  }
}

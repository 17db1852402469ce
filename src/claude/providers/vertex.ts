import { UsageError } from "../../contract/errors.js";
import { type Env, type Host, pickEnv } from "../../contract/host.js";
import type { GoogleLogin } from "./google-login.js";
import { type Auth, appendPath, bearer, fixedHeaders, isOn, type Provider, readAddress, readKey } from "./provider.js";

/** Matches the path of a model call. It captures the region, the model and the action. */
const MODEL_PATH =
  /^\/v1\/projects\/[^/]+\/locations\/([\w-]+)\/publishers\/anthropic\/models\/(\w(?:[\w@.-]|%40)*):(rawPredict|streamRawPredict)$/;

/**
 * The provider for Google's Vertex AI. The agent cannot choose the project, and can use only the regions that the user
 * has set.
 */
export function vertex({ env }: Host): Provider {
  const defaultRegion = env.CLOUD_ML_REGION || "us-east5";
  const regionVariables = pickEnv(env, /^VERTEX_REGION_\w+$/);
  const allowedRegions = [defaultRegion, ...Object.values(regionVariables)];
  const gateway = readAddress(env, "ANTHROPIC_VERTEX_BASE_URL");
  const givenProject = env.ANTHROPIC_VERTEX_PROJECT_ID || env.GOOGLE_CLOUD_PROJECT || env.GCLOUD_PROJECT;
  const { source, auth, findProject } = setUpCredentials(env, givenProject);

  return {
    description: `Vertex in ${defaultRegion}, with ${source}`,
    variables: (url, placeholder) => ({
      ...regionVariables,
      CLOUD_ML_REGION: defaultRegion,
      CLAUDE_CODE_USE_VERTEX: "1",
      CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
      ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
      ANTHROPIC_VERTEX_PROJECT_ID: givenProject ?? "chosen-by-the-relay",
      ANTHROPIC_AUTH_TOKEN: placeholder,
    }),
    route: async (method, path) => {
      if (method !== "POST") return null;

      const [, region = "", model = "", action] = MODEL_PATH.exec(path) ?? [];
      if (!action || !allowedRegions.includes(region)) return null;

      const project = await findProject();
      const address = gateway ?? `https://${hostOf(region)}/v1`;
      const modelPath = `/projects/${project}/locations/${region}/publishers/anthropic/models/${model}:${action}`;
      return { url: appendPath(address, modelPath), model, isModelCall: model !== "count-tokens", auth };
    },
  };
}

interface VertexCredentials {
  /** Tells the user where the credentials come from. */
  source: string;
  auth: Auth;
  findProject(): Promise<string>;
}

function setUpCredentials(env: Env, givenProject: string | undefined): VertexCredentials {
  if (isOn(env.CLAUDE_CODE_SKIP_VERTEX_AUTH)) {
    if (!givenProject) throw new UsageError("Vertex needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID.");

    const auth = fixedHeaders(bearer(readKey(env, "ANTHROPIC_AUTH_TOKEN")));
    return { source: "no Google login, for a gateway", auth, findProject: async () => givenProject };
  }

  // Google's library is loaded only when the first request needs it.
  let loading: Promise<GoogleLogin> | undefined;
  const login = (): Promise<GoogleLogin> => {
    loading ??= import("./google-login.js").then(({ googleLogin }) => googleLogin(env, givenProject));
    return loading;
  };

  return {
    source: env.GOOGLE_APPLICATION_CREDENTIALS ? "GOOGLE_APPLICATION_CREDENTIALS" : "Google's default credentials",
    auth: { headersFor: async () => (await login()).headers() },
    findProject: async () => givenProject ?? (await login()).project(),
  };
}

function hostOf(region: string): string {
  if (region === "global") return "aiplatform.googleapis.com";
  if (region.includes("-")) return `${region}-aiplatform.googleapis.com`;

  // A name without a hyphen, such as "us" or "eu", is a multi-region.
  return `aiplatform.${region}.rep.googleapis.com`;
}

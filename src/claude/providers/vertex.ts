import { UsageError } from "../../contract/errors.js";
import { type Host, pickEnv } from "../../contract/host.js";
import type { GoogleLogin } from "./google-login.js";
import { type Auth, addressIn, bearer, below, fixedHeaders, isOn, keyIn, type Provider } from "./provider.js";

const MODEL_PATH =
  /^\/v1\/projects\/[^/]+\/locations\/([\w-]+)\/publishers\/anthropic\/models\/(\w(?:[\w@.-]|%40)*):(rawPredict|streamRawPredict)$/;

/** Google's Vertex AI. The relay chooses the project, and allows only the regions that the variables name. */
export function vertex({ env }: Host): Provider {
  const home = env.CLOUD_ML_REGION || "us-east5";
  const regions = pickEnv(env, /^VERTEX_REGION_\w+$/);
  const gateway = addressIn(env, "ANTHROPIC_VERTEX_BASE_URL");
  const named = env.ANTHROPIC_VERTEX_PROJECT_ID || env.GOOGLE_CLOUD_PROJECT || env.GCLOUD_PROJECT;
  const isSkipped = isOn(env.CLAUDE_CODE_SKIP_VERTEX_AUTH);
  if (isSkipped && !named) throw new UsageError("Vertex needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID.");
  let loading: Promise<GoogleLogin> | undefined;
  const login = (): Promise<GoogleLogin> => {
    loading ??= import("./google-login.js").then(({ googleLogin }) => googleLogin(env, named));
    return loading;
  };
  const auth: Auth = isSkipped
    ? fixedHeaders(bearer(keyIn(env, "ANTHROPIC_AUTH_TOKEN")))
    : { headersFor: async () => (await login()).headers() };
  const credentials = env.GOOGLE_APPLICATION_CREDENTIALS
    ? "GOOGLE_APPLICATION_CREDENTIALS"
    : "Google's default credentials";
  return {
    description: `Vertex in ${home}, ${isSkipped ? "with no Google login, for a gateway" : `with ${credentials}`}`,
    variables: (url, placeholder) => ({
      ...regions,
      CLOUD_ML_REGION: home,
      CLAUDE_CODE_USE_VERTEX: "1",
      CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
      ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
      ANTHROPIC_VERTEX_PROJECT_ID: named ?? "chosen-by-the-relay",
      ANTHROPIC_AUTH_TOKEN: placeholder,
    }),
    route: async (method, path) => {
      const [, region = "", model = "", action] = (method === "POST" && MODEL_PATH.exec(path)) || [];
      if (![home, ...Object.values(regions)].includes(region)) return null;
      const project = named ?? (await (await login()).project());
      const own = `/projects/${project}/locations/${region}/publishers/anthropic/models/${model}:${action}`;
      return {
        url: below(gateway ?? `https://${hostOf(region)}/v1`, own),
        model,
        isModelCall: model !== "count-tokens",
        auth,
      };
    },
  };
}

function hostOf(region: string): string {
  if (region === "global") return "aiplatform.googleapis.com";
  return region.includes("-") ? `${region}-aiplatform.googleapis.com` : `aiplatform.${region}.rep.googleapis.com`;
}

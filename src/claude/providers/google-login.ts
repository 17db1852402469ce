import { type Agent, globalAgent } from "node:http";
import { GoogleAuth } from "google-auth-library";
import type { Env } from "../../contract/host.js";
import { httpAgentFor } from "../relay/upstream.js";
import { type HeaderMap, inTime, noCredentials } from "./provider.js";

export interface GoogleLogin {
  headers(): Promise<HeaderMap>;
  project(): Promise<string>;
}

const ADVICE =
  "Check GOOGLE_APPLICATION_CREDENTIALS and ANTHROPIC_VERTEX_PROJECT_ID, or run `gcloud auth application-default login`.";

/** Google's application default credentials. The library renews their token. */
export async function googleLogin(env: Env, projectId: string | undefined): Promise<GoogleLogin> {
  const secure = await httpAgentFor(new URL("https://oauth2.googleapis.com"), env);
  const transporterOptions = { agent: (url: URL): Agent => (url.protocol === "https:" && secure) || globalAgent };
  const auth = new GoogleAuth({
    projectId,
    scopes: "https://www.googleapis.com/auth/cloud-platform",
    clientOptions: { transporterOptions },
  });
  const fail = noCredentials("Google", ADVICE);
  return {
    headers: async () => Object.fromEntries(await inTime(auth.getRequestHeaders().catch(fail))),
    project: () => inTime(auth.getProjectId().catch(fail)),
  };
}

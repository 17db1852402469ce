import { type Agent, globalAgent } from "node:http";
import { GoogleAuth } from "google-auth-library";
import type { Env } from "../../contract/host.js";
import { httpAgentFor } from "../relay/upstream.js";
import { credentialErrorHandler, type HeaderMap, withCredentialTimeout } from "./provider.js";

export interface GoogleLogin {
  headers(): Promise<HeaderMap>;
  project(): Promise<string>;
}

const ADVICE =
  "Check GOOGLE_APPLICATION_CREDENTIALS and ANTHROPIC_VERTEX_PROJECT_ID, or run `gcloud auth application-default login`.";

/** Signs in with Google's application default credentials. Google's library renews the token by itself. */
export async function googleLogin(env: Env, projectId: string | undefined): Promise<GoogleLogin> {
  const httpsAgent = await httpAgentFor(new URL("https://oauth2.googleapis.com"), env);
  const chooseAgent = (url: URL): Agent => {
    if (url.protocol === "https:" && httpsAgent) return httpsAgent;
    return globalAgent;
  };

  const auth = new GoogleAuth({
    projectId,
    scopes: "https://www.googleapis.com/auth/cloud-platform",
    clientOptions: { transporterOptions: { agent: chooseAgent } },
  });

  const fail = credentialErrorHandler("Google", ADVICE);
  return {
    headers: async () => {
      const headers = await withCredentialTimeout(auth.getRequestHeaders().catch(fail));
      return Object.fromEntries(headers);
    },
    project: () => withCredentialTimeout(auth.getProjectId().catch(fail)),
  };
}

import { type AccessToken, ClientAssertionCredential, DefaultAzureCredential } from "@azure/identity";
import type { Env } from "../../contract/host.js";
import { trustedAuthorities } from "../../system/certificates.js";
import { fetchGithubToken } from "./federation.js";
import { credentialErrorHandler, withCredentialTimeout } from "./provider.js";
import type { Token } from "./token-source.js";

const SCOPE = "https://ai.azure.com/.default";
const AUDIENCE = "api://AzureADTokenExchange";

const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";

// Azure's library reports an expired identity token only as "Please run 'az login'", so the advice names that cause.
const WORKFLOW_ADVICE =
  "In a workflow, azure/login can get a token only for five minutes, and cannot renew it. Set AZURE_CLIENT_ID and " +
  'AZURE_TENANT_ID, and give the job "id-token: write", so that Offshoot signs in by itself.';

/** Gets a token for Foundry from a service principal, a workload or managed identity, or the user's `az login`. */
export async function azureToken(env: Env): Promise<Token> {
  const advice = env.GITHUB_ACTIONS ? `${ADVICE} ${WORKFLOW_ADVICE}` : ADVICE;
  const request = requestToken(env).catch(credentialErrorHandler("Azure", advice));

  const { token, expiresOnTimestamp } = await withCredentialTimeout(request);
  return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}

/** If Azure's default chain has no login, this signs in with a new identity token of the workflow's job. */
async function requestToken(env: Env): Promise<AccessToken> {
  const options = { tlsOptions: { ca: trustedAuthorities(env) } };
  try {
    return await new DefaultAzureCredential(options).getToken(SCOPE);
  } catch (error) {
    const { AZURE_TENANT_ID: tenant, AZURE_CLIENT_ID: client, ACTIONS_ID_TOKEN_REQUEST_URL: address } = env;
    if (!tenant || !client || !address) throw error;

    const identityToken = await fetchGithubToken(env, address, AUDIENCE);
    return await new ClientAssertionCredential(tenant, client, async () => identityToken, options).getToken(SCOPE);
  }
}

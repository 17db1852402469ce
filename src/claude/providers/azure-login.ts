import { DefaultAzureCredential } from "@azure/identity";
import type { Env } from "../../contract/host.js";
import { trustedAuthorities } from "../../system/certificates.js";
import { credentialErrorHandler, withCredentialTimeout } from "./provider.js";
import type { Token } from "./token-source.js";

const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";

/** Gets a token for Foundry from a service principal, a workload or managed identity, or the user's `az login`. */
export async function azureToken(env: Env): Promise<Token> {
  const credential = new DefaultAzureCredential({ tlsOptions: { ca: trustedAuthorities(env) } });
  const request = credential.getToken("https://ai.azure.com/.default").catch(credentialErrorHandler("Azure", ADVICE));

  const { token, expiresOnTimestamp } = await withCredentialTimeout(request);
  return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}

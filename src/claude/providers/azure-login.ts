import { DefaultAzureCredential } from "@azure/identity";
import type { Env } from "../../contract/host.js";
import { trustedAuthorities } from "../../system/certificates.js";
import { inTime, noCredentials } from "./provider.js";
import type { Token } from "./token-source.js";

const ADVICE = "Set ANTHROPIC_FOUNDRY_API_KEY or the AZURE_ variables of a service principal, or run `az login`.";

/** From a service principal, a workload or managed identity, or the login of Azure's command line. */
export async function azureToken(env: Env): Promise<Token> {
  const credential = new DefaultAzureCredential({ tlsOptions: { ca: trustedAuthorities(env) } });
  const { token, expiresOnTimestamp } = await inTime(
    credential.getToken("https://ai.azure.com/.default").catch(noCredentials("Azure", ADVICE)),
  );
  return { value: token, lifetimeMs: expiresOnTimestamp - Date.now() };
}

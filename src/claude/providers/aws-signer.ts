import { stat } from "node:fs/promises";
import { join } from "node:path";
import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { Hash } from "@smithy/hash-node";
import { SignatureV4 } from "@smithy/signature-v4";
import type { Env } from "../../contract/host.js";
import { ifPresent } from "../../system/files.js";
import { httpAgentFor } from "../relay/upstream.js";
import { credentialErrorHandler, type HeaderMap, type Outgoing, withCredentialTimeout } from "./provider.js";

export type Signer = (request: Outgoing, service: string, region: string) => Promise<HeaderMap>;

const ADVICE = "Check AWS_PROFILE or the keys in the environment, or run `aws sso login`.";

/**
 * Signs requests with the credentials that AWS's own tools would find: variables, a profile, SSO, web identity or a
 * machine's role.
 */
export async function awsSigner(env: Env, defaultRegion: string): Promise<Signer> {
  const httpsAgent = await httpAgentFor(new URL(`https://sts.${defaultRegion}.amazonaws.com`), env);
  const providerOptions = {
    clientConfig: { requestHandler: { httpsAgent } },
    parentClientConfig: { region: defaultRegion },
    ignoreCache: true,
  };
  const credentialsFile = env.AWS_SHARED_CREDENTIALS_FILE || join(env.HOME ?? "", ".aws/credentials");

  let getCredentials = defaultProvider(providerOptions);
  let fileModifiedAt = 0;

  return async ({ method, url, body }, service, region) => {
    // Tools that rotate keys rewrite the credentials file. Keys in that file have no expiry time, so AWS's library
    // would never read it again by itself.
    const file = await ifPresent(stat(credentialsFile));
    const modifiedAt = file?.mtimeMs ?? 0;
    if (modifiedAt !== fileModifiedAt) {
      getCredentials = defaultProvider(providerOptions);
      fileModifiedAt = modifiedAt;
    }

    const credentials = await withCredentialTimeout(getCredentials().catch(credentialErrorHandler("AWS", ADVICE)));
    const signer = new SignatureV4({ service, region, credentials, sha256: Hash.bind(null, "sha256") });

    const { protocol, hostname, host, pathname: path } = url;
    const query = Object.fromEntries(url.searchParams);
    const signed = await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } });
    return signed.headers;
  };
}

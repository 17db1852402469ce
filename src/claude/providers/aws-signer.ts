import { stat } from "node:fs/promises";
import { join } from "node:path";
import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { Hash } from "@smithy/hash-node";
import { SignatureV4 } from "@smithy/signature-v4";
import type { Env } from "../../contract/host.js";
import { ifPresent } from "../../system/files.js";
import { httpAgentFor } from "../relay/upstream.js";
import { type HeaderMap, inTime, noCredentials, type Outgoing } from "./provider.js";

export type Signer = (request: Outgoing, service: string, region: string) => Promise<HeaderMap>;

const ADVICE = "Check AWS_PROFILE or the keys in the environment, or run `aws sso login`.";

/** Signs with whatever AWS's own tools would use: variables, profiles, SSO, web identity or the machine's role. */
export async function awsSigner(env: Env, homeRegion: string): Promise<Signer> {
  const requestHandler = { httpsAgent: await httpAgentFor(new URL(`https://sts.${homeRegion}.amazonaws.com`), env) };
  const file = env.AWS_SHARED_CREDENTIALS_FILE || join(env.HOME ?? "", ".aws/credentials");
  const init = { clientConfig: { requestHandler }, parentClientConfig: { region: homeRegion }, ignoreCache: true };
  let [chain, writtenAt] = [defaultProvider(init), 0];
  return async ({ method, url, body }, service, region) => {
    // Tools that rotate keys write them to this file, with no expiry by which the library would read it again.
    const { mtimeMs = 0 } = (await ifPresent(stat(file))) ?? {};
    if (mtimeMs !== writtenAt) [chain, writtenAt] = [defaultProvider(init), mtimeMs];
    const credentials = await inTime(chain().catch(noCredentials("AWS", ADVICE)));
    const signer = new SignatureV4({ service, region, credentials, sha256: Hash.bind(null, "sha256") });
    const { protocol, hostname, host, pathname: path } = url;
    const query = Object.fromEntries(url.searchParams);
    return (await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } })).headers;
  };
}

import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { Hash } from "@smithy/hash-node";
import { SignatureV4 } from "@smithy/signature-v4";
import type { Env } from "../../contract/host.js";
import { httpAgentFor } from "../relay/upstream.js";
import { type HeaderMap, noCredentials, type Outgoing } from "./provider.js";

export type Signer = (request: Outgoing, service: string, region: string) => Promise<HeaderMap>;

const ADVICE = "Check AWS_PROFILE or the keys in the environment, or run `aws sso login`.";

/** Signs with whatever AWS's own tools would use: variables, profiles, SSO, web identity or the machine's role. */
export async function awsSigner(env: Env, homeRegion: string): Promise<Signer> {
  const requestHandler = { httpsAgent: await httpAgentFor(new URL(`https://sts.${homeRegion}.amazonaws.com`), env) };
  const chain = defaultProvider({ clientConfig: { requestHandler }, parentClientConfig: { region: homeRegion } });
  return async ({ method, url, body }, service, region) => {
    const credentials = await chain().catch(noCredentials("AWS", ADVICE));
    const signer = new SignatureV4({ service, region, credentials, sha256: Hash.bind(null, "sha256") });
    const { protocol, hostname, host, pathname: path } = url;
    const query = Object.fromEntries(url.searchParams);
    return (await signer.sign({ method, protocol, hostname, path, query, body, headers: { host } })).headers;
  };
}

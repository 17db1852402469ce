// Stand-ins for the clouds, on loopback. Every credential is a dummy with the word CANARY in it.
import { createHash, createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { serveTls } from "./tls.js";

const AWS = { id: "AKIADUMMY", secret: "CANARY-aws-secret", session: "CANARY-aws-session" };
const TOKEN = "CANARY-access-token";

/** Switches off every look-up of a metadata service. */
export const NO_METADATA = {
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
  AZURE_TOKEN_CREDENTIALS: "AzureCliCredential",
};

/** Signature Version 4, worked out from its specification and not by the library that made it. */
function sigV4(region, service) {
  return ({ method, url, headers }, body) => {
    const [, scope, names = "", given] =
      /Credential=AKIADUMMY\/(\S+), SignedHeaders=(\S+), Signature=(\w+)/.exec(headers.authorization) ?? [];
    const hash = (data) => createHash("sha256").update(data).digest("hex");
    const hmac = (key, data) => createHmac("sha256", key).update(data).digest();
    const [path, query = ""] = url.split("?");
    const signed = names
      .split(";")
      .map((name) => `${name}:${headers[name]}\n`)
      .join("");
    const canonical = [
      method,
      path.split("/").map(encodeURIComponent).join("/"),
      query,
      signed,
      names,
      hash(body),
    ].join("\n");
    const parts = [headers["x-amz-date"]?.slice(0, 8) ?? "", region, service, "aws4_request"];
    const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], parts.join("/"), hash(canonical)].join("\n");
    const expected = hmac(parts.reduce(hmac, `AWS4${AWS.secret}`), toSign).toString("hex");
    return given === expected && scope === parts.join("/")
      ? null
      : { status: 403, message: `Bad signature for ${canonical}` };
  };
}

export const hasHeader =
  (name, value) =>
  ({ headers }) =>
    headers[name] === value ? null : { status: 401, message: "Bad key" };
const hasToken = hasHeader("authorization", `Bearer ${TOKEN}`);

const answering = (reply) => async (request, response) => {
  const answer = reply(request, await text(request));
  const type = typeof answer === "string" ? "text/xml" : "application/json";
  response
    .writeHead(answer ? 200 : 400, { "content-type": type })
    .end(typeof answer === "string" ? answer : JSON.stringify(answer || {}));
};

const inAnHour = () => new Date(Date.now() + 3_600_000);

const onBedrock = ({ model }) => ({
  CLAUDE_CODE_USE_BEDROCK: "1",
  ANTHROPIC_BEDROCK_BASE_URL: model.url,
  AWS_REGION: "eu-west-1",
});
const onVertex = ({ model }) => ({
  CLAUDE_CODE_USE_VERTEX: "1",
  ANTHROPIC_VERTEX_BASE_URL: `${model.url}/v1`,
  ANTHROPIC_VERTEX_PROJECT_ID: "my-project",
  CLOUD_ML_REGION: "us-east5",
});
const onFoundry = ({ model }) => ({
  CLAUDE_CODE_USE_FOUNDRY: "1",
  ANTHROPIC_FOUNDRY_BASE_URL: `${model.url}/anthropic`,
});

/** Each gives the user's variables, the check that the model's stand-in makes, and any other servers. */
export const CLOUDS = {
  "Bedrock with a profile": (world) => {
    world.file(
      "home/.aws/credentials",
      `[team]\naws_access_key_id = ${AWS.id}\naws_secret_access_key = ${AWS.secret}\n`,
    );
    world.file("home/.aws/config", "[profile team]\nregion = eu-west-1\n");
    return { env: { ...onBedrock(world), AWS_REGION: "", AWS_PROFILE: "team" }, guard: sigV4("eu-west-1", "bedrock") };
  },
  "Bedrock with a role": async (world) => {
    const credentials = `<AccessKeyId>${AWS.id}</AccessKeyId><SecretAccessKey>${AWS.secret}</SecretAccessKey><SessionToken>${AWS.session}</SessionToken><Expiration>${inAnHour().toISOString()}</Expiration>`;
    const name = "AssumeRoleWithWebIdentity";
    const xml = `<${name}Response><${name}Result><Credentials>${credentials}</Credentials></${name}Result></${name}Response>`;
    const sts = await serveTls(
      world,
      answering((_, body) => body.includes("CANARY-identity") && xml),
    );
    const role = {
      AWS_ROLE_ARN: "arn:aws:iam::1:role/x",
      AWS_WEB_IDENTITY_TOKEN_FILE: world.file("identity", "CANARY-identity"),
    };
    const env = { ...onBedrock(world), ...role, AWS_ENDPOINT_URL_STS: sts.url, SSL_CERT_FILE: sts.cert };
    return { env, guard: sigV4("eu-west-1", "bedrock"), servers: [sts] };
  },
  "Bedrock with SSO": async (world) => {
    const start = "https://sso.test/start";
    const roleCredentials = {
      accessKeyId: AWS.id,
      secretAccessKey: AWS.secret,
      sessionToken: AWS.session,
      expiration: Number(inAnHour()),
    };
    const portal = await world.serve(
      answering(({ headers }) => headers["x-amz-sso_bearer_token"] === TOKEN && { roleCredentials }),
    );
    world.folder("home/.aws", {
      config: `[default]\nsso_start_url = ${start}\nsso_region = eu-west-1\nsso_account_id = 1\nsso_role_name = x\n`,
      [`sso/cache/${createHash("sha1").update(start).digest("hex")}.json`]: JSON.stringify({
        accessToken: TOKEN,
        expiresAt: inAnHour(),
      }),
    });
    return {
      env: { ...onBedrock(world), AWS_ENDPOINT_URL_SSO: portal.url },
      guard: sigV4("eu-west-1", "bedrock"),
      servers: [portal],
    };
  },
  "Bedrock with an API key": (world) => ({
    env: { ...onBedrock(world), AWS_BEARER_TOKEN_BEDROCK: TOKEN },
    guard: hasToken,
  }),
  Mantle: ({ model }) => {
    const keys = { AWS_ACCESS_KEY_ID: AWS.id, AWS_SECRET_ACCESS_KEY: AWS.secret, AWS_SESSION_TOKEN: AWS.session };
    const env = {
      CLAUDE_CODE_USE_MANTLE: "1",
      ANTHROPIC_BEDROCK_MANTLE_BASE_URL: `${model.url}/anthropic`,
      AWS_REGION: "us-west-2",
    };
    return { env: { ...env, ...keys }, guard: sigV4("us-west-2", "bedrock-mantle") };
  },
  // As google-github-actions/auth writes it.
  "Vertex with workload identity": async (world) => {
    const google = await world.serve(
      answering(({ url, headers }, body) =>
        url === "/oidc"
          ? headers.authorization === "Bearer CANARY-request" && { value: "CANARY-identity" }
          : body.includes("CANARY-identity") && { access_token: TOKEN, expires_in: 3600 },
      ),
    );
    const file = JSON.stringify({
      type: "external_account",
      audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/p",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: `${google.url}/token`,
      credential_source: {
        url: `${google.url}/oidc`,
        headers: { Authorization: "Bearer CANARY-request" },
        format: { type: "json", subject_token_field_name: "value" },
      },
    });
    const env = { ...onVertex(world), GOOGLE_APPLICATION_CREDENTIALS: world.file("google.json", file) };
    return { env, guard: hasToken, servers: [google] };
  },
  "Vertex behind a gateway": (world) => ({
    env: { ...onVertex(world), CLAUDE_CODE_SKIP_VERTEX_AUTH: "1", ANTHROPIC_CUSTOM_HEADERS: `X-Key: ${TOKEN}` },
    guard: hasHeader("x-key", TOKEN),
  }),
  "Foundry with a key": (world) => ({
    env: { ...onFoundry(world), ANTHROPIC_FOUNDRY_API_KEY: TOKEN },
    guard: hasHeader("x-api-key", TOKEN),
  }),
  "Foundry with az login": (world) => {
    const token = world.file(
      "home/.azure/token",
      JSON.stringify({ accessToken: TOKEN, expires_on: Math.floor(inAnHour() / 1000) }),
    );
    const bin = world.folder("azure/bin", { az: `#!/bin/sh\ncase "$*" in *ai.azure.com*) cat '${token}';; esac` });
    return { env: { ...onFoundry(world), PATH: `${bin}:${world.env.PATH}` }, guard: hasToken };
  },
  "Foundry with a service principal": (world) =>
    onEntra(world, () => ({
      AZURE_CLIENT_SECRET: "CANARY-client-secret",
      AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
    })),
  "Foundry with the job's identity, once azure/login has lapsed": (world) => {
    const bin = world.folder("azure/bin", { az: `#!/bin/sh\n${LAPSED_AZ}` });
    return onEntra(world, (url) => ({
      PATH: `${bin}:${world.env.PATH}`,
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/oidc`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "CANARY-request",
    }));
  },
};

/** What `az` does once the identity token from azure/login has expired. */
export const LAPSED_AZ =
  "echo 'ERROR: AADSTS700024: Client assertion is not within its valid time range. Please run: az login' >&2; exit 1";

/** Foundry, with a stand-in for Microsoft Entra and for GitHub's OIDC provider. */
async function onEntra(world, loginAt) {
  const entra = await serveTls(
    world,
    answering(({ url }, body) => {
      const at = (path) => `${entra.url}/adfs/${path}`;
      if (url === "/oidc?audience=api%3A%2F%2FAzureADTokenExchange") return { value: "CANARY-assertion" };
      if (url.includes("openid-configuration"))
        return {
          issuer: at(""),
          authorization_endpoint: at("authorize"),
          token_endpoint: at("token"),
          jwks_uri: at("keys"),
        };
      const isKnown = /CANARY-(client-secret|assertion)/.test(body);
      return isKnown && { access_token: TOKEN, token_type: "Bearer", expires_in: 3600 };
    }),
  );
  const env = {
    ...onFoundry(world),
    // This tenant's name keeps the library from asking Microsoft about the authority.
    AZURE_TENANT_ID: "adfs",
    AZURE_CLIENT_ID: "id",
    AZURE_AUTHORITY_HOST: entra.url,
    SSL_CERT_FILE: entra.cert,
    ...loginAt(entra.url),
  };
  return { env, guard: hasToken, servers: [entra] };
}

/** Looks for a credential in every variable and file that an agent can read, and prints its placeholder as a control. */
export const searchFor = (world) =>
  `(env; cat /proc/*/environ; grep -rs --exclude=claude 'CANAR[Y]-' /offshoot /etc /tmp '${world.root}') | grep -aoE 'CANAR[Y]-[a-z-]+|offshoot-placeholder' | sort -u`;

// A GitHub App on the fake GitHub: its key, its installation, and the tokens that it has made.
import { generateKeyPairSync, verify } from "node:crypto";

const LOOK_UP = "GET /repos/{owner}/{repo}/installation";
const REVOKE = "DELETE /installation/token";

/** The routes that make and revoke tokens, as GitHub's description names them, by the request that they answer. */
export const APP_ROUTES = {
  "GET /api/v3/repos/owner/remote/installation": LOOK_UP,
  "POST /api/v3/app/installations/7/access_tokens": "POST /app/installations/{installation_id}/access_tokens",
  "DELETE /api/v3/installation/token": REVOKE,
};

const LEVELS = ["none", "read", "write"];
const refuse = (status, message) => ({ status, body: { message } });
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

const newKey = () => generateKeyPairSync("rsa", { modulusLength: 1024 });
const KEY = newKey();
const pemOf = ({ privateKey }) => privateKey.export({ type: "pkcs1", format: "pem" });

export const PRIVATE_KEY = pemOf(KEY);
export const anotherKey = () => pemOf(newKey());

export class App {
  id = "4242";
  isInstalled = true;
  granted = {
    ...{ metadata: "read", contents: "write", issues: "write", pull_requests: "write" },
    ...{ checks: "read", statuses: "read", actions: "read" },
  };
  lifetimeMs = 3_600_000;
  /** How much longer than that a token works, so that a short lifetime cannot fail a test on a slow machine. */
  graceMs = 0;
  /** By their values. */
  tokens = new Map();

  get inputs() {
    return { "github-app-id": this.id, "github-app-private-key": PRIVATE_KEY };
  }

  /** Makes a token in GitHub's format, ghs_APPID_JWT. */
  makeToken(request = {}, lifetimeMs = this.lifetimeMs) {
    const expiresAt = Date.now() + lifetimeMs;
    const claims = { exp: Math.ceil(expiresAt / 1000), jti: this.tokens.size };
    const value = `ghs_${this.id}_${encoded({ alg: "ES256" })}.${encoded(claims)}.signature`;
    this.tokens.set(value, { ...request, expiresAt, isRevoked: false });
    return value;
  }

  accepts(value) {
    const token = this.tokens.get(value);
    return Boolean(token) && !token.isRevoked && Date.now() < token.expiresAt + this.graceMs;
  }

  /** The permissions of a token that was asked for with only some, by their names in a workflow. */
  limitOf(value, name) {
    const { permissions } = this.tokens.get(value) ?? {};
    return permissions && (permissions[name.replace("-", "_")] ?? "none");
  }

  /** Answers one of `APP_ROUTES`. */
  answer(route, authorization, body) {
    if (route === REVOKE) {
      const value = authorization.split(" ")[1];
      if (!this.accepts(value)) return refuse(401, "Bad credentials");
      this.tokens.get(value).isRevoked = true;
      return { status: 204 };
    }

    if (!this.#isOwnJwt(authorization)) return refuse(401, "A JSON web token could not be decoded");
    if (!this.isInstalled) return refuse(404, "Not Found");
    if (route === LOOK_UP) return { status: 200, body: { id: 7, permissions: this.granted } };

    const isGranted = ([name, level]) => LEVELS.indexOf(level) <= LEVELS.indexOf(this.granted[name]);
    if (!Object.entries(body.permissions).every(isGranted))
      return refuse(422, "The permissions requested are not granted to this installation.");
    const token = this.makeToken(body);
    return { status: 201, body: { token, expires_at: new Date(this.tokens.get(token).expiresAt).toISOString() } };
  }

  #isOwnJwt(authorization) {
    const [, content, claims, signature] = /^bearer ([^.]+\.([^.]+))\.(.+)$/i.exec(authorization) ?? [];
    if (!content || !verify("sha256", Buffer.from(content), KEY.publicKey, Buffer.from(signature, "base64url")))
      return false;
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
    const now = Date.now() / 1000;
    return iss === this.id && iat <= now && now < exp && exp <= now + 600;
  }
}

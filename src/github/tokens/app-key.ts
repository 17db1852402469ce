import { createPrivateKey, type KeyObject, sign } from "node:crypto";
import { UsageError } from "../../contract/errors.js";
import { tryOrNull } from "../../system/identity.js";

const PEM = /-----BEGIN ([A-Z ]+)-----([^-]+)-----END \1-----/;
/** Matches white space, and a line break that was pasted as a backslash and a letter. */
const SPACING = /\\+[nr]|\s/g;
/** Matches one line of a PEM file's body. A last line that is too short to be told from other text is left out. */
const BODY_LINE = /.{16,64}/g;

// GitHub accepts a JWT that expires within ten minutes. These times leave room for a clock that is wrong either way.
const ISSUED_SECONDS_AGO = 60;
const VALID_SECONDS = 5 * 60;

export interface AppKey {
  key: KeyObject;
  /** The lines of the key's text. Masking each of them hides the key however it is indented or escaped. */
  lines: string[];
}

/** Reads a GitHub App's private key, whatever has happened to its line breaks and indentation. */
export function parseAppKey(text: string): AppKey {
  const [, label, spacedBody = ""] = PEM.exec(text) ?? [];
  const body = spacedBody.replace(SPACING, "");

  const key = tryOrNull(() => createPrivateKey(`-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`));
  if (key?.asymmetricKeyType !== "rsa") {
    throw new UsageError(
      "`github-app-private-key` is not an RSA private key. Generate one on the App's settings page, and store the " +
        "whole .pem file in the secret, with its BEGIN and END lines.",
    );
  }
  return { key, lines: body.match(BODY_LINE) ?? [] };
}

/** Makes the short-lived JWT with which an App asks for an installation token. */
export function appJwt(appId: string, { key }: AppKey): string {
  const now = Math.floor(Date.now() / 1000);
  const header = { alg: "RS256", typ: "JWT" };
  const claims = { iat: now - ISSUED_SECONDS_AGO, exp: now + VALID_SECONDS, iss: appId };

  const content = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  const signature = sign("sha256", Buffer.from(content), key).toString("base64url");
  return `${content}.${signature}`;
}

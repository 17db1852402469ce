import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as tls from "node:tls";
import { messageOf } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import { tryOrNull } from "./identity.js";

/** These are the files in which Debian, Red Hat, SUSE, Alpine and macOS keep their trusted certificate authorities. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

export const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

const CERTIFICATE_ERROR_CODE = /CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
const WRONG_NAME_OR_DATE_CODE = /ALTNAME|EXPIRED|NOT_YET_VALID/;

/**
 * Returns the certificate authorities to trust: Node's built-in ones, the system's, and those that variables such as
 * SSL_CERT_FILE name. By default Node trusts only its built-in ones.
 */
export function trustedAuthorities(env: Env): string[] {
  const fromFiles = authorityFiles(env).map((file) => tryOrNull(() => readFileSync(file, "latin1")) ?? "");
  const allText = [...tls.rootCertificates, ...systemStoreCertificates(), ...fromFiles].join("\n");

  // One certificate may be in several files, with different line breaks.
  const unique = new Map<string, string>();
  for (const [pem] of allText.matchAll(PEM_CERTIFICATE)) unique.set(pem.replace(/\s/g, ""), pem);
  return [...unique.values()];
}

function authorityFiles(env: Env): string[] {
  const files = [...SYSTEM_BUNDLES];
  if (env.SSL_CERT_FILE) files.push(env.SSL_CERT_FILE);
  if (env.NODE_EXTRA_CA_CERTS) files.push(env.NODE_EXTRA_CA_CERTS);

  for (const folder of env.SSL_CERT_DIR?.split(delimiter) ?? []) {
    const names = tryOrNull(() => readdirSync(folder)) ?? [];
    files.push(...names.map((name) => join(folder, name)));
  }
  return files;
}

/** Reads the macOS keychain or the Windows certificate store. Node can do that only from version 22.15 on. */
function systemStoreCertificates(): string[] {
  const newerTls = tls as { getCACertificates?(store: string): string[] };
  return newerTls.getCACertificates?.("system") ?? [];
}

/**
 * Returns a message for the user if the error means that a server's certificate was rejected, and null for any other
 * error. Retrying does not help with a rejected certificate.
 */
export function describeCertificateError(error: unknown): string | null {
  const { code, host } = Object(error);
  if (!CERTIFICATE_ERROR_CODE.test(String(code))) return null;

  const server = host ?? "a server on the way to the model";
  const problem = `The certificate of ${server} is not trusted: ${messageOf(error)}.`;
  if (WRONG_NAME_OR_DATE_CODE.test(code)) {
    return `${problem} Check the address and this machine's clock, or have the certificate replaced.`;
  }
  return `${problem} If a proxy or gateway of yours issued that certificate, set NODE_EXTRA_CA_CERTS to the file with its certificate authority.`;
}

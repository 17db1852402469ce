import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as tls from "node:tls";
import { messageOf } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import { orNull } from "./identity.js";

/** Where Debian, Red Hat, SUSE, Alpine and macOS keep the system's authorities. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

/** Node's own authorities, the system's, and those that the usual variables name. Node alone takes only the first. */
export function trustedAuthorities(env: Env): string[] {
  const folders = env.SSL_CERT_DIR?.split(delimiter) ?? [];
  const inFolders = folders.flatMap((folder) =>
    (orNull(() => readdirSync(folder)) ?? []).map((name) => join(folder, name)),
  );
  const files = [...SYSTEM_BUNDLES, env.SSL_CERT_FILE, env.NODE_EXTRA_CA_CERTS, ...inFolders];
  const texts = files.flatMap((file) => (file && orNull(() => readFileSync(file, "latin1"))) || []);
  // Node 22.15 and later can read the keychain of macOS and the store of Windows.
  const fromStore = (tls as { getCACertificates?(store: string): string[] }).getCACertificates?.("system") ?? [];
  const all = [...tls.rootCertificates, ...fromStore, ...texts].join("\n");
  const bodies = [...all.matchAll(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)];
  return [...new Map(bodies.map(([pem]) => [pem.replace(/\s/g, ""), pem])).values()];
}

const CERTIFICATE_CODES = /CERT|SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** What to tell the user, if an error means that a server's certificate was not accepted. Trying again cannot help. */
export function certificateProblem(error: unknown): string | null {
  const { code, host } = Object(error);
  if (!CERTIFICATE_CODES.test(String(code))) return null;
  const advice = /ALTNAME|EXPIRED|NOT_YET_VALID/.test(code)
    ? "Check the address and this machine's clock, or have the certificate replaced."
    : "If a proxy or gateway of yours issued it, set NODE_EXTRA_CA_CERTS to the file with that authority's certificate.";
  return `The certificate of ${host ?? "a server on the way to the model"} is not trusted: ${messageOf(error)}. ${advice}`;
}

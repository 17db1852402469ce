import type { Env } from "../contract/host.js";

// An entry of no_proxy is a domain, with an optional "." or "*." before it and an optional port after it.
const NO_PROXY_ENTRY = /^(?:\*?\.)?(.+?)(?::(\d+))?$/;

/**
 * Returns the proxy that variables such as `https_proxy` choose for a URL, or null for a direct connection.
 * The usual libraries for this cannot be used, because they read only `process.env`.
 */
export function proxyFor(url: URL, env: Env): URL | null {
  const exemptions = proxyVariable(env, "no_proxy")
    .toLowerCase()
    .split(/[\s,]+/);
  if (exemptions.some((entry) => matchesNoProxyEntry(url, entry))) return null;

  const scheme = url.protocol.slice(0, -1);
  let address = proxyVariable(env, `${scheme}_proxy`) || proxyVariable(env, "all_proxy");
  if (!address) return null;

  if (!address.includes("://")) address = `http://${address}`;
  if (!/^https?:/.test(address) || !URL.canParse(address)) return null;
  return new URL(address);
}

function proxyVariable(env: Env, name: string): string {
  return env[name] || env[name.toUpperCase()] || "";
}

function matchesNoProxyEntry(url: URL, entry: string): boolean {
  if (entry === "*") return true;

  const [, domain, entryPort] = NO_PROXY_ENTRY.exec(entry) ?? [];
  const defaultPort = url.protocol === "https:" ? "443" : "80";
  const matchesPort = entryPort === undefined || entryPort === (url.port || defaultPort);
  const matchesHost = url.hostname === domain || url.hostname.endsWith(`.${domain}`);
  return matchesHost && matchesPort;
}

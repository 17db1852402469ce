import type { Env } from "../contract/host.js";

/** The proxy that the host's settings name for a URL, or null. The libraries for this read only `process.env`. */
export function proxyFor(url: URL, env: Env): URL | null {
  const setting = (name: string): string => env[name] || env[name.toUpperCase()] || "";
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const isExempt = setting("no_proxy")
    .toLowerCase()
    .split(/[\s,]+/)
    .some((entry) => {
      if (entry === "*") return true;
      const [, name, onlyPort] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
      return (url.hostname === name || url.hostname.endsWith(`.${name}`)) && (onlyPort ?? port) === port;
    });
  const proxy = setting(`${url.protocol.slice(0, -1)}_proxy`) || setting("all_proxy");
  if (isExempt || !proxy) return null;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  return /^https?:/.test(address) && URL.canParse(address) ? new URL(address) : null;
}

import { isIP } from "node:net";

/** One item of `allow-hosts`. */
export type HostRule =
  | { kind: "everything" }
  | { kind: "service"; port: number }
  | {
      kind: "name";
      host: string;
      subdomains: boolean;
      port: number | null;
      /** Set for a rule from the repository's own file, which must not reach this machine. */
      isFromFile?: true;
    };

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** Returns the rule, or what is wrong with the text. */
export function parseHostRule(text: string): HostRule | string {
  if (text === "*") return { kind: "everything" };
  const [, star, name = "", portText] = /^(\*\.)?([^\s/:*@?#\\]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(text) ?? [];
  const host = URL.canParse(`http://${name}`) ? canonicalHost(name) : "";
  if (host.split(".").includes("")) return "must be like example.com, *.example.com, localhost:5432 or *";
  const port = portText ? Number(portText) : null;
  if (port !== null && (port < 1 || port > 65_535)) return "has a port outside 1 to 65535";
  if (star || !LOOPBACK_NAMES.includes(host)) {
    return { kind: "name", host, subdomains: Boolean(star), port };
  }
  if (port === null) return "needs the port of the service, like localhost:5432";
  if (port < 1024) return "needs a port of 1024 or above, since nothing in the sandbox may listen on a lower one";
  return { kind: "service", port };
}

/** One spelling for each host: lower case, punycode, a dotted IPv4 address and no final dot. */
export function canonicalHost(name: string): string {
  return new URL(`http://${name}`).hostname.replace(/\.$/, "");
}

export function isAddress(host: string): boolean {
  return host.startsWith("[") || isIP(host) !== 0;
}

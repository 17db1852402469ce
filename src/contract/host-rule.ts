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
      /**
       * Set if the host was allowed by `.offshoot.yml`. A repository is less trusted than the user, so the sandbox may
       * not connect to such a host if its name resolves to the user's own machine.
       */
      isFromFile?: true;
    };

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** Captures an optional `*.`, a host name or an IPv6 address in brackets, and an optional port. */
const HOST_AND_PORT = /^(\*\.)?([^\s/:*@?#\\]+|\[[\da-f:.]+\])(?::(\d+))?$/i;

export const MAX_PORT = 65_535;
export const FIRST_UNPRIVILEGED_PORT = 1024;

type ParsedHostRule = { kind: "valid"; rule: HostRule } | { kind: "invalid"; problem: string };

const valid = (rule: HostRule): ParsedHostRule => ({ kind: "valid", rule });
const invalid = (problem: string): ParsedHostRule => ({ kind: "invalid", problem });

/** Parses one item of `allow-hosts`. */
export function parseHostRule(text: string): ParsedHostRule {
  if (text === "*") return valid({ kind: "everything" });

  const [, wildcard, name = "", portText] = HOST_AND_PORT.exec(text) ?? [];
  const host = URL.canParse(`http://${name}`) ? canonicalHost(name) : "";
  const hasEmptyLabel = host.split(".").includes("");
  if (hasEmptyLabel) return invalid("must be like example.com, *.example.com, localhost:5432 or *");

  const port = portText ? Number(portText) : null;
  if (port !== null && (port < 1 || port > MAX_PORT)) return invalid("has a port outside 1 to 65535");

  if (wildcard || !LOOPBACK_NAMES.includes(host)) {
    return valid({ kind: "name", host, subdomains: Boolean(wildcard), port });
  }

  if (port === null) return invalid("needs the port of the service, like localhost:5432");
  if (port < FIRST_UNPRIVILEGED_PORT) {
    return invalid("needs a port of 1024 or above, since nothing in the sandbox may listen on a lower one");
  }
  return valid({ kind: "service", port });
}

/** Writes a rule as an item of `allow-hosts`. */
export function formatHostRule(rule: HostRule): string {
  if (rule.kind === "everything") return "*";
  if (rule.kind === "service") return `localhost:${rule.port}`;

  const name = rule.subdomains ? `*.${rule.host}` : rule.host;
  return rule.port ? `${name}:${rule.port}` : name;
}

/** Normalises a host name for comparison: lower case, punycode, IPv4 addresses in dotted form, and no final dot. */
export function canonicalHost(name: string): string {
  return new URL(`http://${name}`).hostname.replace(/\.$/, "");
}

export function isIpAddress(host: string): boolean {
  return host.startsWith("[") || isIP(host) !== 0;
}

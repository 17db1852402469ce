import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { request as secureRequest } from "node:https";
import { BlockList, connect, type Socket } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../contract/errors.js";
import type { Env } from "../../contract/host.js";
import { canonicalHost, type HostRule } from "../../contract/host-rule.js";
import { proxyFor } from "../../system/host-proxy.js";
import { egressProxyEnv } from "../environment.js";
import type { Service } from "../sandbox.js";
import { splice } from "./loopback.js";

class Refusal extends Error {}

/** The only way out of the sandbox: an HTTP proxy that lets `allow-hosts` through and reports the rest. */
export function egressProxy(rules: readonly HostRule[], env: Env, onRefused?: (host: string) => void): Service {
  /** The host's own proxy for a URL, or else a connection to it. */
  async function routeTo(url: URL): Promise<URL | Socket> {
    const host = canonicalHost(url.hostname);
    const port = portOf(url);
    const matching = rules.flatMap((rule) => (rule.kind === "name" && allows(rule, host, port) ? [rule] : []));
    const refuse = (why: string): never => {
      onRefused?.(port === 80 || port === 443 ? host : `${host}:${port}`);
      throw new Refusal(`Offshoot's sandbox refused ${host}: ${why}.`);
    };
    if (matching.length === 0) refuse("it is not in `allow-hosts`");
    const proxy = proxyFor(url, env);
    if (proxy) {
      const isFromFile = matching.every((rule) => rule.isFromFile);
      if (isFromFile && (await isLocalName(host))) refuse("that name resolves to this machine");
      return proxy;
    }

    const addresses = await lookup(host.replace(/^\[|\]$/g, ""), { all: true });
    const isMeant = matching.some(({ isFromFile, subdomains }) => !isFromFile && !subdomains);
    if (!isMeant && addresses.some(({ address }) => isThisMachine(address)))
      refuse("that name resolves to this machine");
    // The addresses that were checked are the ones used: a second look-up could answer differently.
    const socket = connect({
      host: host.replace(/^\[|\]$/g, ""),
      port,
      allowHalfOpen: true,
      autoSelectFamily: true,
      lookup: (_name, _options, found) => found(null, addresses),
    });
    await once(socket, "connect");
    return socket;
  }

  async function tunnel(asked: IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    const url = new URL(`https://${asked.url}`);
    const route = await routeTo(url);
    const far = route instanceof URL ? await tunnelThrough(route, `${url.hostname}:${portOf(url)}`) : route;
    if (client.destroyed) return void far.destroy();
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    far.write(head);
    splice(client, far);
  }

  async function forward(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const url = new URL(asked.url ?? "");
    const route = await routeTo(url);
    const { "proxy-connection": _, "proxy-authorization": __, ...headers } = asked.headers;
    const onward = request(url, {
      method: asked.method,
      headers: { ...headers, host: url.host, connection: "close" },
      ...(route instanceof URL
        ? { agent: new (await import("./proxy-agents.js")).HttpProxyAgent(route) }
        : { createConnection: () => route }),
    });
    reply.on("close", () => onward.destroy());
    asked.pipe(onward.on("error", () => onward.destroy()));
    const [answer] = (await once(onward, "response")) as [IncomingMessage];
    await pipeline(answer, reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
  }

  const statusOf = (error: unknown): number => (error instanceof Refusal ? 403 : 502);
  const server = createServer((asked, reply) => {
    forward(asked, reply).catch((error: unknown) => {
      if (reply.headersSent) reply.destroy();
      else reply.writeHead(statusOf(error)).end(`${messageOf(error)}\n`);
    });
  }).on("connect", (asked, client: Socket, head) => {
    tunnel(asked, client, head).catch((error: unknown) => {
      client.end(`HTTP/1.1 ${statusOf(error)} Not connected\r\nConnection: close\r\n\r\n${messageOf(error)}\n`);
    });
  });
  return { accept: (socket) => server.emit("connection", socket), variables: egressProxyEnv };
}

const LOOKUP_PATIENCE_MS = 2000;

/** A proxy on this machine would reach the machine by such a name. Behind a proxy, other names often do not resolve. */
async function isLocalName(host: string): Promise<boolean> {
  if (host === hostname().toLowerCase()) return true;
  const found = lookup(host, { all: true }).catch(() => []);
  const addresses = await Promise.race([found, sleep(LOOKUP_PATIENCE_MS, [], { ref: false })]);
  return addresses.some(({ address }) => isThisMachine(address));
}

function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

function allows(rule: Extract<HostRule, { kind: "name" }>, host: string, port: number): boolean {
  return (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host) && (rule.port ?? port) === port;
}

/** Loopback, the machine's own addresses, and the link-local ranges where clouds serve credentials. */
export function isThisMachine(address: string): boolean {
  const familyOf = (ip: string): "ipv4" | "ipv6" => (ip.includes(":") ? "ipv6" : "ipv4");
  const local = new BlockList();
  const subnets = { "0.0.0.0": 8, "127.0.0.0": 8, "169.254.0.0": 16, "::": 127, "fe80::": 10, "fd00:ec2::": 32 };
  for (const [network, bits] of Object.entries(subnets)) local.addSubnet(network, bits, familyOf(network));
  for (const own of Object.values(networkInterfaces()).flat()) {
    if (own) local.addAddress(own.address, familyOf(own.address));
  }
  return local.check(address, familyOf(address));
}

async function tunnelThrough(proxy: URL, authority: string): Promise<Socket> {
  const login = proxy.username && `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
  const asking = (proxy.protocol === "https:" ? secureRequest : request)(proxy.origin, {
    method: "CONNECT",
    path: authority,
    agent: false,
    headers: {
      host: authority,
      ...(login && { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` }),
    },
  });
  const [answer, socket, head] = (await once(asking.end(), "connect")) as [IncomingMessage, Socket, Buffer];
  if (answer.statusCode !== 200) {
    socket.destroy();
    throw new Error(`The machine's proxy answered ${answer.statusCode} for ${authority}.`);
  }
  socket.unshift(head);
  return socket;
}

import type { Env } from "../../contract/host.js";
import type { HostRule } from "../../contract/host-rule.js";
import { hostProxyEnv } from "../environment.js";
import { egressProxy } from "../network/egress.js";
import { type ConnectionHandler, forwardTo, type Listeners } from "../network/loopback.js";
import type { Forwarding, SandboxSpec, Service } from "../sandbox.js";
import { canConnectInside, OwnServers } from "./own-servers.js";
import { PERL } from "./perl.js";

// Inside the sandbox, Offshoot's HTTP proxy and its server for model requests listen on ports from here upwards. The
// kernel assigns only higher ports by itself, and no well-known service uses these.
const FIRST_SERVICE_PORT = 18_417;

export interface Network {
  /** True if the sandbox uses the host's network, instead of having only a loopback of its own. */
  isShared: boolean;
  env: Env;
  /** The handler for the connections to each port on the sandbox's own loopback. */
  byPort: Map<number, ConnectionHandler>;
  /** This is set if the sandbox has a loopback of its own. */
  ownServers?: OwnServers;
}

/**
 * Works out the ports and environment variables through which one sandbox reaches the model and the
 * hosts in `allow-hosts`.
 */
export async function prepareNetwork(spec: SandboxSpec, hostEnv: Env, listeners: Listeners): Promise<Network> {
  if (allowsEverything(spec.hosts ?? [])) return sharedNetwork(spec, hostEnv, listeners);
  return isolatedNetwork(spec, hostEnv);
}

export function forwardingOf(ports: readonly number[], hosts: readonly HostRule[]): Forwarding {
  if (allowsEverything(hosts)) return { kind: "needless" };

  const refused = (message: string): Forwarding => ({ kind: "refused", message });
  if (!canConnectInside()) return refused(`Forwarding a port needs ${PERL}, on an x64 or arm64 machine.`);

  const services = new Set(servicePortsOf(hosts));
  for (const port of ports) {
    if (services.has(port)) {
      return refused(
        `\`allow-hosts\` has localhost:${port}, so that port of the sandbox already leads to this machine. Choose another port.`,
      );
    }
    if (port === firstFreePort(services)) {
      return refused(`Offshoot's own proxy listens on port ${port} in the sandbox. Choose another port.`);
    }
  }
  return { kind: "needed" };
}

function allowsEverything(hosts: readonly HostRule[]): boolean {
  return hosts.some((rule) => rule.kind === "everything");
}

function servicePortsOf(hosts: readonly HostRule[]): number[] {
  return hosts.filter((rule) => rule.kind === "service").map(({ port }) => port);
}

function firstFreePort(taken: Pick<Set<number>, "has">): number {
  let port = FIRST_SERVICE_PORT;
  while (taken.has(port)) port += 1;
  return port;
}

async function sharedNetwork({ relay }: SandboxSpec, hostEnv: Env, listeners: Listeners): Promise<Network> {
  const env = hostProxyEnv(hostEnv);
  if (relay) {
    const relayUrl = await listeners.listenOnHost(relay.accept);
    Object.assign(env, relay.variables(relayUrl));
  }
  return { isShared: true, env, byPort: new Map() };
}

function isolatedNetwork({ hosts, relay, onRefused, forwardedPorts }: SandboxSpec, hostEnv: Env): Network {
  // A service on the host's loopback, such as a database, has the same port inside the sandbox.
  const byPort = new Map<number, ConnectionHandler>();
  for (const port of servicePortsOf(hosts ?? [])) byPort.set(port, forwardTo(port));

  const ownServers = new OwnServers();
  if (forwardedPorts) forwardedPorts.connectInside = (port) => ownServers.connect("localhost", port);

  const ownServices: Service[] = [];
  if (hosts) ownServices.push(egressProxy(hosts, hostEnv, onRefused, ownServers.connect));
  if (relay) ownServices.push(relay);

  const env = {};
  for (const service of ownServices) {
    const port = firstFreePort(byPort);
    byPort.set(port, service.accept);
    Object.assign(env, service.variables(`http://127.0.0.1:${port}`));
  }
  return { isShared: false, env, byPort, ownServers };
}

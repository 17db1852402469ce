// The flag `--port` of `offshoot shell`.

import * as z from "zod";
import { UsageError } from "../../contract/errors.js";
import { FIRST_UNPRIVILEGED_PORT, MAX_PORT } from "../../contract/host-rule.js";
import { parseValue } from "../../contract/options/resolve.js";
import { backendFor } from "../../sandbox/backends.js";
import { ForwardedPorts } from "../../sandbox/network/forwarded-ports.js";
import type { Reopened } from "./reopen.js";

const BAD_PORT = `must be a port from ${FIRST_UNPRIVILEGED_PORT} to ${MAX_PORT}, like 5173`;

const portSchema = z
  .string()
  .regex(/^\d+$/, BAD_PORT)
  .transform(Number)
  .refine((port) => port >= FIRST_UNPRIVILEGED_PORT && port <= MAX_PORT, BAD_PORT);

export function parsePorts(values: readonly string[]): number[] {
  const ports = values.map((value) => parseValue(portSchema, value, "--port"));
  return [...new Set(ports)];
}

/**
 * Starts to listen on the ports, for the ticket's sandbox. Returns null if there is nothing to forward, as when the
 * shell uses this machine's own network. Throws a `UsageError` for a port that cannot be used.
 */
export async function openPorts(ports: readonly number[], reopened: Reopened): Promise<ForwardedPorts | null> {
  if (ports.length === 0) return null;

  const { options, caller } = reopened;
  const forwarding = backendFor(options, caller.services?.sandbox).forwardingOf(ports, options.allowHosts);
  if (forwarding.kind === "refused") throw new UsageError(forwarding.message);

  const forwarded = await listenOnAll(ports);
  if (forwarding.kind === "needed") return forwarded;

  // The ports are known to be free now, and the shell's own server has to listen on them.
  forwarded[Symbol.dispose]();
  return null;
}

async function listenOnAll(ports: readonly number[]): Promise<ForwardedPorts> {
  const forwarded = new ForwardedPorts();
  try {
    for (const port of ports) await forwarded.listen(port);
    return forwarded;
  } catch (error) {
    forwarded[Symbol.dispose]();
    throw error;
  }
}

export function portNotice(port: number, { isForwarded }: { isForwarded: boolean }): string {
  const open = `Open http://localhost:${port}/ once a server in the shell listens on port ${port}.`;
  if (isForwarded) return open;
  return `${open} The shell uses this machine's own network, so other machines can reach a server that listens on 0.0.0.0.`;
}

import type { Options } from "../contract/options/options.js";
import { bubblewrapBackend } from "./bubblewrap/bubblewrap.js";
import { unconfinedBackend } from "./none/unconfined.js";
import type { SandboxBackend } from "./sandbox.js";

const BACKENDS: Record<Options["isolation"], SandboxBackend> = { sandbox: bubblewrapBackend, none: unconfinedBackend };

export function backendFor({ isolation }: Pick<Options, "isolation">): SandboxBackend {
  return BACKENDS[isolation];
}

import type { Options } from "../contract/options/options.js";
import { bubblewrapBackend } from "./bubblewrap/bubblewrap.js";
import { unconfinedBackend } from "./none/unconfined.js";
import type { SandboxBackend } from "./sandbox.js";

export function backendFor({ isolation }: Pick<Options, "isolation">, confining = bubblewrapBackend): SandboxBackend {
  return isolation === "none" ? unconfinedBackend : confining;
}

import type { Options } from "../contract/options/options.js";
import { bubblewrapBackend } from "./bubblewrap/bubblewrap.js";
import { unconfinedBackend } from "./none/unconfined.js";
import type { SandboxBackend } from "./sandbox.js";

/** Returns the kind of sandbox that the option `isolation` chooses. Tests can pass a replacement for bubblewrap. */
export function backendFor({ isolation }: Pick<Options, "isolation">, confining = bubblewrapBackend): SandboxBackend {
  if (isolation === "none") return unconfinedBackend;
  return confining;
}

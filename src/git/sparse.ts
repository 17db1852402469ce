import { join } from "node:path";
import { readIfPresent } from "../system/files.js";
import { type Checkout, gitIn, type Repo } from "./repository.js";

/** The patterns of a sparse checkout. Null for a whole one. */
export async function sparsePatternsOf(repo: Repo, checkout: Checkout): Promise<string | null> {
  const patterns = await readIfPresent(join(checkout.gitDir, "info/sparse-checkout"));
  if (patterns === null) return null;
  const query = ["config", "--show-scope", "--type=bool", "--get-all", "core.sparseCheckout"];
  // Offshoot's own git turns it off, in the scope of the command.
  const settings = (await gitIn(repo, checkout).lines(query)).filter((line) => !line.startsWith("command"));
  return settings.at(-1)?.endsWith("true") ? patterns : null;
}

import { join } from "node:path";
import { entryAt } from "../system/files.js";
import type { GitConfig } from "./git.js";
import { type Checkout, gitIn, type Repo } from "./repository.js";

/** Offshoot's git commands ignore a sparse checkout's patterns, unless they are given this config. */
export const SPARSE_CHECKOUT_CONFIG: GitConfig = [["core.sparseCheckout", "true"]];

/** Says whether the user has made this checkout a sparse checkout. */
export async function isSparse(repo: Repo, checkout: Checkout = repo): Promise<boolean> {
  const patternsFile = await entryAt(join(checkout.gitDir, "info/sparse-checkout"));
  if (!patternsFile) return false;

  const args = ["config", "--show-scope", "--type=bool", "--get-all", "core.sparseCheckout"];
  const settings = await gitIn(repo, checkout).lines(args);

  // Offshoot turns sparse checkout off for its own commands. Git lists that value with the scope "command", and it is
  // dropped here to leave only what the user set.
  const userSettings = settings.filter((line) => !line.startsWith("command"));
  return userSettings.at(-1)?.endsWith("true") ?? false;
}

import { join } from "node:path";
import { entryAt } from "../system/files.js";
import type { GitConfig } from "./git.js";
import { type Checkout, gitIn, type Repo } from "./repository.js";

/** Offshoot's git ignores sparse patterns unless it is given this. */
export const SPARSE: GitConfig = [["core.sparseCheckout", "true"]];

export async function isSparse(repo: Repo, checkout: Checkout = repo): Promise<boolean> {
  if (!(await entryAt(join(checkout.gitDir, "info/sparse-checkout")))) return false;
  const query = ["config", "--show-scope", "--type=bool", "--get-all", "core.sparseCheckout"];
  // Offshoot's own setting has the scope of the command.
  const settings = (await gitIn(repo, checkout).lines(query)).filter((line) => !line.startsWith("command"));
  return settings.at(-1)?.endsWith("true") ?? false;
}

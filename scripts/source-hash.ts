import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Holds the hash of the source that dist/ was built from. */
export const HASH_FILE = "dist/source.sha256";

export function sourceHash(root: string): string {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `src/${name}`);
  const hash = createHash("sha256");
  for (const path of [...sources.sort(), "package-lock.json"])
    hash.update(`${path}\0${readFileSync(join(root, path), "utf8")}\0`);
  return hash.digest("hex");
}

export function requireFreshBundle(root: string): void {
  if (readFileSync(join(root, HASH_FILE), "utf8").trim() !== sourceHash(root))
    throw new Error("dist/ was built from other source than this. Run npm run bundle first.");
}

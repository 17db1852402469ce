import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Host } from "../contract/host.js";
import { ownPackageDir } from "../system/identity.js";

export function currentHost(): Host {
  const { env } = process;
  const home = homedir();
  const cache = env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME) ? env.XDG_CACHE_HOME : join(home, ".cache");
  return { env, cwd: process.cwd(), home, cacheDir: join(cache, "offshoot"), packageDir: ownPackageDir() };
}

import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import type { Env, Host } from "../../contract/host.js";
import { maskUrls } from "../../contract/secrets.js";
import { duration } from "../../contract/wording.js";
import { capture, launchOnHost, SYSTEM_TOOLS } from "../../system/processes/process.js";
import { waitLimit } from "../../system/shutdown.js";
import { send } from "../relay/upstream.js";

export const LONGEST_INSTALL_MS = 15 * 60_000;
const MOST_REDIRECTS = 5;

const packageSchema = z.object({
  "dist-tags": z.record(z.string(), z.string()),
  versions: z.record(
    z.string(),
    z.object({ dist: z.object({ tarball: z.string(), integrity: z.string().optional() }) }),
  ),
});

/** Unpacks one npm package into `folder` where there is no npm, and gives the package's own folder. */
export async function downloadPackage(
  name: string,
  version: string,
  folder: string,
  { host: { env }, signal }: { host: Host; signal: AbortSignal },
): Promise<string> {
  using limit = waitLimit(LONGEST_INSTALL_MS, `It did not end within ${duration(LONGEST_INSTALL_MS)}.`, signal);
  const registry = env.npm_config_registry || env.NPM_CONFIG_REGISTRY || "https://registry.npmjs.org";
  const address = `${registry.replace(/\/$/, "")}/${name.replace("/", "%2f")}`;
  const { versions, "dist-tags": tags } = packageSchema.parse(
    await json(await get(new URL(address), env, limit.signal)),
  );
  const dist = versions[tags[version] ?? version]?.dist;
  if (!dist) throw new Error(`the registry has no ${name}@${version}.`);

  const archive = join(folder, "package.tgz");
  await pipeline(await get(new URL(dist.tarball), env, limit.signal), createWriteStream(archive));
  const hash = createHash("sha512");
  await pipeline(createReadStream(archive), hash);
  if (!dist.integrity?.split(" ").includes(`sha512-${hash.digest("base64")}`))
    throw new Error("the download does not match the registry's checksum.");
  const { code, stderr } = await capture(
    await launchOnHost(folder, SYSTEM_TOOLS)({ file: "tar", args: ["-xzf", archive] }),
    limit,
  );
  if (code !== 0) throw new Error(stderr);
  return join(folder, "package");
}

async function get(url: URL, env: Env, signal: AbortSignal, redirects = 0): Promise<IncomingMessage> {
  const headers = { accept: "application/vnd.npm.install-v1+json, */*" };
  const answer = await send(env, { method: "GET", url, body: Buffer.alloc(0) }, headers, signal);
  if (answer.statusCode === 200) return answer;
  answer.destroy();
  const { location } = answer.headers;
  if (location && redirects < MOST_REDIRECTS) return get(new URL(location, url), env, signal, redirects + 1);
  throw new Error(`${maskUrls(url.href)} answered ${answer.statusCode}, and there is no npm on PATH to ask instead.`);
}

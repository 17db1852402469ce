import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import type { Env, Host } from "../../contract/host.js";
import { maskUrls } from "../../contract/secrets.js";
import { formatDuration } from "../../contract/wording.js";
import { capture, launchOnHost, SYSTEM_TOOLS } from "../../system/processes/process.js";
import { waitLimit } from "../../system/shutdown.js";
import { send } from "../relay/upstream.js";

export const INSTALL_TIMEOUT_MS = 15 * 60_000;
const MAX_REDIRECTS = 5;

const distSchema = z.object({ tarball: z.string(), integrity: z.string().optional() });
const packageSchema = z.object({
  "dist-tags": z.record(z.string(), z.string()),
  versions: z.record(z.string(), z.object({ dist: distSchema })),
});

type Dist = z.infer<typeof distSchema>;

/** Downloads and unpacks one npm package without using npm. Returns the package's folder, which is inside `folder`. */
export async function downloadPackage(
  name: string,
  version: string,
  folder: string,
  { host, signal }: { host: Host; signal: AbortSignal },
): Promise<string> {
  const tooSlow = `The download did not end within ${formatDuration(INSTALL_TIMEOUT_MS)}.`;
  using limit = waitLimit(INSTALL_TIMEOUT_MS, tooSlow, signal);

  const dist = await findDist(name, version, host.env, limit.signal);
  const archive = join(folder, "package.tgz");
  const response = await get(new URL(dist.tarball), host.env, limit.signal);
  await pipeline(response, createWriteStream(archive));
  await verifyChecksum(archive, dist);

  const launch = launchOnHost(folder, SYSTEM_TOOLS);
  const tar = await launch({ file: "tar", args: ["-xzf", archive] });
  const { code, stderr } = await capture(tar, limit);
  if (code !== 0) throw new Error(stderr);

  return join(folder, "package");
}

/**
 * Asks the registry for the address and checksum of a package's archive. `version` may also be a tag, such as "latest".
 */
async function findDist(name: string, version: string, env: Env, signal: AbortSignal): Promise<Dist> {
  const registry = env.npm_config_registry || env.NPM_CONFIG_REGISTRY || "https://registry.npmjs.org";
  const url = new URL(`${registry.replace(/\/$/, "")}/${name.replace("/", "%2f")}`);

  const response = await get(url, env, signal);
  const { versions, "dist-tags": tags } = packageSchema.parse(await json(response));

  const dist = versions[tags[version] ?? version]?.dist;
  if (!dist) throw new Error(`the registry has no ${name}@${version}.`);
  return dist;
}

async function verifyChecksum(archive: string, { integrity }: Dist): Promise<void> {
  const hash = createHash("sha512");
  await pipeline(createReadStream(archive), hash);

  const checksums = integrity?.split(" ") ?? [];
  if (!checksums.includes(`sha512-${hash.digest("base64")}`)) {
    throw new Error("the download does not match the registry's checksum.");
  }
}

async function get(url: URL, env: Env, signal: AbortSignal, redirects = 0): Promise<IncomingMessage> {
  const headers = { accept: "application/vnd.npm.install-v1+json, */*" };
  const response = await send(env, { method: "GET", url, body: Buffer.alloc(0) }, headers, signal);
  if (response.statusCode === 200) return response;
  response.destroy();

  const { location } = response.headers;
  if (location && redirects < MAX_REDIRECTS) return get(new URL(location, url), env, signal, redirects + 1);

  throw new Error(
    `${maskUrls(url.href)} answered ${response.statusCode}. Offshoot downloaded directly because npm is not on PATH. If the registry needs a login, install npm.`,
  );
}

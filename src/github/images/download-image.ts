import type { GitHub } from "../client.js";
import { isGitHubHost } from "./attachment-urls.js";

/** `problem` completes a sentence about the image. It never has an address, which may be signed. */
export type Download = { bytes: Buffer; extension: string } | { problem: string };

/** GitHub's own limit for an image. */
const MOST_MIB = 10;
const MOST_REDIRECTS = 5;

/** The types that the model takes, by how their bytes start. */
const SIGNATURES = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

/** Fetches an image from GitHub's own hosts, with no token. */
export async function downloadImage(
  github: Pick<GitHub, "fetch">,
  server: string,
  start: URL,
  signal: AbortSignal,
): Promise<Download> {
  let url = start;
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (!isGitHubHost(url, server))
        return { problem: `it leads to ${url.host || url.protocol}, which is not GitHub's` };
      const response = await github.fetch(url.href, { redirect: "manual", signal });
      if (response.status === 200) return await imageIn(response);
      await response.body?.cancel();
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!location) return { problem: `${url.host} answered ${response.status}` };
      url = new URL(location, url);
    }
    return { problem: "it is redirected too often" };
  } catch (error) {
    if (signal.aborted) return { problem: "fetching it took too long" };
    // An error's message may hold the address.
    const code: unknown = Object(Object(error).cause).code;
    return { problem: `fetching it from ${url.host} failed${typeof code === "string" ? ` (${code})` : ""}` };
  }
}

async function imageIn({ body }: Response): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted as it comes, since a header can be missing, or be about the compressed bytes.
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_MIB * 2 ** 20) return { problem: `it is over the limit of ${MOST_MIB} MiB` };
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const start = bytes.toString("hex", 0, 12);
  const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  return extension ? { bytes, extension } : { problem: "it is no PNG, JPEG, GIF or WebP image" };
}

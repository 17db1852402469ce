import { imageExtensionOf } from "../../system/image-format.js";
import type { GitHub } from "../client.js";
import { isGitHubHost } from "./attachment-urls.js";

/**
 * The result of downloading an image. A `problem`, such as "it is redirected too often", ends the warning "The agent is
 * not shown IMAGE: ...". It never quotes a URL, because a URL could contain an access token.
 */
export type Download = { kind: "downloaded"; bytes: Buffer; extension: string } | { kind: "failed"; problem: string };

/** GitHub itself accepts no larger image as an attachment. */
const MAX_IMAGE_MIB = 10;
const MAX_REDIRECTS = 5;

export function failedDownload(problem: string): Download {
  return { kind: "failed", problem };
}

/** Downloads an image without sending a token, and follows redirects only among GitHub's own hosts. */
export async function downloadImage(
  github: Pick<GitHub, "fetch">,
  server: string,
  firstUrl: URL,
  signal: AbortSignal,
): Promise<Download> {
  let url = firstUrl;
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!isGitHubHost(url, server)) {
        return failedDownload(`it leads to ${url.host || url.protocol}, which is not GitHub's`);
      }

      const response = await github.fetch(url.href, { redirect: "manual", signal });
      if (response.status === 200) return await readImage(response);
      await response.body?.cancel();

      const location = redirectLocation(response);
      if (!location) return failedDownload(`${url.host} answered ${response.status}`);
      url = new URL(location, url);
    }
    return failedDownload("it is redirected too often");
  } catch (error) {
    if (signal.aborted) return failedDownload("fetching it took too long");
    return failedDownload(describeNetworkError(error, url));
  }
}

function redirectLocation({ status, headers }: Response): string | null {
  if (status < 300 || status >= 400) return null;
  return headers.get("location");
}

/** Words a network failure with only its code, because the error's message may quote a URL with an access token. */
function describeNetworkError(error: unknown, { host }: URL): string {
  const cause: unknown = Object(error).cause;
  const code: unknown = Object(cause).code;
  if (typeof code === "string") return `fetching it from ${host} failed (${code})`;
  return `fetching it from ${host} failed`;
}

async function readImage({ body }: Response): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // The bytes are counted as they arrive, because Content-Length may be missing, or may give the compressed size.
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_IMAGE_MIB * 2 ** 20) return failedDownload(`it is over the limit of ${MAX_IMAGE_MIB} MiB`);
    chunks.push(chunk);
  }

  const bytes = Buffer.concat(chunks);
  const extension = imageExtensionOf(bytes);
  if (extension) return { kind: "downloaded", bytes, extension };
  return failedDownload("it is not a PNG, JPEG, GIF or WebP image");
}

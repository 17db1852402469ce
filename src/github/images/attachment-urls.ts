// Recognises the URLs of files that people attach on GitHub. In this file, `server` is an origin such as
// https://github.com.

const GITHUB_COM = "https://github.com";

const UPLOAD_ORIGINS = [
  "https://user-images.githubusercontent.com",
  "https://private-user-images.githubusercontent.com",
];

/**
 * GitHub redirects downloads to these origins. The S3 bucket is named in full, since anybody can create a similar name.
 */
const REDIRECT_TARGETS = [
  "https://objects.githubusercontent.com",
  "https://github-production-user-asset-6210df.s3.amazonaws.com",
];

const GUID = /[/-]([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\w+)?$/i;
const ATTACHMENT_PATH =
  /^\/(?:user-attachments\/(?:assets|files)|[\w.-]+\/[\w.-]+\/(?:assets|files)\/\d+|(?:storage\/)?user\/\d+\/files)\/./;

const SIGNED_URL = /(\/\/private-user-images\.githubusercontent\.com\/[\w./-]+)\?jwt=[\w.-]+/g;

/** GitHub Enterprise Server keeps uploads on a `media.` subdomain if subdomain isolation is on. */
function mediaOrigin(server: string): string {
  return server.replace("://", "://media.");
}

/**
 * Says whether a URL is a file uploaded to GitHub. Unlike a file in a repository, an upload cannot be changed later.
 */
export function isAttachment({ origin, pathname }: URL, server: string): boolean {
  if (server === GITHUB_COM && UPLOAD_ORIGINS.includes(origin)) return true;
  return [server, mediaOrigin(server)].includes(origin) && ATTACHMENT_PATH.test(pathname);
}

/** Says whether a URL is on one of GitHub's own hosts. Images are downloaded only from those. */
export function isGitHubHost({ origin, username, password }: URL, server: string): boolean {
  if (username || password) return false;
  if (server === GITHUB_COM) return [server, ...UPLOAD_ORIGINS, ...REDIRECT_TARGETS].includes(origin);
  if (origin === server || origin === mediaOrigin(server)) return true;

  // On ghe.com, every subdomain of the customer's own server belongs to GitHub.
  const subdomainSuffix = server.replace("https://", ".");
  return server.endsWith(".ghe.com") && origin.startsWith("https://") && origin.endsWith(subdomainSuffix);
}

/** Extracts an attachment's unique id, which is the same in its plain URL and in its signed URL. */
export function guidOf({ pathname }: URL): string | undefined {
  return GUID.exec(pathname)?.[1]?.toLowerCase();
}

/** Removes the access tokens from signed image URLs in a text. People paste such URLs from their browser. */
export function withoutSignatures(text: string): string {
  return text.replace(SIGNED_URL, "$1");
}

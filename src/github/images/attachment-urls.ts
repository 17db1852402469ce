// Where GitHub keeps the files that people attach. `server` is its origin, such as https://github.com.

const GITHUB_COM = "https://github.com";

const UPLOADS = ["https://user-images.githubusercontent.com", "https://private-user-images.githubusercontent.com"];

/** The bucket is named in full, since anybody can make one with a similar name. */
const REDIRECT_TARGETS = [
  "https://objects.githubusercontent.com",
  "https://github-production-user-asset-6210df.s3.amazonaws.com",
];

const GUID = /[/-]([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\w+)?$/i;
const ATTACHMENT_PATH =
  /^\/(?:user-attachments\/(?:assets|files)|[\w.-]+\/[\w.-]+\/(?:assets|files)\/\d+|(?:storage\/)?user\/\d+\/files)\/./;

/** Enterprise Server with subdomain isolation keeps uploads here. */
const mediaOrigin = (server: string): string => server.replace("://", "://media.");

/** Whether it is an upload, which nobody can change afterwards, unlike a file in a repository. */
export function isAttachment({ origin, pathname }: URL, server: string): boolean {
  if (server === GITHUB_COM && UPLOADS.includes(origin)) return true;
  return [server, mediaOrigin(server)].includes(origin) && ATTACHMENT_PATH.test(pathname);
}

/** Whether a download may go there. */
export function isGitHubHost({ origin, username, password }: URL, server: string): boolean {
  if (username || password) return false;
  if (server === GITHUB_COM) return [server, ...UPLOADS, ...REDIRECT_TARGETS].includes(origin);
  const isTenants = server.endsWith(".ghe.com") && origin.endsWith(server.replace("https://", "."));
  return [server, mediaOrigin(server)].includes(origin) || (isTenants && origin.startsWith("https://"));
}

/** What an attachment's address has in common with the signed one. */
export function guidOf({ pathname }: URL): string | undefined {
  return GUID.exec(pathname)?.[1]?.toLowerCase();
}

/** People paste signed addresses from their browser. */
export function withoutSignatures(text: string): string {
  return text.replace(/(\/\/private-user-images\.githubusercontent\.com\/[\w./-]+)\?jwt=[\w.-]+/g, "$1");
}

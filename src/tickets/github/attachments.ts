import type { Attachment } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isAttachment } from "../../github/images/attachment-urls.js";
import { visiblePart } from "../../github/markdown.js";

const MAY_HAVE_ATTACHMENT = /!\[|<img|https?:/i;
const WEB_URL = /https?:\/\/[^\s"'`<>()[\]]*[\w/]/g;
/** The address of an image that `show` has pushed. It is Offshoot's own output, which no person meant for the agent. */
const SHOWN_IMAGE = /\/blob\/[\da-f]{40,64}\/(?:before|after)\/\d+-[\w.-]+\?raw=true$/;

/** A text that the agent is given, and the issue, pull request or comment that it comes from. */
export interface SourceText {
  body: string;
  source: Attachment["source"];
}

/** Lists the images in these texts, and the uploaded files that they link to. Nothing is downloaded. */
export function attachmentsIn({ repoId }: Pick<GitHub, "repoId">, texts: readonly SourceText[]): Attachment[] {
  const server = new URL(repoId.url).origin;

  return texts.flatMap(({ body, source }) => {
    // Parsing Markdown is slow, and most texts have neither an image nor a URL.
    if (!MAY_HAVE_ATTACHMENT.test(body)) return [];

    const { text, images } = visiblePart(body);
    const urls = text.match(WEB_URL) ?? [];
    const uploads = urls.filter((url) => URL.canParse(url) && isAttachment(new URL(url), server));
    const links = uploads.map((url) => ({ url, isSeen: false }));
    const attached = [...images, ...links].filter(({ url }) => !SHOWN_IMAGE.test(url));
    return attached.map(({ url, isSeen }) => ({ url: stripSecrets(url, repoId.url), isSeen, source }));
  });
}

/** Removes attachments with a repeated URL. If a URL is both shown as an image and merely linked, the image is kept. */
export function uniqueAttachments(attachments: readonly Attachment[]): Attachment[] {
  const shown = attachments.filter(({ isSeen }) => isSeen);
  const byUrl = new Map<string, Attachment>();
  for (const attachment of [...shown, ...attachments]) {
    if (!byUrl.has(attachment.url)) byUrl.set(attachment.url, attachment);
  }
  return [...byUrl.values()];
}

/**
 * Removes a URL's login and query, which may hold a password or a signature, because the URL is saved with the ticket.
 */
function stripSecrets(url: string, repositoryUrl: string): string {
  const base = `${repositoryUrl}/issues/`;
  if (!URL.canParse(url, base)) return "invalid:";

  const { protocol, origin, pathname } = new URL(url, base);
  if (protocol !== "http:" && protocol !== "https:") return protocol;
  return origin + pathname;
}

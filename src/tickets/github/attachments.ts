import type { Attachment } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { isAttachment } from "../../github/images/attachment-urls.js";
import { visiblePart } from "../../github/markdown.js";

/** A text that the agent gets, and where on GitHub it stands. */
export interface SourceText {
  body: string;
  source: Attachment["source"];
}

/** The images in these texts, and the uploads that they only link to. Nothing is fetched. */
export function attachmentsIn({ repoId }: Pick<GitHub, "repoId">, texts: readonly SourceText[]): Attachment[] {
  const server = new URL(repoId.url).origin;
  return texts.flatMap(({ body, source }) => {
    // Parsing is slow, and most texts have neither an image nor an address.
    if (!/!\[|<img|https?:/i.test(body)) return [];
    const { text, images } = visiblePart(body);
    const links = (text.match(/https?:\/\/[^\s"'`<>()[\]]*[\w/]/g) ?? [])
      .filter((url) => URL.canParse(url) && isAttachment(new URL(url), server))
      .map((url) => ({ url, isSeen: false }));
    return [...images, ...links].map(({ url, isSeen }) => ({ url: bareAddress(url, repoId.url), isSeen, source }));
  });
}

/** Each address once, in the place where it is first seen. */
export function distinct(attachments: readonly Attachment[]): Attachment[] {
  const byUrl = new Map<string, Attachment>();
  for (const each of [...attachments.filter(({ isSeen }) => isSeen), ...attachments])
    if (!byUrl.has(each.url)) byUrl.set(each.url, each);
  return [...byUrl.values()];
}

/** Without a login or a query, which may hold a signature: the address is saved with the ticket. */
function bareAddress(address: string, repositoryUrl: string): string {
  const base = `${repositoryUrl}/issues/`;
  if (!URL.canParse(address, base)) return "invalid:";
  const { protocol, origin, pathname } = new URL(address, base);
  return /^https?:$/.test(protocol) ? origin + pathname : protocol;
}

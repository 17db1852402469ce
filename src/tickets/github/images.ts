import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Warn } from "../../contract/errors.js";
import type { Attachment, Ticket, TicketImage } from "../../contract/ticket.js";
import { formatList, truncateText } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { guidOf, isAttachment } from "../../github/images/attachment-urls.js";
import { type Download, downloadImage, failedDownload } from "../../github/images/download-image.js";
import { SignedUrls } from "../../github/images/signed-urls.js";
import { Deadline } from "../../system/deadline.js";
import { groupBy } from "../../system/group-by.js";

const MAX_IMAGES = 20;
const MAX_URL_LENGTH = 200;
const MAX_URLS_IN_WARNING = 5;
const TIME_LIMITS = { eachMs: 20_000, allMs: 60_000 };
const TOO_SLOW = { code: "timeout", message: "Downloading an image took too long." } as const;

/** Downloads a ticket's images into a folder. An image that cannot be downloaded gives a warning, and not an error. */
export async function saveImages(
  github: GitHub,
  ticket: Ticket,
  { folder, signal, warn }: { folder: string; signal: AbortSignal; warn: Warn },
  { eachMs, allMs } = TIME_LIMITS,
): Promise<TicketImage[]> {
  using overallDeadline = new Deadline(allMs, TOO_SLOW);
  // Private images need a signed URL from GitHub's API. Those API requests get only half of the total time, so that if
  // the API is slow, public images can still be downloaded.
  using apiDeadline = new Deadline(allMs / 2, TOO_SLOW);

  const isPull = Boolean(ticket.github?.pull);
  const signedUrls = new SignedUrls(github, isPull, AbortSignal.any([signal, apiDeadline.signal]));
  const downloader = new Downloader(github, signedUrls, [signal, overallDeadline.signal], eachMs);

  const images: TicketImage[] = [];
  for (const attachment of ticket.attachments ?? []) {
    const download = await downloader.download(attachment);
    if (signal.aborted) return [];

    const url = truncateText(attachment.url, MAX_URL_LENGTH);
    if (download.kind === "failed") {
      images.push({ url, problem: download.problem });
      continue;
    }

    const file = `${images.length + 1}.${download.extension}`;
    await writeFile(join(folder, file), download.bytes, { mode: 0o444 });
    images.push({ url, file });
  }

  warnOfMissingImages(images, warn);
  return images;
}

class Downloader {
  private readonly server: string;
  private count = 0;

  constructor(
    private readonly github: GitHub,
    private readonly signedUrls: SignedUrls,
    private readonly signals: readonly AbortSignal[],
    private readonly timeoutMs: number,
  ) {
    this.server = new URL(github.repoId.url).origin;
  }

  async download({ url, isSeen, source }: Attachment): Promise<Download> {
    const address = new URL(url);
    if (!isAttachment(address, this.server)) {
      return failedDownload("it was not uploaded to GitHub. Attach the image to the issue or comment instead");
    }
    if (!isSeen) {
      return failedDownload(
        "on GitHub it is only a link, or is hidden or too small to read. Embed it as a visible image",
      );
    }

    this.count += 1;
    if (this.count > MAX_IMAGES) return failedDownload(`a ticket gets ${MAX_IMAGES} images at most`);

    let signedUrl: URL | undefined;
    let apiError: GitHubError | undefined;
    try {
      signedUrl = await this.findSignedUrl(address, source);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      apiError = error;
    }

    using deadline = new Deadline(this.timeoutMs, TOO_SLOW);
    const signal = AbortSignal.any([...this.signals, deadline.signal]);
    const download = await downloadImage(this.github, this.server, signedUrl ?? address, signal);
    if (download.kind === "downloaded" || !apiError) return download;

    const cause = apiError.message.replace(/\.$/, "");
    return failedDownload(`${download.problem}, and the request for a signed URL failed too. ${cause}`);
  }

  private async findSignedUrl(address: URL, source: Attachment["source"]): Promise<URL | undefined> {
    const guid = guidOf(address);
    if (!guid) return undefined;

    const signedUrls = await this.signedUrls.listFor(source);
    return signedUrls.find((url) => guidOf(url) === guid);
  }
}

function warnOfMissingImages(images: readonly TicketImage[], warn: Warn): void {
  const missing = images.filter((image) => "problem" in image);
  for (const [problem, group] of groupBy(missing, (image) => image.problem)) {
    const urls = group.map(({ url }) => url);
    warn(`The agent is not shown ${formatList(urls, MAX_URLS_IN_WARNING)}: ${problem}.`);
  }
}

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Warn } from "../../contract/errors.js";
import type { Attachment, Ticket, TicketImage } from "../../contract/ticket.js";
import { clipped, listed } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { guidOf, isAttachment } from "../../github/images/attachment-urls.js";
import { type Download, downloadImage } from "../../github/images/download-image.js";
import { SignedUrls } from "../../github/images/signed-urls.js";
import { Deadline } from "../../system/deadline.js";
import { groupBy } from "../../system/group-by.js";

const MOST_IMAGES = 20;
const TIME_LIMITS = { eachMs: 20_000, allMs: 60_000 };
const TOO_SLOW = { code: "timeout", message: "An image took too long." } as const;

/** Fetches a ticket's images into a folder. One that cannot be had is a warning, and the ticket goes on. */
export async function saveImages(
  github: GitHub,
  ticket: Ticket,
  { folder, signal, warn }: { folder: string; signal: AbortSignal; warn: Warn },
  { eachMs, allMs } = TIME_LIMITS,
): Promise<TicketImage[]> {
  const server = new URL(github.repoId.url).origin;
  using all = new Deadline(allMs, TOO_SLOW);
  // A slow API leaves time for the images that need no signature.
  using asking = new Deadline(allMs / 2, TOO_SLOW);
  const signedUrls = new SignedUrls(github, Boolean(ticket.github?.pull), AbortSignal.any([signal, asking.signal]));
  let tried = 0;

  const download = async ({ url, isSeen, source }: Attachment): Promise<Download> => {
    const address = new URL(url);
    if (!isAttachment(address, server)) return { problem: "it was not uploaded to GitHub. Attach it instead" };
    if (!isSeen) return { problem: "the page does not show it as an image that can be read" };
    if (++tried > MOST_IMAGES) return { problem: `a ticket gets ${MOST_IMAGES} images at most` };
    const guid = guidOf(address);
    const signed = guid ? await signedUrls.in(source).catch(asRefusal) : [];
    const isRefused = signed instanceof GitHubError;
    const start = (isRefused ? undefined : signed.find((each) => guidOf(each) === guid)) ?? address;
    using one = new Deadline(eachMs, TOO_SLOW);
    const result = await downloadImage(github, server, start, AbortSignal.any([signal, all.signal, one.signal]));
    if (!isRefused || "bytes" in result) return result;
    return { problem: `${result.problem}, and no signed address could be had. ${signed.message.replace(/\.$/, "")}` };
  };

  const images: TicketImage[] = [];
  for (const attachment of ticket.attachments ?? []) {
    const result = await download(attachment);
    if (signal.aborted) return [];
    const url = clipped(attachment.url, 200);
    if ("problem" in result) {
      images.push({ url, problem: result.problem });
      continue;
    }
    const file = `${images.length + 1}.${result.extension}`;
    await writeFile(join(folder, file), result.bytes, { mode: 0o444 });
    images.push({ url, file });
  }
  const missing = images.filter((image) => "problem" in image);
  for (const [problem, group] of groupBy(missing, (image) => image.problem))
    warn(
      `The agent is not shown ${listed(
        group.map(({ url }) => url),
        5,
      )}: ${problem}.`,
    );
  return images;
}

function asRefusal(error: unknown): GitHubError {
  if (error instanceof GitHubError) return error;
  throw error;
}

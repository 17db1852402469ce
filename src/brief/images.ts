import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Warn } from "../contract/errors.js";
import type { TicketImage } from "../contract/ticket.js";
import { formatList } from "../contract/wording.js";
import { escapeGlob, pathRule } from "./tool-rules.js";

/** Downloads a ticket's images into a folder on the host. */
export type SaveImages = (folder: string) => Promise<TicketImage[]>;

interface ImageOptions {
  /** A folder on the host that the agent can read but not write to. */
  folder: string;
  /** The path at which the agent sees `folder`. */
  seenAt: string;
  tools: readonly string[];
  warn: Warn;
}

interface GivenImages {
  /** The section about the images, which is appended to the brief. */
  text: string;
  /** claude's permission rules that let the agent open the images. */
  approved: string[];
}

const NO_IMAGES: GivenImages = { text: "", approved: [] };
const MAX_LISTED_URLS = 20;

/** Downloads a ticket's images for the agent, and returns the text that tells the agent where they are. */
export async function prepareImages(save: SaveImages | undefined, options: ImageOptions): Promise<GivenImages> {
  const { folder, seenAt, tools, warn } = options;
  if (!save) return NO_IMAGES;
  if (!tools.includes("Read")) {
    warn(
      "The agent is not shown the ticket's images, since it has no Read tool. Add Read to `tools`, or to the agent's role.",
    );
    return NO_IMAGES;
  }

  const hostFolder = join(folder, "images");
  await mkdir(hostFolder);
  const images = await save(hostFolder);
  if (images.length === 0) return NO_IMAGES;

  const agentFolder = join(seenAt, "images");
  return {
    text: `\n\n## Attachments\n\n${describeImages(images, agentFolder)}`,
    approved: [pathRule("Read", `${escapeGlob(agentFolder)}/*`)],
  };
}

function describeImages(images: readonly TicketImage[], agentFolder: string): string {
  const savedLines: string[] = [];
  const missingUrls: string[] = [];
  for (const image of images) {
    if ("file" in image) savedLines.push(`- ${image.url} is at ${join(agentFolder, image.file)}`);
    else missingUrls.push(image.url);
  }

  const paragraphs: string[] = [];
  if (savedLines.length > 0) {
    paragraphs.push(
      "The ticket's images are here as read-only files. Look at each with the Read tool before you start.",
      savedLines.join("\n"),
    );
  }
  if (missingUrls.length > 0) {
    const urls = formatList(missingUrls, MAX_LISTED_URLS);
    paragraphs.push(`You cannot see ${urls}. If the work depends on an image that you cannot see, say so.`);
  }
  return paragraphs.join("\n\n");
}

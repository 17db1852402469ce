import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Warn } from "../contract/errors.js";
import type { TicketImage } from "../contract/ticket.js";
import { listed } from "../contract/wording.js";

/** Puts a ticket's images into a folder on the host. */
export type SaveImages = (folder: string) => Promise<TicketImage[]>;

export interface GivenImages {
  /** What the brief ends with. */
  text: string;
  /** claude's permission rules that let an agent open them. */
  approved: string[];
}

const NONE: GivenImages = { text: "", approved: [] };

/** Saves the images below a folder that the agent cannot write to, and sees at `seenAt`. */
export async function giveImages(
  save: SaveImages | undefined,
  { folder, seenAt, tools, warn }: { folder: string; seenAt: string; tools: readonly string[]; warn: Warn },
): Promise<GivenImages> {
  if (!save) return NONE;
  if (!tools.includes("Read")) {
    warn("The agent is not shown the ticket's images, since it has no Read tool. Add that to `tools`, or to its role.");
    return NONE;
  }
  await mkdir(join(folder, "images"));
  const images = await save(join(folder, "images"));
  const seen = join(seenAt, "images");
  const saved = images.flatMap((image) => ("file" in image ? `- ${image.url} is at ${join(seen, image.file)}` : []));
  const missing = images.flatMap((image) => ("file" in image ? [] : image.url));
  const parts = [
    saved.length > 0 &&
      `The ticket's images are here as read-only files. Look at each with the Read tool before you start.\n\n${saved.join("\n")}`,
    missing.length > 0 && `You cannot see ${listed(missing, 20)}. Say so if the work depends on that.`,
  ].filter(Boolean);
  if (parts.length === 0) return NONE;
  // In a rule, a path from the root starts with two slashes, and is a pattern.
  const pattern = `/${seen.replace(/[\\*?[\]]/g, "\\$&")}/*`.replace(/[\\()]/g, "\\$&");
  return { text: `\n\n## Attachments\n\n${parts.join("\n\n")}`, approved: [`Read(${pattern})`] };
}

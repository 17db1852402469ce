// A ticket's conversation is kept between runs, so that `continue` can resume it.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Secrets } from "../contract/secrets.js";
import { grantAccessToTree } from "../system/access.js";
import { isPlainPath, namesIn, plainEntryAt, writeAtomically } from "../system/files.js";
import { readStored } from "../system/stored.js";

const LARGEST_BYTES = 64 * 2 ** 20;
const NAME = /^[\w-]{1,250}$/;

const transcriptSchema = z.object({
  version: z.literal(1),
  /** The text hash of the ticket that it is about. */
  task: z.string(),
  /** How many pieces of a person's feedback it has heard. */
  feedbackHeard: z.number(),
  sessionId: z.string().regex(NAME),
  /** The folder that claude had it in. */
  project: z.string().regex(NAME),
  text: z.string(),
});

export type Transcript = z.infer<typeof transcriptSchema>;

/** Where a ticket's conversation is kept, and what it has been told by the end of this run. */
export interface TranscriptSlot extends Pick<Transcript, "task" | "feedbackHeard"> {
  path: string;
  resumes: boolean;
}

/** Puts the kept conversation where claude looks for it. Null if there is none for the ticket as it reads now. */
export async function restoreTranscript({ path, task }: TranscriptSlot, configDir: string): Promise<Transcript | null> {
  const kept = await readStored(path, transcriptSchema);
  if (kept?.task !== task) return null;
  const folder = join(configDir, "projects", kept.project);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${kept.sessionId}.jsonl`), kept.text);
  return kept;
}

/** The agent could write to `configDir`, so only a plain file of bounded size is read. */
export async function keepTranscript(
  { path, task, feedbackHeard }: TranscriptSlot,
  { configDir, sessionId, secrets }: { configDir: string; sessionId: string; secrets: Secrets },
): Promise<void> {
  await grantAccessToTree(configDir);
  const projects = join(configDir, "projects");
  for (const project of NAME.test(sessionId) && (await isPlainPath(projects)) ? await namesIn(projects) : []) {
    const file = join(projects, project, `${sessionId}.jsonl`);
    const entry = NAME.test(project) ? await plainEntryAt(file) : null;
    if (!entry?.isFile()) continue;
    if (entry.size > LARGEST_BYTES) throw new Error("it is too large");
    const text = secrets.redact(await readFile(file, "utf8"));
    const transcript: Transcript = { version: 1, task, feedbackHeard, sessionId, project, text };
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return writeAtomically(path, JSON.stringify(transcript));
  }
}

import { dirname } from "node:path/posix";
import * as z from "zod";
import { type Accesses, UNKNOWN_TIME, type Use } from "./access-times.js";
import { accessesOfPlainInstall } from "./plain-install.js";
import { collectScriptText, isNamedBy, wordsOf } from "./scripts.js";

const usesSchema = z.array(z.tuple([z.string(), z.number()]));

export const footprintSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("known"),
    /** The files that the command read, each with the time of its first read. */
    read: usesSchema,
    /** The folders that the command listed, each with the time of its first listing. */
    listed: usesSchema,
    /** The words of the command and its scripts. Any of them may name a file whose existence the command tested. */
    words: z.array(z.string()),
  }),
  z.object({ kind: z.literal("unknown"), why: z.enum(["no-access-times", "reads-through-git"]) }),
]);

/** The files and folders of the checkout that one run of `setup` used. */
export type Footprint = z.infer<typeof footprintSchema>;

// These git commands read or list files from git's own data, so they leave no access times in the checkout.
const GIT_READS = /\bgit +(-[Cc] +[^-\s]\S* +|-\S+ +)*(archive|cat-file|checkout-index|show(?![\w-]))/;
const GIT_LISTS = /\bgit +(-[Cc] +[^-\s]\S* +|-\S+ +)*(ls-files|ls-tree|grep)\b/;

interface WatchedRun {
  command: string;
  checkout: string;
  /** The checkout's files and folders before the command ran. */
  paths: ReadonlySet<string>;
  /** What the access times showed, or null if the file system does not record them. */
  accesses: Accesses | null;
}

export async function footprintOf(run: WatchedRun): Promise<Footprint> {
  const { command, checkout, paths } = run;
  const accesses = run.accesses ?? (await accessesOfPlainInstall(command, checkout, paths));
  if (!accesses) return { kind: "unknown", why: "no-access-times" };

  const readPaths = accesses.read.map(([path]) => path);
  const scripts = await collectScriptText(command, checkout, readPaths);
  if (GIT_READS.test(scripts)) return { kind: "unknown", why: "reads-through-git" };

  const words = new Set(wordsOf(scripts));
  // Each word in the scripts is treated as the name of a file that `setup` may look for. "test" is exempt, since it is
  // far more often the shell's `test` command than a folder's name.
  words.delete("test");

  let { listed } = accesses;
  if (GIT_LISTS.test(scripts)) {
    const allFolders = new Set([...paths].map(dirname));
    listed = atUnknownTime(allFolders);
  }

  // Copying some files, such as empty ones, does not update their access time. Such a file is assumed to have been read
  // if `setup` listed its folder, or if a script mentions its name.
  const listedFolders = new Set(listed.map(([path]) => path));
  const maybeCopied = accesses.untraceable.filter((path) => listedFolders.has(dirname(path)) || isNamedBy(words, path));
  return { kind: "known", read: [...accesses.read, ...atUnknownTime(maybeCopied)], listed, words: [...words] };
}

/** Returns the words of the command, and those of its scripts if it is known which it ran. */
export function wordsOfSetup(command: string, footprint: Footprint): string[] {
  return footprint.kind === "known" ? footprint.words : wordsOf(command);
}

function atUnknownTime(paths: Iterable<string>): Use[] {
  return [...paths].map((path) => [path, UNKNOWN_TIME]);
}

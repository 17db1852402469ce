import { dirname } from "node:path/posix";
import * as z from "zod";
import { type Accesses, UNKNOWN_TIME, type Use } from "./access-times.js";
import { accessesOfPlainInstall } from "./plain-install.js";
import { isNamedBy, scriptsOf, wordsOf } from "./scripts.js";

const uses = z.array(z.tuple([z.string(), z.number()]));

export const footprintSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("known"),
    read: uses,
    listed: uses,
    /** The words of the command and its scripts, any of which may be a file that it looked for. */
    words: z.array(z.string()),
  }),
  z.object({ kind: z.literal("unknown"), why: z.enum(["no-access-times", "reads-through-git"]) }),
]);

/** What one run of `setup` used of the checkout. */
export type Footprint = z.infer<typeof footprintSchema>;

// Git answers these from its own data, and touches nothing in the checkout.
const GIT_READS = /\bgit +(-[Cc] +[^-\s]\S* +|-\S+ +)*(archive|cat-file|checkout-index|show(?![\w-]))/;
const GIT_LISTS = /\bgit +(-[Cc] +[^-\s]\S* +|-\S+ +)*(ls-files|ls-tree|grep)\b/;

export interface WatchedRun {
  command: string;
  checkout: string;
  /** The checkout's files and folders before the command ran. */
  paths: ReadonlySet<string>;
  accesses: Accesses | null;
}

export async function footprintOf(run: WatchedRun): Promise<Footprint> {
  const { command, checkout, paths } = run;
  const accesses = run.accesses ?? (await accessesOfPlainInstall(command, checkout, paths));
  if (!accesses) return { kind: "unknown", why: "no-access-times" };
  const readPaths = accesses.read.map(([path]) => path);
  const scripts = await scriptsOf(command, checkout, readPaths);
  if (GIT_READS.test(scripts)) return { kind: "unknown", why: "reads-through-git" };

  const words = new Set(wordsOf(scripts));
  // This is far more often the shell's command than a folder that is looked for.
  words.delete("test");

  const listed = GIT_LISTS.test(scripts) ? atUnknownTime(new Set([...paths].map(dirname))) : accesses.listed;
  const folders = new Set(listed.map(([path]) => path));
  const maybeCopied = accesses.untraceable.filter((path) => folders.has(dirname(path)) || isNamedBy(words, path));
  return { kind: "known", read: [...accesses.read, ...atUnknownTime(maybeCopied)], listed, words: [...words] };
}

function atUnknownTime(paths: Iterable<string>): Use[] {
  return [...paths].map((path) => [path, UNKNOWN_TIME]);
}

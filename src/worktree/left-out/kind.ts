// Decides whether a file that is in no commit is worth saving when its worktree is removed. In doubt, it is saved.

import {
  isBundled,
  isCode,
  isCompiled,
  isInBuildOnlyFolder,
  isInHiddenFolder,
  isInSourceFolder,
  isLocalSettings,
  isScratch,
} from "./names.js";

/**
 * What a file that is in no commit is worth:
 * - `source`: the file looks like part of the work. It is saved, and the agent is told that it will not be delivered.
 * - `other`: somebody may want the file, so it is saved.
 * - `output`: a build, an install or a test would make the file again, so it is deleted with the worktree.
 */
export type Kind = "source" | "other" | "output";

/**
 * How a file was written:
 * - `by-hand`: an agent wrote out the file's text, in an editing tool or a here-document.
 * - `by-name`: an agent wrote the file in some other way, with a command that names it.
 * - `by-program`: a program that an agent ran wrote the file.
 * - `unknown`: no agent was known to be working when the file was written, so a person may have written it.
 */
export type Written = "by-hand" | "by-name" | "by-program" | "unknown";

/** What a file holds. `generated` is text that is marked as a program's output, as by a "do not edit" header. */
export type Content = "empty" | "executable" | "binary" | "generated" | "text";

export interface FileFacts {
  path: string;
  written: Written;
  content: Content;
  /**
   * Null unless `setup` made the file or it was copied from the user's checkout. If so, says whether git ignores it.
   */
  fromSetup: "ignored" | "not-ignored" | null;
  isInOutputFolder: boolean;
  /** Whether there is a source file that this file could have been built from, as `lib/a.js` is from `src/a.ts`. */
  hasOriginal: boolean;
  /** Whether the file is in an untracked folder that has more files than anybody would write for one ticket. */
  isOneOfMany: boolean;
}

export function classifyLeftOutFile(file: FileFacts): Kind {
  if (file.written === "by-hand") return kindOfHandWritten(file);
  if (file.written === "by-program" && file.isInOutputFolder) return "output";
  if (file.content === "executable" || isCompiled(file.path)) return "output";
  if (file.written === "unknown") return kindOfUnknownAuthorFile(file);
  return kindOfAgentFile(file);
}

function kindOfHandWritten({ path, fromSetup }: FileFacts): Kind {
  if (fromSetup === "not-ignored") return "source";
  if (isScratch(path) || isLocalSettings(path)) return "other";
  return "source";
}

/**
 * Decides whether to save a file that no agent wrote, and that may thus be a person's. It is deleted as build output
 * only if it is in a folder such as `dist` and also looks generated.
 */
function kindOfUnknownAuthorFile(file: FileFacts): Kind {
  const { path, content } = file;
  if (!file.isInOutputFolder) return "other";
  if (content === "generated" || content === "empty") return "output";
  if (!isBundled(path)) return "other";

  const looksBuilt = file.hasOriginal || file.isOneOfMany || isInBuildOnlyFolder(path);
  return looksBuilt ? "output" : "other";
}

/**
 * Decides whether to save a file that one of the agent's shell commands wrote. The file is more likely to be wanted if
 * the command spells out its name, as `cp a.ts b.ts` does and `npm test` does not.
 */
function kindOfAgentFile(file: FileFacts): Kind {
  const { path, written, content, fromSetup } = file;
  const isNamed = written === "by-name";
  const keptOnlyIfNamed: Kind = isNamed ? "other" : "output";

  if (isThrowaway(path, content)) return "output";
  if (file.isInOutputFolder) return kindInOutputFolder(path);
  if (file.hasOriginal) return keptOnlyIfNamed;

  if (fromSetup === "not-ignored") return content === "text" ? "source" : "other";
  if (isLocalSettings(path)) return "other";
  if (fromSetup === "ignored") return keptOnlyIfNamed;
  if (!isNamed && (file.isOneOfMany || isInHiddenFolder(path))) return "output";

  if (content === "binary") return "other";
  return looksLikeSource(path, isNamed) ? "source" : "other";
}

function isThrowaway(path: string, content: Content): boolean {
  if (content === "generated" || isScratch(path)) return true;
  return content === "empty" && !isCode(path);
}

/**
 * Decides whether to save a file in a folder such as `dist` when its worktree is removed. Code that builds rarely
 * generate, such as Python or Go, is saved. JavaScript, CSS and all else is deleted as build output.
 */
function kindInOutputFolder(path: string): Kind {
  if (isCode(path) && !isBundled(path)) return "other";
  return "output";
}

function looksLikeSource(path: string, isNamedByCommand: boolean): boolean {
  if (isCode(path)) return isNamedByCommand || isInSourceFolder(path);

  // A file at the top of the checkout that is not code is usually redirected output, as in `npm test > result.txt`.
  return isNamedByCommand && path.includes("/");
}

// Decides what a file that is in no commit is worth. In doubt it is kept.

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
 * - `source`: it looks like part of the work, so the agent is told that it is not delivered, and it is kept
 * - `other`: somebody may want it, so it is kept
 * - `output`: a build, an install or a test would make it again, so it goes with the worktree
 */
export type Kind = "source" | "other" | "output";

/**
 * - `by-hand`: an agent gave its text, to an editing tool or in a here-document
 * - `by-name`: an agent wrote it in some other way, and one of its commands names it
 * - `by-program`: a program that an agent ran wrote it
 * - `unknown`: it was written while no agent was known to be at work, so it may be a person's
 */
export type Written = "by-hand" | "by-name" | "by-program" | "unknown";

/** `generated` is text that says so itself. */
export type Content = "empty" | "executable" | "binary" | "generated" | "text";

export interface FileFacts {
  path: string;
  written: Written;
  content: Content;
  /** Set for a changed file of `setup`'s, or for a changed copy of one of the user's. */
  fromSetup: "ignored" | "not-ignored" | null;
  isInOutputFolder: boolean;
  /** Whether there is a file that it would be built from, as `src/a.ts` is for `lib/a.js`. */
  hasOriginal: boolean;
  /** Whether its untracked folder has more files than anybody would write for one ticket. */
  isOneOfMany: boolean;
}

export function kindOf(file: FileFacts): Kind {
  if (file.written === "by-hand") return kindOfHandWritten(file);
  if (file.written === "by-program" && file.isInOutputFolder) return "output";
  if (file.content === "executable" || isCompiled(file.path)) return "output";
  if (file.written === "unknown") return kindOfPersons(file);
  return kindOfAgents(file);
}

function kindOfHandWritten({ path, fromSetup }: FileFacts): Kind {
  if (fromSetup === "not-ignored") return "source";
  return isScratch(path) || isLocalSettings(path) ? "other" : "source";
}

function kindOfPersons(file: FileFacts): Kind {
  const { path, content } = file;
  if (!file.isInOutputFolder) return "other";
  if (content === "generated" || content === "empty") return "output";
  if (!isBundled(path)) return "other";

  const looksBuilt = file.hasOriginal || file.isOneOfMany || isInBuildOnlyFolder(path);
  return looksBuilt ? "output" : "other";
}

function kindOfAgents(file: FileFacts): Kind {
  const { path, written, content, fromSetup } = file;
  const isNamed = written === "by-name";
  if (content === "generated" || isScratch(path)) return "output";
  if (content === "empty" && !isCode(path)) return "output";
  if (file.isInOutputFolder) return isCode(path) && !isBundled(path) ? "other" : "output";
  if (file.hasOriginal) return isNamed ? "other" : "output";

  if (fromSetup === "not-ignored") return content === "text" ? "source" : "other";
  if (isLocalSettings(path)) return "other";
  if (fromSetup === "ignored") return isNamed ? "other" : "output";
  if (!isNamed && (file.isOneOfMany || isInHiddenFolder(path))) return "output";

  if (content === "binary") return "other";
  if (isCode(path)) return isNamed || isInSourceFolder(path) ? "source" : "other";
  // At the top, a named file that is no code is mostly a command's output.
  return isNamed && path.includes("/") ? "source" : "other";
}

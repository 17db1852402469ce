// Reads objects through `git cat-file --batch-command`. Each name starts with a full id, as in `ID^{tree}` or `ID:path`.

import type { StreamReader } from "../../system/processes/stream-reader.js";
import type { Git } from "../git.js";

export interface ObjectInfo {
  id: string;
  type: string;
  size: number;
}

/** Null for each object that is missing. */
export function objectInfos(git: Git, names: readonly string[]): Promise<(ObjectInfo | null)[]> {
  return catFile(git, "info", names, readHeader);
}

/** Null for each object that is missing. */
export function objectContents(git: Git, names: readonly string[]): Promise<(Buffer | null)[]> {
  return catFile(git, "contents", names, async (output, name) => {
    const info = await readHeader(output, name);
    if (!info) return null;
    const content = await output.bytes(info.size);
    await output.line();
    return content;
  });
}

async function catFile<Answer>(
  git: Git,
  command: "info" | "contents",
  names: readonly string[],
  readOne: (output: StreamReader, name: string) => Promise<Answer>,
): Promise<Answer[]> {
  if (names.length === 0) return [];
  return git.request({
    args: ["cat-file", "--batch-command", "-z"],
    input: names.map((name) => `${command} ${name}\0`).join(""),
    objects: names,
    read: async (output) => {
      const answers: Answer[] = [];
      for (const name of names) answers.push(await readOne(output, name));
      return answers;
    },
  });
}

async function readHeader(output: StreamReader, name: string): Promise<ObjectInfo | null> {
  const header = await output.line();
  const [, id, type = "", size] = /^([\da-f]+) ([a-z]+) (\d+)$/.exec(header) ?? [];
  if (id) return { id, type, size: Number(size) };

  // Git repeats the name of what is missing, and a path may have line breaks in it.
  const [firstLine, ...otherLines] = name.split("\n");
  if (header === firstLine) for (const _ of otherLines) await output.line();
  return null;
}

// Reads git objects through `git cat-file --batch-command`. Every object name that is passed in must start with a full
// id, as in `ID`, `ID^{tree}` or `ID:path`.

import type { StreamReader } from "../../system/processes/stream-reader.js";
import type { Git } from "../git.js";

const OBJECT_HEADER = /^([\da-f]+) ([a-z]+) (\d+)$/;

interface ObjectInfo {
  id: string;
  type: string;
  size: number;
}

/** Returns the id, type and size of each named object, or null for an object that does not exist. */
export function objectInfos(git: Git, names: readonly string[]): Promise<(ObjectInfo | null)[]> {
  return catFile(git, "info", names, readHeader);
}

/** Returns the content of each named object, or null for an object that does not exist. */
export function objectContents(git: Git, names: readonly string[]): Promise<(Buffer | null)[]> {
  return catFile(git, "contents", names, readContent);
}

async function catFile<Answer>(
  git: Git,
  command: "info" | "contents",
  names: readonly string[],
  readAnswer: (output: StreamReader, name: string) => Promise<Answer>,
): Promise<Answer[]> {
  if (names.length === 0) return [];

  return git.request({
    args: ["cat-file", "--batch-command", "-z"],
    input: names.map((name) => `${command} ${name}\0`).join(""),
    objects: names,
    read: async (output) => {
      const answers: Answer[] = [];
      for (const name of names) answers.push(await readAnswer(output, name));
      return answers;
    },
  });
}

async function readHeader(output: StreamReader, name: string): Promise<ObjectInfo | null> {
  const header = await output.line();
  const [, id, type = "", size] = OBJECT_HEADER.exec(header) ?? [];
  if (id) return { id, type, size: Number(size) };

  // For a missing object git prints "NAME missing". If NAME has line breaks in it, that answer spans several lines, and
  // all of them must be read before the next answer.
  const [firstLine, ...otherLines] = name.split("\n");
  if (header === firstLine) {
    for (const _ of otherLines) await output.line();
  }
  return null;
}

async function readContent(output: StreamReader, name: string): Promise<Buffer | null> {
  const info = await readHeader(output, name);
  if (!info) return null;

  const content = await output.bytes(info.size);

  // Git prints a line break after the content.
  await output.line();
  return content;
}

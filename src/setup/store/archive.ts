// The system's tar keeps times to the nanosecond, modes and links, all of which builds depend on.

import type { Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { Writable } from "node:stream";
import type { Secrets } from "../../contract/secrets.js";
import { byteSize, listed } from "../../contract/wording.js";
import { terminated } from "../../git/git.js";
import { type CaptureOptions, capture, launchOnHost, SYSTEM_TOOLS } from "../../system/process.js";

// More than any spelling of a secret, so that none is missed where two pieces meet.
const OVERLAP = 64 * 1024;
const PIECE = 4 * 1024 * 1024;

async function tar(folder: string, args: string[], options: CaptureOptions): Promise<void> {
  const { code, stderr } = await capture(await launchOnHost(folder, SYSTEM_TOOLS)({ file: "tar", args }), options);
  if (code !== 0) throw new Error(stderr);
}

/** Packs some paths of a folder. Throws if they are larger than `mostBytes`. */
export async function pack(
  folder: string,
  paths: readonly string[],
  file: string,
  { mostBytes, signal }: { mostBytes: number; signal: AbortSignal },
): Promise<void> {
  const handle = await open(file, "wx", 0o600);
  let size = 0;
  const output = new Writable({
    write: (chunk: Buffer, _, done) => {
      size += chunk.length;
      if (size > mostBytes) done(new Error(`it is over the limit of ${byteSize(mostBytes)}.`));
      else handle.writeFile(chunk).then(() => done(), done);
    },
  });
  const args = ["--create", "--format=posix", "--blocking-factor=128", "--file=-", "--null", "--files-from=-"];
  await tar(folder, args, { input: terminated(paths, "\0"), output, signal }).finally(() => handle.close());
}

export function unpack(file: string, folder: string, signal: AbortSignal): Promise<void> {
  return tar(folder, ["--extract", "--force-local", `--file=${file}`, "--no-same-owner", "--same-permissions"], {
    signal,
  });
}

/** Adds a file to a hash, and gives its digest. Throws if the file holds one of the secrets. */
export async function digestOf(file: string, hash: Hash, signal: AbortSignal, secrets?: Secrets): Promise<string> {
  let tail = "";
  for await (const piece of createReadStream(file, { highWaterMark: PIECE, signal }) as AsyncIterable<Buffer>) {
    hash.update(piece);
    if (!secrets) continue;
    const text = tail + piece.toString("latin1");
    const found = [...secrets.countIn(text).keys()];
    if (found.length > 0)
      throw new Error(
        `it holds the value of ${listed(found)}. Have the command write that to no file, or delete the file.`,
      );
    tail = text.slice(-OVERLAP);
  }
  return hash.digest("hex");
}

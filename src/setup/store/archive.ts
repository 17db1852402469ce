// The system's tar keeps times to the nanosecond, modes and links, all of which builds depend on.

import type { Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Secrets } from "../../contract/secrets.js";
import { byteSize, listed } from "../../contract/wording.js";
import { terminated } from "../../git/git.js";
import {
  type CaptureOptions,
  capture,
  launchOnHost,
  ProgramFailed,
  SYSTEM_TOOLS,
} from "../../system/processes/process.js";

// More than any spelling of a secret, so that none is missed where two pieces meet.
const OVERLAP = 64 * 1024;
const PIECE = 4 * 1024 * 1024;

async function tar(folder: string, args: string[], options: CaptureOptions): Promise<void> {
  const { code, stderr } = await capture(await launchOnHost(folder, SYSTEM_TOOLS)({ file: "tar", args }), options);
  if (code !== 0) throw new ProgramFailed(stderr);
}

interface Packing {
  mostBytes: number;
  secrets: Secrets;
  signal: AbortSignal;
}

/** Packs some paths of a folder. Throws if they are larger than `mostBytes`, or before it would write a secret. */
export async function pack(
  folder: string,
  paths: readonly string[],
  file: string,
  { mostBytes, secrets, signal }: Packing,
): Promise<void> {
  await using handle = await open(file, "wx", 0o600);
  let [unwritten, size, searched]: [Buffer[], number, number] = [[], 0, 0];
  const writeAllBut = async (kept: number): Promise<void> => {
    const piece = Buffer.concat(unwritten);
    refuseSecrets(piece, secrets);
    await handle.writeFile(piece.subarray(0, piece.length - kept));
    [unwritten, searched] = [[piece.subarray(piece.length - kept)], size];
  };
  const output = new Writable({
    write: (chunk: Buffer, _, done) => {
      size += chunk.length;
      unwritten.push(chunk);
      if (size > mostBytes) done(new Error(`it is over the limit of ${byteSize(mostBytes)}.`));
      else if (size < searched + PIECE) done();
      else writeAllBut(OVERLAP).then(() => done(), done);
    },
  });
  const args = ["--create", "--format=posix", "--blocking-factor=128", "--file=-", "--null", "--files-from=-"];
  await tar(folder, args, { input: terminated(paths, "\0"), output, signal });
  await writeAllBut(0);
}

function refuseSecrets(piece: Buffer, secrets: Secrets): void {
  const found = [...secrets.countIn(piece.toString("latin1")).keys()];
  if (found.length > 0)
    throw new Error(
      `it holds the value of ${listed(found)}. Have the command write that to no file, or delete the file.`,
    );
}

export function unpack(file: string, folder: string, signal: AbortSignal): Promise<void> {
  return tar(folder, ["--extract", "--force-local", `--file=${file}`, "--no-same-owner", "--same-permissions"], {
    signal,
  });
}

/** Adds a file to a hash, and gives its digest. */
export async function digestOf(file: string, hash: Hash, signal: AbortSignal): Promise<string> {
  await pipeline(createReadStream(file, { highWaterMark: PIECE }), hash, { signal, end: false });
  return hash.digest("hex");
}

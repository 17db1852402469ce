// The system's `tar` is used because it keeps modes, links and times to the nanosecond, all of which builds depend on.

import type { Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { open } from "node:fs/promises";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Secrets } from "../../contract/secrets.js";
import { formatBytes, formatList } from "../../contract/wording.js";
import { joinTerminated } from "../../git/git.js";
import {
  type CaptureOptions,
  capture,
  launchOnHost,
  ProgramFailed,
  SYSTEM_TOOLS,
} from "../../system/processes/process.js";

// An archive may be too large for memory, so it is searched for secrets in pieces of this size.
const PIECE_BYTES = 4 * 1024 * 1024;
// Pieces overlap by more than the length of any encoding of a secret, so that none is missed where two pieces meet.
const OVERLAP_BYTES = 64 * 1024;

interface PackOptions {
  mostBytes: number;
  secrets: Secrets;
  signal: AbortSignal;
}

/**
 * Packs some paths of a folder into an archive. Throws if it would exceed `mostBytes`, or before it would write a
 * secret.
 */
export async function pack(
  folder: string,
  paths: readonly string[],
  file: string,
  options: PackOptions,
): Promise<void> {
  await using handle = await open(file, "wx", 0o600);
  await writeArchive(folder, paths, handle, options);
}

/** Throws wherever `pack` would, but writes nothing. Returns the size that the archive would have. */
export function checkContents(folder: string, paths: readonly string[], options: PackOptions): Promise<number> {
  return writeArchive(folder, paths, null, options);
}

async function writeArchive(
  folder: string,
  paths: readonly string[],
  file: FileHandle | null,
  options: PackOptions,
): Promise<number> {
  const writer = new ArchiveWriter(file, options);
  const output = new Writable({
    write: (chunk: Buffer, _encoding, done) => {
      writer.add(chunk).then(() => done(), done);
    },
  });

  const args = ["--create", "--format=posix", "--blocking-factor=128", "--file=-", "--null", "--files-from=-"];
  await runTar(folder, args, { input: joinTerminated(paths, "\0"), output, signal: options.signal });
  await writer.finish();
  return writer.receivedBytes;
}

export function unpack(file: string, folder: string, signal: AbortSignal): Promise<void> {
  const args = ["--extract", "--force-local", `--file=${file}`, "--no-same-owner", "--same-permissions"];
  return runTar(folder, args, { signal });
}

/** Adds a file's content to a hash, and returns the digest in hex. */
export async function digestOf(file: string, hash: Hash, signal: AbortSignal): Promise<string> {
  await pipeline(createReadStream(file, { highWaterMark: PIECE_BYTES }), hash, { signal, end: false });
  return hash.digest("hex");
}

/** Writes an archive to a file, but only after each piece has been searched for secrets. */
class ArchiveWriter {
  receivedBytes = 0;
  private unwritten: Buffer[] = [];
  private searchedBytes = 0;

  constructor(
    private readonly file: FileHandle | null,
    private readonly options: PackOptions,
  ) {}

  async add(chunk: Buffer): Promise<void> {
    const { mostBytes } = this.options;
    this.receivedBytes += chunk.length;
    this.unwritten.push(chunk);

    if (this.receivedBytes > mostBytes) throw new Error(`its size is over the limit of ${formatBytes(mostBytes)}.`);
    if (this.receivedBytes >= this.searchedBytes + PIECE_BYTES) await this.searchAndWrite(OVERLAP_BYTES);
  }

  finish(): Promise<void> {
    return this.searchAndWrite(0);
  }

  /**
   * Searches the buffered bytes for secrets, and writes them to the file. The last `heldBack` bytes stay in the buffer
   * and are searched again with the next piece, in case a secret spans both.
   */
  private async searchAndWrite(heldBack: number): Promise<void> {
    const piece = Buffer.concat(this.unwritten);
    refuseSecrets(piece, this.options.secrets);

    const end = piece.length - heldBack;
    await this.file?.writeFile(piece.subarray(0, end));
    this.unwritten = [piece.subarray(end)];
    this.searchedBytes = this.receivedBytes;
  }
}

function refuseSecrets(piece: Buffer, secrets: Secrets): void {
  const names = [...secrets.countIn(piece.toString("latin1")).keys()];
  if (names.length === 0) return;

  throw new Error(
    `one of its files holds the value of ${formatList(names)}, which is a secret. Change the command so that it leaves no file with that secret behind.`,
  );
}

async function runTar(folder: string, args: string[], options: CaptureOptions): Promise<void> {
  const launch = launchOnHost(folder, SYSTEM_TOOLS);
  const { code, stderr } = await capture(await launch({ file: "tar", args }), options);
  if (code !== 0) throw new ProgramFailed(stderr);
}

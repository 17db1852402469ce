import type { Readable } from "node:stream";

export class StreamEnded extends Error {
  override readonly name = "StreamEnded";
}

/**
 * Reads a stream piece by piece, by length or up to a delimiter. It throws `StreamEnded` if the stream ends too soon.
 */
export class StreamReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** Reads exactly `count` bytes. */
  async bytes(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    let remaining = count;

    while (remaining > this.unread.length) {
      remaining -= this.unread.length;
      parts.push(this.take(this.unread.length));
      await this.readMore();
    }

    parts.push(this.take(remaining));
    return Buffer.concat(parts);
  }

  line(): Promise<string> {
    return this.until("\n");
  }

  /** Returns the text before the next `delimiter`, and skips the delimiter. */
  async until(delimiter: string): Promise<string> {
    const parts: Buffer[] = [];
    for await (const chunk of this.chunksUntil(delimiter)) parts.push(chunk);
    return Buffer.concat(parts).toString();
  }

  /** Yields the bytes before the next `delimiter` as they arrive, and skips the delimiter. */
  async *chunksUntil(delimiter: string): AsyncGenerator<Buffer> {
    const delimiterLength = Buffer.byteLength(delimiter);

    while (!this.unread.includes(delimiter)) {
      // The last few bytes stay in the buffer, because they may be the first part of the delimiter.
      yield this.take(Math.max(0, this.unread.length - delimiterLength));
      await this.readMore();
    }

    yield this.take(this.unread.indexOf(delimiter));
    this.take(delimiterLength);
  }

  private take(count: number): Buffer {
    const taken = this.unread.subarray(0, count);
    this.unread = this.unread.subarray(count);
    return taken;
  }

  private async readMore(): Promise<void> {
    const next = await this.chunks.next();
    if (next.done) throw new StreamEnded("a program's output ended before its answer was complete");
    this.unread = Buffer.concat([this.unread, next.value]);
  }
}

import type { Readable } from "node:stream";

export class StreamEnded extends Error {
  override readonly name = "StreamEnded";
}

/** Reads a stream in parts of a known length, or with a known end. It throws `StreamEnded` if the stream ends first. */
export class StreamReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  async bytes(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    let left = count;
    while (left > this.unread.length) {
      left -= this.unread.length;
      parts.push(this.take(this.unread.length));
      await this.readMore();
    }
    return Buffer.concat([...parts, this.take(left)]);
  }

  /** The text up to `end`, which is dropped. */
  async until(end: string): Promise<string> {
    const parts: Buffer[] = [];
    for await (const chunk of this.chunksUntil(end)) parts.push(chunk);
    return Buffer.concat(parts).toString();
  }

  /** The bytes up to `end`, which is dropped, as they arrive. */
  async *chunksUntil(end: string): AsyncGenerator<Buffer> {
    const endLength = Buffer.byteLength(end);
    while (!this.unread.includes(end)) {
      // The last bytes stay, since they may be the start of `end`.
      yield this.take(Math.max(0, this.unread.length - endLength));
      await this.readMore();
    }
    yield this.take(this.unread.indexOf(end));
    this.take(endLength);
  }

  line(): Promise<string> {
    return this.until("\n");
  }

  private take(count: number): Buffer {
    const taken = this.unread.subarray(0, count);
    this.unread = this.unread.subarray(count);
    return taken;
  }

  private async readMore(): Promise<void> {
    const next = await this.chunks.next();
    if (next.done) throw new StreamEnded("the output ended too soon");
    this.unread = Buffer.concat([this.unread, next.value]);
  }
}

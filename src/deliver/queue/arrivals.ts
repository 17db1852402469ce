/**
 * Counts the tickets that are about to join the merge queue. A batch that started a moment before they arrive would
 * leave them to wait for it, and then to run `verify` once more.
 */
export class Arrivals {
  private readonly expected = new Set<Disposable>();
  private onLastArrival: (() => void) | null = null;

  /** Dispose of the result once the ticket has joined the queue, or will not join it soon. */
  expectOne(): Disposable {
    const ticket = {
      [Symbol.dispose]: () => {
        this.expected.delete(ticket);
        if (this.expected.size === 0) this.onLastArrival?.();
      },
    };
    this.expected.add(ticket);
    return ticket;
  }

  /** Waits until no ticket is expected, but for `limitMs` at most. */
  async waitForAll(limitMs: number): Promise<void> {
    if (this.expected.size === 0) return;

    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.onLastArrival = resolve;
      timer = setTimeout(resolve, limitMs);
    });
    clearTimeout(timer);
  }
}

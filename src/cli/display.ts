import type { RunEvent } from "../contract/events.js";
import { Progress } from "../report/progress.js";
import { sanitize } from "../report/sanitize.js";
import { progressLine } from "../report/terminal/lines.js";
import { liveLines } from "../report/terminal/live.js";
import { printProgress } from "./progress.js";

export interface Display extends Disposable {
  show(event: RunEvent): void;
}

const REDRAW_MS = 200;

/** A live line for each ticket in a terminal, and plain lines anywhere else. */
export async function openDisplay(): Promise<Display> {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb") return { show: printProgress, [Symbol.dispose]: () => {} };

  const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
    import("cli-truncate"),
    import("log-update"),
  ]);
  // Hiding the cursor would need an exit hook of its own, to show it again.
  const draw = createLogUpdate(stderr, { showCursor: true });
  const progress = new Progress();
  const redraw = (): void => {
    if (progress.runnable === 0) return;
    const lines = liveLines(progress, Date.now(), (stderr.rows || 24) - 2);
    draw(lines.map((line) => cliTruncate(sanitize(line), (stderr.columns || 80) - 1)).join("\n"));
  };
  const timer = setInterval(redraw, REDRAW_MS).unref();
  return {
    show: (event) => {
      progress.take(event);
      if (!["ticket_finished", "warning", "notice", "host_refused"].includes(event.type) || !progressLine(event))
        return;
      draw.clear();
      printProgress(event);
      redraw();
    },
    [Symbol.dispose]: () => {
      clearInterval(timer);
      draw.clear();
    },
  };
}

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
const DEFAULT_ROWS = 24;
const DEFAULT_COLUMNS = 80;

/** Events of these types are printed as lasting lines. Others only update the progress line of their ticket. */
const PERMANENT_EVENTS = ["ticket_finished", "warning", "notice", "host_refused"];

/** Shows a run's progress. A terminal gets one live line for each ticket, and a pipe or a file gets plain lines. */
export async function openDisplay(): Promise<Display> {
  const canRedraw = process.stderr.isTTY && process.env.TERM !== "dumb";
  if (canRedraw) return await openLiveDisplay();

  return { show: printProgress, [Symbol.dispose]: () => {} };
}

async function openLiveDisplay(): Promise<Display> {
  const { stderr } = process;
  const [{ default: cliTruncate }, { createLogUpdate }] = await Promise.all([
    import("cli-truncate"),
    import("log-update"),
  ]);

  // The cursor stays visible, because hiding it would need an exit hook to show it again.
  const draw = createLogUpdate(stderr, { showCursor: true });
  const progress = new Progress();

  const redraw = (): void => {
    if (progress.runnable === 0) return;

    const height = (stderr.rows || DEFAULT_ROWS) - 2;
    const width = (stderr.columns || DEFAULT_COLUMNS) - 1;
    const lines = liveLines(progress, Date.now(), height);
    draw(lines.map((line) => cliTruncate(sanitize(line), width)).join("\n"));
  };
  const timer = setInterval(redraw, REDRAW_MS).unref();

  return {
    show: (event) => {
      progress.apply(event);
      if (!PERMANENT_EVENTS.includes(event.type) || !progressLine(event)) return;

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

// Offshoot's time beside that of Sandcastle and of a plain script.
import { dirname, join } from "node:path";
import { projectClaude, SYSTEM_PATH } from "../test/support/programs.js";
import { type Field, inField, type Side, type Work } from "./field.js";
import { benchPackage } from "./packages.js";
import { compared, ROUNDS, secondsOf } from "./rounds.js";

function sandcastle({ work, ids }: Field): Side {
  const env = {
    SANDCASTLE: benchPackage("@ai-hero/sandcastle", "0.13.0"),
    PATH: `${dirname(projectClaude())}:${SYSTEM_PATH}`,
    AT_ONCE: String(work.atOnce),
    SETUP: work.setup ?? "",
    VERIFY: work.verify ?? "true",
  };
  return { file: process.execPath, args: [join(import.meta.dirname, "sandcastle.js"), ...ids], env };
}

export function race(work: Work, [overPeer, overScript]: number[], rounds = ROUNDS): () => Promise<string> {
  return () =>
    inField(work, async (field) => {
      const sides = [field.offshoot(), sandcastle(field), field.plain()];
      const [ours = 0, peer = 0, script = 0] = await secondsOf(field, sides, rounds);
      return `Sandcastle: ${compared([ours, peer], overPeer)}\n  The script: ${compared([ours, script], overScript)}`;
    });
}

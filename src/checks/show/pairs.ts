import { MASK, type Secrets } from "../../contract/secrets.js";
import { formatList, oneLine } from "../../contract/wording.js";
import type { FilePair, ShowOutput } from "../../state/store/show.js";
import { groupBy } from "../../system/group-by.js";
import type { Collected } from "./collect.js";
import { kindOf, secretInText } from "./content.js";
import type { FileContent } from "./folder.js";

interface LeftOut {
  name: string;
  side: "base" | "work";
  problem: string;
}

/** Pairs the files of the two runs by name, and warns of each file that is left out. */
export function pairFiles(onBase: Collected, onWork: Collected, secrets: Secrets): ShowOutput {
  const pairs: FilePair[] = [];
  const leftOut: LeftOut[] = [];

  for (const name of new Set([...onWork.keys(), ...onBase.keys()])) {
    const after = onWork.get(name);
    // The base's file is left out too. By itself, it would look as if the work no longer wrote the file.
    if (after?.kind === "refused") {
      leftOut.push({ name, side: "work", problem: after.problem });
      continue;
    }

    const before = comparableWith(after?.bytes, onBase.get(name));
    if (before?.kind === "refused") leftOut.push({ name, side: "base", problem: before.problem });

    const pair = { name, before: before?.kind === "read" ? before.bytes : null, after: after?.bytes ?? null };
    if (pair.before || pair.after) pairs.push(pair);
  }
  return { pairs, warnings: describeLeftOut(leftOut, secrets) };
}

function comparableWith(after: Buffer | undefined, before: FileContent | undefined): FileContent | undefined {
  if (!after || before?.kind !== "read" || kindOf(before.bytes) === kindOf(after)) return before;
  return { kind: "refused", problem: "an image cannot be compared with text" };
}

/** Files with the same problem share a warning, since a script may write thousands. */
function describeLeftOut(leftOut: readonly LeftOut[], secrets: Secrets): string[] {
  const byCause = groupBy(leftOut, ({ side, problem }) => `from the run on the ${side}: ${problem}`);

  return [...byCause].map(([cause, files]) => {
    const names = files.map(({ name }) => (secretInText(name, secrets) ? MASK : oneLine(name)));
    return `\`show\` leaves out ${formatList(names)} ${cause}.`;
  });
}

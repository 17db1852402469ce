import { parseArgs } from "node:util";
import { DEFAULT_FAULTS, DELIVERIES, FAULTS } from "./scenario.js";

export const USAGE = `Usage: npm run soak -- [options]

  --seeds 1-20,33   The seeds to play. Default: 1-10.
  --from N          Begin at this seed. With --runs, it goes on from where an earlier soak stopped.
  --runs N          Stop after N runs of Offshoot, going on past the last seed if need be.
  --faults kill,gc  Draw faults from these alone: ${FAULTS.join(", ")}.
  --deliver pr      Give every seed this delivery: ${DELIVERIES.join(", ")}.
  --parallel N      How many seeds to play at once. Default: 1.
  --keep DIR        Save the folder and the log of each seed that fails.`;

export function parseOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: "string" },
      from: { type: "string" },
      deliver: { type: "string" },
      runs: { type: "string" },
      faults: { type: "string" },
      parallel: { type: "string", default: "1" },
      keep: { type: "string" },
      help: { type: "boolean" },
    },
  });
  return {
    seeds: parseSeeds(values),
    runs: values.runs === undefined ? null : parseCount("runs", values.runs),
    faults: values.faults?.split(",").map((name) => parseChoice("faults", name, FAULTS)) ?? DEFAULT_FAULTS,
    deliver: values.deliver === undefined ? null : parseChoice("deliver", values.deliver, DELIVERIES),
    parallel: parseCount("parallel", values.parallel),
    keep: values.keep,
    help: values.help,
  };
}

function parseSeeds({ seeds, from }) {
  if (from === undefined) return (seeds ?? "1-10").split(",").flatMap(parseRange);
  if (seeds !== undefined) throw new Error("Both `seeds` and `from` say where to begin. Give only one of them.");
  const first = parseCount("from", from);
  return parseRange(`${first}-${first + 9}`);
}

function parseRange(text) {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!(length > 0)) throw new Error(`\`seeds\` has "${text}". Give numbers and ranges, such as 1-20,33.`);
  return Array.from({ length }, (_, index) => Number(first) + index);
}

function parseCount(name, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`\`${name}\` is "${text}". Give a whole number above 0.`);
  return Number(text);
}

function parseChoice(name, text, choices) {
  if (!choices.includes(text)) throw new Error(`\`${name}\` has "${text}". Choose from ${choices.join(", ")}.`);
  return text;
}

import { parseArgs } from "node:util";
import { DEFAULT_FAULTS, FAULTS } from "./scenario.js";

export const USAGE = `Usage: npm run soak -- [options]

  --seeds 1-20,33   The seeds to play. Default: 1-10.
  --runs N          Stop after N runs of Offshoot, going on past the last seed if need be.
  --faults kill,gc  Draw faults from these alone: ${FAULTS.join(", ")}.
  --parallel N      How many seeds to play at once. Default: 1.
  --keep DIR        Save the folder and the log of each seed that fails.`;

export function parseOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: "string", default: "1-10" },
      runs: { type: "string" },
      faults: { type: "string" },
      parallel: { type: "string", default: "1" },
      keep: { type: "string" },
      help: { type: "boolean" },
    },
  });
  return {
    seeds: values.seeds.split(",").flatMap(parseRange),
    runs: values.runs === undefined ? null : parseCount("runs", values.runs),
    faults: values.faults?.split(",").map(parseFault) ?? DEFAULT_FAULTS,
    parallel: parseCount("parallel", values.parallel),
    keep: values.keep,
    help: values.help,
  };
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

function parseFault(name) {
  if (!FAULTS.includes(name)) throw new Error(`\`faults\` has "${name}". Choose from ${FAULTS.join(", ")}.`);
  return name;
}

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";

export const go = (world, ...args) => world.offshoot(["continue", ...args, "--json"]);
export const transcripts = ({ reportDir }) => {
  const folder = join(dirname(dirname(reportDir)), "transcripts");
  return readdirSync(folder).map((name) => join(folder, name));
};

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "releases");

export const RELEASES = readdirSync(FOLDER);
export const fixtureOf = (release, name) => readFileSync(join(FOLDER, release, name), "utf8");

/** What a release had, in the chosen parts of its surface, that today's surface lacks. */
export function goneSince(release, today, isChosen) {
  const parts = Object.entries(JSON.parse(fixtureOf(release, "surface.json"))).filter(([part]) => isChosen(part));
  return parts.flatMap(([part, entries]) =>
    entries
      .filter((entry) => !today[part]?.some((each) => each === entry || each.startsWith(`${entry}: `)))
      .map((entry) => `${part}: ${entry}`),
  );
}

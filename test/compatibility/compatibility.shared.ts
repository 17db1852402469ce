import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "releases");

export const RELEASES = readdirSync(FOLDER);
export const fixtureOf = (release, name) => readFileSync(join(FOLDER, release, name), "utf8");

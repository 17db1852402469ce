import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that these files belong to. ncc's own list misses the packages that it inlines. */
export function licensesOf(files: Iterable<string>): string {
  const folders = [...files].flatMap(
    (file) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\/.*\.[cm]?js$/.exec(file)?.[1] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim() : "";
    return `${name} ${version}\n${license}\n\n${text}`.trim();
  });
  return `${[...new Set(notices)].sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

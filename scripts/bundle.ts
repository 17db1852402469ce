// Builds dist/, action.yml, the reference and the settings schema from the source. With --check, it fails if any of them is stale.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ncc from "@vercel/ncc";
import { licensesOf } from "./licenses.js";
import { actionYml, referencePage } from "./reference.js";
import { settingsSchema } from "./settings-schema.js";

const root = join(import.meta.dirname, "..");
const built = mkdtempSync(join(tmpdir(), "offshoot-bundle-"));
const PRODUCTS = ["dist", "action.yml", "docs/reference.md", "offshoot.schema.json"];

function filesOf(folder: string): Map<string, string> {
  const paths = PRODUCTS.filter((product) => existsSync(join(folder, product))).flatMap((product) =>
    statSync(join(folder, product)).isDirectory()
      ? readdirSync(join(folder, product), { recursive: true, encoding: "utf8" }).map((name) => join(product, name))
      : [product],
  );
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}

async function bundle(door: string): Promise<void> {
  const options = { target: "es2022", transpileOnly: true, cache: false, quiet: true };
  const { code, assets, stats } = await ncc(join(root, "src", door, "index.ts"), options);
  const folder = join(built, "dist", door);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.js"), code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
  for (const [name, { source }] of Object.entries<{ source: Buffer }>(assets))
    writeFileSync(join(folder, name), source);
  writeFileSync(join(folder, "licenses.txt"), licensesOf(stats.compilation.fileDependencies));
}

try {
  for (const door of ["cli", "action"]) await bundle(door);
  mkdirSync(join(built, "docs"));
  writeFileSync(join(built, "action.yml"), actionYml());
  writeFileSync(join(built, "docs/reference.md"), referencePage());
  writeFileSync(join(built, "offshoot.schema.json"), settingsSchema());

  if (process.argv.includes("--check")) {
    const [fresh, committed] = [filesOf(built), filesOf(root)];
    const stale = [...new Set([...fresh.keys(), ...committed.keys()])].filter(
      (path) => fresh.get(path) !== committed.get(path),
    );
    if (stale.length > 0) {
      console.error(
        `These files do not match the source: ${stale.join(", ")}\nRun npm run bundle, and commit the result.`,
      );
      process.exitCode = 1;
    }
  } else {
    rmSync(join(root, "dist"), { recursive: true, force: true });
    cpSync(built, root, { recursive: true });
  }
} finally {
  rmSync(built, { recursive: true, force: true });
}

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
import { dirname, join } from "node:path";
import ncc from "@vercel/ncc";
import { licensesOf } from "./licenses.js";
import { actionYml, referencePage } from "./reference.js";
import { settingsSchema } from "./settings-schema.js";
import { HASH_FILE, sourceHash } from "./source-hash.js";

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

function write(path: string, content: string | Buffer, mode = 0o644): void {
  mkdirSync(dirname(join(built, path)), { recursive: true });
  writeFileSync(join(built, path), content, { mode });
}

async function bundle(): Promise<void> {
  const options = { target: "es2022", transpileOnly: true, cache: false, quiet: true };
  const { code, assets, stats } = await ncc(join(root, "src/index.ts"), options);
  write("dist/lib/index.js", code);
  // The only other asset is a script by which Azure's library would open a browser, for a login that Offshoot never starts.
  const chunks = Object.entries<{ source: Buffer }>(assets).filter(([name]) => name.endsWith(".js"));
  for (const [name, { source }] of chunks) write(`dist/lib/${name}`, source);
  write("dist/licenses.txt", licensesOf(stats.compilation.fileDependencies));
  write("dist/package.json", '{ "type": "module" }\n');
  write("dist/cli/index.js", '#!/usr/bin/env node\nimport { cli } from "../lib/index.js";\n\ncli();\n', 0o755);
  write("dist/action/index.js", 'import { action } from "../lib/index.js";\n\naction();\n');
  write(HASH_FILE, `${sourceHash(root)}\n`);
}

try {
  await bundle();
  write("action.yml", actionYml());
  write("docs/reference.md", referencePage());
  write("offshoot.schema.json", settingsSchema());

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

// precompile.js FOLDER: makes a copy of dist/lib load its chunks from V8's code cache, which Node 20 cannot do by itself.
// The tests start Offshoot over a thousand times, and each start would otherwise compile the same megabytes again.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** Takes a chunk's place. Another version of Node rejects the cache, and compiles the script. */
const LOADER = `import { readFileSync } from "node:fs";
import { Script } from "node:vm";

const read = (ending) => readFileSync(new URL(import.meta.url + ending));
const script = new Script(read(".script").toString(), { filename: import.meta.url, cachedData: read(".cache") });
export const { id, ids, modules } = script.runInThisContext();
`;

/** The same code on the same lines, as a script whose value is the chunk's exports. */
function asScript(chunk) {
  const body = chunk.replace(/^export (?=const (id|ids|modules) =)/gm, "");
  return `(() => { "use strict"; ${body}\nreturn { id, ids, modules }; })()`;
}

function codeCacheOf(source) {
  // V8 would compile each function only at its first call, and it accepts a cache only under the flags that saved it.
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder).filter((each) => each.endsWith(".index.js"))) {
  const path = join(folder, name);
  const chunk = readFileSync(path, "utf8");
  // Only a module has these.
  if (/import\.meta|await import\(/.test(chunk)) continue;
  const source = asScript(chunk);
  writeFileSync(`${path}.script`, source);
  writeFileSync(`${path}.cache`, codeCacheOf(source));
  writeFileSync(path, LOADER);
}

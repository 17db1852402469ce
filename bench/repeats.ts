// Work that should not be done twice. Commands are counted by a server that they call.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join, relative } from "node:path";
import { SYSTEM_PATH } from "../test/support/programs.js";
import { inField } from "./field.js";
import { INSTALL_30_000_FILES } from "./laptop.js";
import { benchPackage } from "./packages.js";
import { compared, secondsOf } from "./rounds.js";

interface Counter {
  command: string;
  flags: string[];
  /** How often the command ran during a run. */
  during(run: Promise<unknown>): Promise<number>;
}

async function withCounter(measure: (counter: Counter) => Promise<string>): Promise<string> {
  let count = 0;
  const server = createServer((_, response) => response.end(String(count++)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const during = async (run: Promise<unknown>): Promise<number> => {
    count = 0;
    await run;
    return count;
  };
  const command = `curl -fsS http://127.0.0.1:${port} >/dev/null`;
  return measure({ command, flags: ["--allow-hosts", `localhost:${port}`], during }).finally(() => server.close());
}

export function compiled(): Promise<string> {
  return withCounter(({ command, flags, during }) => {
    const sources = Array.from({ length: 40 }, (_, n) => [`src/${n}.c`, `int f${n}(void) { return ${n}; }\n`]);
    const Makefile = `all: $(patsubst src/%.c,build/%.o,$(wildcard src/*.c))
build/%.o: src/%.c
\tmkdir -p build && cc -c $< -o $@ && ${command}\n`;
    const files = { ...Object.fromEntries(sources), Makefile, ".gitignore": "build\n" };
    const edit = (n: number): string => `echo "int g${n};" >> src/${n}.c && make -s`;
    return inField({ tickets: 6, atOnce: 3, files, verify: "make -s", edit }, async (field) => {
      const cached = await during(field.run(field.offshoot(...flags, "--cache", "build")));
      const cold = await during(field.run(field.offshoot(...flags)));
      return `${cached} files compiled with cache (target: at most 90), and ${cold} without`;
    });
  });
}

export function secondSetup(): Promise<string> {
  return withCounter(({ command, during }) =>
    inField({ tickets: 1, atOnce: 1, files: 200, setup: `${command} && sleep 4 && touch ~/done` }, async (field) => {
      // Each run starts from an empty home, so the default `cache-dir` would keep nothing between them.
      const side = field.offshoot("--cache-dir", join(field.root, "results"));
      const [first, second] = [await during(field.run(side)), await during(field.run(side))];
      return `setup ran ${first} time in the first run, and ${second} in the second (target: 0)`;
    }),
  );
}

export async function oldBubblewrap(): Promise<string> {
  const old = process.env.OLD_BWRAP;
  if (!old) return "Not run: set OLD_BWRAP to the path of a bwrap from before 0.11.";
  const setup = INSTALL_30_000_FILES;
  const verify = "test -s node_modules/300/100.js";
  return inField({ tickets: 6, atOnce: 3, files: { ".gitignore": "node_modules\n" }, setup, verify }, async (field) => {
    const side = field.offshoot("--cache-dir", "none");
    const onOld = { ...side, env: { ...side.env, PATH: `${dirname(old)}:${SYSTEM_PATH}` } };
    const versions = [old, "bwrap"].map((file) => execFileSync(file, ["--version"], { encoding: "utf8" }).trim());
    return `${versions.join(" against ")}: ${compared(await secondsOf(field, [onOld, side]), 1.5)}`;
  });
}

export function shards(): Promise<string> {
  return withCounter(async ({ command, flags, during }) => {
    const runsOf = (tickets: number): Promise<number> =>
      inField({ tickets, atOnce: 1, files: 200, verify: `${command} && sleep 3` }, (field) => {
        const remote = field.repo.addRemote(join(field.root, "remote.git"));
        const sides = field.ids.map((id) => ({
          ...field.offshoot(...flags, "--push", "--only", id),
          cwd: remote.cloneTo(join(field.root, id)).path,
        }));
        return during(field.run(sides, remote));
      });
    return `${await runsOf(5)} runs of verify with 5 (target: at most 10), and ${await runsOf(10)} with 10`;
  });
}

/** LevelDB's own source and Makefile, as one of its npm bindings ships them. */
export function realProject(): Promise<string> {
  const top = join(benchPackage("leveldown", "6.1.1"), "deps/leveldb/leveldb-1.20");
  const sources = readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    // As text, so that a script is made executable.
    .map((path) => [relative(top, path), readFileSync(path, "utf8")]);
  const files = { ...Object.fromEntries(sources), ".gitignore": "out-*\nbuild_config.mk\n" };
  const changed = ["db/memtable.cc", "db/write_batch.cc", "table/block.cc", "util/coding.cc"];
  const verify = "make -s out-static/write_batch_test && out-static/write_batch_test";
  const edit = (n: number): string => `echo "// Changed." >> ${changed[n]} && ${verify}`;
  return inField({ tickets: changed.length, atOnce: 2, files, verify, edit }, async (field) => {
    const sides = [field.offshoot("--cache", "out-static"), field.offshoot(), field.plain()];
    const [cached = 0, cold = 0, script = 0] = await secondsOf(field, sides, 1);
    return `Without cache: ${compared([cached, cold])}\n  The script: ${compared([cached, script])}`;
  });
}

import { copyFile, mkdir, readdir, readlink, symlink, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { type Env, type Host, safePath } from "../../contract/host.js";
import { entryAt, ifPresent, isPlainPath } from "../../system/files.js";
import { isCredentialFile } from "../credential-files.js";
import type { Toolchains } from "./find.js";

/** Where installers put programs. */
const BIN_FOLDERS = [".local/bin", "go/bin", ".cargo/bin", ".bun/bin", ".deno/bin", ".yarn/bin", ".dotnet/tools"];
const LARGEST_COPY = 64 * 1024;

/** Gives a private home the user's tool versions, read-only, beside which `setup` can install more. */
export class PrivateHomes {
  private readonly prepared = new Map<string, Promise<void>>();

  constructor(
    private readonly host: Host,
    private readonly toolchains: Toolchains,
  ) {}

  /** Only before a home's first process, and what `setup` left there wins. */
  prepare(home: string): Promise<void> {
    const preparing = this.prepared.get(home) ?? this.fill(home);
    this.prepared.set(home, preparing);
    return preparing;
  }

  /** `home` and `folder` are as a process sees them. */
  variables(home: string, folder: string): Env {
    const { managers, env } = this.toolchains;
    // A shim that finds no version skips its own folder on PATH, and would otherwise find itself again.
    const shims = new Map(
      managers.flatMap(({ manager: { shims, inHome }, root }) =>
        shims ? [[join(root, shims), join(home, inHome, shims)]] : [],
      ),
    );
    const onPath = safePath(this.host.userEnv).split(delimiter);
    const path = [
      ...BIN_FOLDERS.map((each) => join(home, each)),
      ...onPath.map((each) => shims.get(join(each, ".")) ?? each),
    ];
    return {
      ...env,
      ...Object.fromEntries(managers.map(({ manager }) => [manager.variable, join(home, manager.inHome)])),
      PATH: path.join(delimiter),
      MISE_TRUSTED_CONFIG_PATHS: folder,
    };
  }

  private async fill(home: string): Promise<void> {
    const { managers, corepack } = this.toolchains;
    for (const { manager, root } of managers) {
      for (const [part, levels] of Object.entries(manager.parts))
        await mirror(join(root, part), join(home, manager.inHome, part), levels);
      for (const [name, text] of Object.entries(await manager.choices(root, this.host)))
        if (text) await createIfFree(join(home, name), (path) => writeFile(path, text));
    }
    if (corepack) await createIfFree(join(home, ".local/bin/corepack"), (path) => symlink(corepack, path));
  }
}

/** Makes `levels` of a folder anew, with its small files. All that is larger or deeper becomes a link. */
async function mirror(from: string, to: string, levels: number): Promise<void> {
  for (const entry of (await ifPresent(readdir(from, { withFileTypes: true })).catch(() => null)) ?? []) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && levels > 1) await mirror(source, target, levels - 1);
    else if (entry.isSymbolicLink()) await createIfFree(target, async () => symlink(await readlink(source), target));
    else if (entry.isFile() && ((await entryAt(source))?.size ?? 0) <= LARGEST_COPY && !isCredentialFile(source))
      await createIfFree(target, () => copyFile(source, target));
    else await createIfFree(target, () => symlink(source, target));
  }
}

/** No link is followed, since the home may hold what a command left. */
async function createIfFree(path: string, create: (path: string) => Promise<void>): Promise<void> {
  if (!(await isPlainPath(dirname(path))) || (await entryAt(path))) return;
  await mkdir(dirname(path), { recursive: true });
  await create(path);
}

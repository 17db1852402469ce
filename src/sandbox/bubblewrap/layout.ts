import { existsSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { delimiter } from "node:path";
import { safePath } from "../../contract/host.js";
import { entryAt, isWithin, namesIn, realPathOf } from "../../system/files.js";
import { type Cover, credentialFilesIn } from "../credential-files.js";
import type { Mount, SandboxRequest } from "../sandbox.js";
import { findToolchains, type Toolchains } from "../toolchains/find.js";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];

// A list, not all of /etc: for a caller who is root, the shadow file and private keys would be readable.
const SYSTEM_SETTINGS =
  /^(alternatives|ld\.so\..*|ld-musl.*|nsswitch\.conf|hosts|host\.conf|resolv\.conf|gai\.conf|protocols|services|localtime|timezone|locale\..*|os-release|lsb-release|debian_version|mime\.types|magic|fonts|terminfo|ca-certificates|crypto-policies|java.*|python.*|perl|php|R|mono|texmf|ImageMagick.*|chromium.*)$/;
const CERTIFICATES = ["ssl/certs", "ssl/cert.pem", "pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem"];
const DEEPER_SETTINGS = [...CERTIFICATES, "ssl/openssl.cnf", "maven/m2.conf", "maven/logging"];

/** One step in building the sandbox's file system. */
export type MountStep =
  | ({ kind: "mount" } & Mount)
  | { kind: "link"; target: string; to: string }
  | { kind: "cover"; source: string; target: string; isFolder: boolean; content?: string };

/** What every sandbox on this machine can read. */
export interface Layout {
  steps: MountStep[];
  toolchains: Toolchains;
  /** All that it has beyond the system. */
  extras: string[];
}

export async function hostLayout({ host, hidden, readable }: SandboxRequest): Promise<Layout> {
  const settings = [...(await namesIn("/etc")).filter((name) => SYSTEM_SETTINGS.test(name)), ...DEEPER_SETTINGS];
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)];
  // Toolchains may sit below these two, but the folders themselves stay unseen.
  const personal = await Promise.all([host.home, host.env.RUNNER_TEMP || host.home].map(realPathOf));
  const toolchains = findToolchains(host, system, [...personal, ...hidden]);

  const steps: MountStep[] = [];
  for (const path of new Set([...system, ...toolchains.paths, ...readable])) {
    const source = await realPathOf(path).catch(() => null);
    const found = source && (await entryAt(source).catch(() => null));
    if (!source || !found) continue;
    if (!readable.includes(path) && hidden.some((folder) => isWithin(folder, source))) continue;
    const isLink = SYSTEM.includes(path) && (await entryAt(path))?.isSymbolicLink();
    steps.push(
      isLink ? { kind: "link", target: path, to: await readlink(path) } : { kind: "mount", source, target: path },
    );
  }

  const mounts = steps.filter((step) => step.kind === "mount");
  const extras = mounts.filter(({ target }) => !system.includes(target));
  const guessed = extras.filter(({ target }) => !readable.includes(target)).map(({ source }) => source);
  const covers: Cover[] = [...hidden, ...personal, ...toolchains.covered].map((path) => ({ path }));
  const onPath = await Promise.all(
    safePath(host.userEnv)
      .split(delimiter)
      .map((each) => realPathOf(each).catch(() => each)),
  );
  const installedByHand = onPath.filter((folder) => isWithin("/usr/local", folder));
  for (const folder of new Set([...guessed, ...installedByHand, ...(await settingsUnder("/usr"))]))
    covers.push(...credentialFilesIn(folder, onPath));
  for (const { path: given, content } of covers) {
    const path = await realPathOf(given).catch(() => given);
    const found = await entryAt(path).catch(() => null);
    if (!found || readable.includes(given)) continue;
    // A link to a folder, as var/run often is, may lead to something that is meant to be seen.
    if (path !== given && found.isDirectory() && (await entryAt(given))?.isSymbolicLink()) continue;
    const showing = mounts.filter(({ source }) => (source === path ? found.isFile() : isWithin(source, path)));
    for (const { source, target } of showing) {
      const seenAt = target + path.slice(source.length);
      // allow-read of a folder means all of it, but for the repository and Offshoot's state.
      if (readable.some((folder) => isWithin(folder, seenAt)) && !hidden.includes(path)) continue;
      steps.push({ kind: "cover", source: path, target: seenAt, isFolder: found.isDirectory(), content });
    }
  }
  return { steps: withoutNestedCovers(steps), toolchains, extras: extras.map(({ target }) => target) };
}

/** The steps for one sandbox. bwrap fails on a cover whose file has gone, and Offshoot's own git reads no settings. */
export function stepsFor({ steps }: Layout, isForGit = false): MountStep[] {
  return steps.filter((step) => {
    if (step.kind === "cover") return !isForGit && existsSync(step.source);
    return !isForGit || !/^\/etc\/(?!ld\.|ld-|alternatives)/.test(step.target);
  });
}

/** /usr is too large to search. These are where its tools keep their settings. */
export async function settingsUnder(usr: string): Promise<string[]> {
  const mavens = (await namesIn(`${usr}/share`)).filter((name) => name.includes("maven"));
  return [`${usr}/etc`, `${usr}/local/etc`, ...mavens.map((name) => `${usr}/share/${name}/conf`)];
}

/** A cover inside a covered folder would bring the name back. */
function withoutNestedCovers(steps: MountStep[]): MountStep[] {
  return steps.filter(({ kind, target }) => {
    const above = kind === "cover" ? steps.filter((other) => target.startsWith(`${other.target}/`)) : [];
    return above.sort((a, b) => a.target.length - b.target.length).at(-1)?.kind !== "cover";
  });
}

/** bubblewrap's flags for a file system made of these placements and nothing else. */
export function mountFlags(steps: readonly MountStep[]): string[] {
  // A folder must be in place before anything inside it; for one target, the last placement wins.
  const ordered = [...new Map(steps.map((step) => [step.target, step])).values()].sort(
    (a, b) => a.target.split("/").length - b.target.split("/").length,
  );
  const flags = ordered.flatMap((step) => {
    const { target } = step;
    if (step.kind === "link") return ["--symlink", step.to, target];
    if (step.kind === "cover") return step.isFolder ? ["--tmpfs", target] : ["--dev-bind", "/dev/null", target];
    const { overlay } = step;
    if (overlay) return ["--overlay-src", step.source, "--overlay", overlay.upper, overlay.work, target];
    return [step.writable ? "--bind" : "--ro-bind", step.source, target];
  });
  const scaffolding = ordered.filter((step) => step.kind === "cover" && step.isFolder);
  const sealed = [...scaffolding.map(({ target }) => target), "/"].flatMap((target) => ["--remount-ro", target]);
  return ["--proc", "/proc", "--dev", "/dev", ...flags, ...sealed];
}

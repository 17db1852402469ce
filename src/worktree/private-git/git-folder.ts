import { mkdirSync, writeFileSync } from "node:fs";
import { appendFile, copyFile, mkdir, stat, utimes, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { identityOf } from "../../git/commit.js";
import { terminated } from "../../git/git.js";
import { hasLfs, lfsStore } from "../../git/lfs.js";
import type { Repo } from "../../git/repository.js";
import { INSIDE, type Mount } from "../../sandbox/sandbox.js";
import { entryAt, ifPresent, namesIn, readIfPresent, realPathOf } from "../../system/files.js";

const ORIGIN = "refs/remotes/origin/";

const quoted = (value: string): string => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", " ")}"`;

export interface GitFolderSpec {
  /** The git folder whose history and ignore rules it shares. */
  from: string;
  /** Object stores to borrow, as its user will see them. */
  stores: readonly string[];
  /** A ref, or a commit for a detached HEAD. */
  head: string;
  refs?: ReadonlyMap<string, string>;
  /** More paths to ignore. Only an agent's or a command's own git has this list. */
  ignored?: readonly string[];
}

/** Makes a git folder that borrows a repository's objects, and has none of its config, hooks or credentials. */
export async function makeGitFolder(repo: Repo, folder: string, spec: GitFolderSpec): Promise<void> {
  for (const name of ["objects/info", "refs", "info"]) mkdirSync(join(folder, name), { recursive: true });
  const literally = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}`;
  const excludes = [
    await readIfPresent(globalExcludesPath(repo)).catch(() => null),
    await readIfPresent(join(spec.from, "info/exclude")),
    ...(spec.ignored ?? []).map(literally),
  ];
  const files = {
    HEAD: spec.head.startsWith("refs/") ? `ref: ${spec.head}\n` : `${spec.head}\n`,
    config: configOf(repo, spec.ignored !== undefined),
    "packed-refs": [...(spec.refs ?? [])].map(([ref, id]) => `${id} ${ref}\n`).join(""),
    "objects/info/alternates": terminated(spec.stores, "\n"),
    "info/exclude": `${excludes.filter(Boolean).join("\n")}\n`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  for (const name of ["shallow", "info/attributes"]) {
    if (await entryAt(join(spec.from, name))) await ifPresent(copyFile(join(spec.from, name), join(folder, name)));
  }
}

/** Gives a private git the `origin` that a fresh clone has, with no login in its address and no way to push. */
export async function showOrigin(repo: Repo, folder: string, baseRefs: readonly string[]): Promise<void> {
  const head = baseRefs.find((ref) => ref.startsWith(ORIGIN));
  if (!head) return;
  await mkdir(join(folder, ORIGIN), { recursive: true });
  await writeFile(join(folder, ORIGIN, "HEAD"), `ref: ${head}\n`);
  const url = withoutLogin(repo.config.get(`remote.${repo.remote}.url`) ?? "");
  const lines = [
    '[remote "origin"]',
    `url = ${quoted(url)}`,
    "pushurl = offshoot-pushes-for-you",
    `fetch = +refs/heads/*:${ORIGIN}*`,
  ];
  if (url) await appendFile(join(folder, "config"), terminated(lines, "\n"));
}

/** Over SSH the user's name is no secret, and part of the address. */
function withoutLogin(address: string): string {
  if (!/^\w+:\/\//.test(address)) return address;
  if (!URL.canParse(address)) return "";
  const url = new URL(address);
  return Object.assign(url, { username: url.protocol === "ssh:" ? url.username : "", password: "", search: "" }).href;
}

/** Gives a private git the sparse patterns of another. */
export async function makeSparse({ config }: Repo, folder: string, fromGitDir: string): Promise<void> {
  await copyFile(join(fromGitDir, "info/sparse-checkout"), join(folder, "info/sparse-checkout"));
  const lines = [
    "[core]",
    "sparseCheckout = true",
    `sparseCheckoutCone = ${quoted(config.get("core.sparsecheckoutcone") ?? "false")}`,
  ];
  await appendFile(join(folder, "config"), terminated(lines, "\n"));
}

function globalExcludesPath({ config, host, path }: Repo): string {
  const named = config.get("core.excludesfile")?.replace(/^~(?=\/)/, () => host.home);
  // A relative one is a file of the checkout, which an agent could have turned into a link.
  if (named) return resolve(path, named) === named ? named : "";
  return join(host.env.XDG_CONFIG_HOME || join(host.home, ".config"), "git/ignore");
}

function configOf(repo: Repo, isForAgent: boolean): string {
  const carried = (section: string, keys: string[]): string[] =>
    keys.flatMap((key) => {
      const value = repo.config.get(`${section}.${key}`);
      return value === undefined ? [] : [`${key} = ${quoted(value)}`];
    });
  const { name, email } = identityOf(repo);
  const lfs = ["clean = git-lfs clean -- %f", "smudge = git-lfs smudge -- %f", "process = git-lfs filter-process"];
  const lines = [
    "[core]",
    "repositoryformatversion = 1",
    "bare = false",
    "logallrefupdates = true",
    // The sandbox shows every file with another owner than the index has, which would make git read them all again.
    ...(isForAgent ? ["checkStat = minimal"] : []),
    ...carried("core", ["filemode", "symlinks", "ignorecase", "autocrlf", "eol", "precomposeunicode"]),
    "[extensions]",
    ...carried("extensions", ["objectformat"]),
    "[user]",
    `name = ${quoted(name)}`,
    `email = ${quoted(email)}`,
    // Repacking would reach into the borrowed stores.
    "[gc]",
    "auto = 0",
    "[maintenance]",
    "auto = false",
    ...(hasLfs(repo) ? ['[filter "lfs"]', ...lfs, "required = true"] : []),
  ];
  return terminated(lines, "\n");
}

/** Copies the index with its time, by which git knows which files may have changed too soon after it to show. */
export async function copyIndex(fromGitDir: string, toFolder: string): Promise<void> {
  const index = await ifPresent(stat(join(fromGitDir, "index")));
  if (!index) return;
  const shared = (await namesIn(fromGitDir)).filter((name) => name.startsWith("sharedindex."));
  await Promise.all(["index", ...shared].map((name) => copyFile(join(fromGitDir, name), join(toFolder, name))));
  const seconds = Math.floor(index.mtimeMs / 1000);
  await utimes(join(toFolder, "index"), seconds, seconds);
}

export interface Stores {
  /** Where each store is for the process that borrows it. */
  paths: string[];
  mounts: Mount[];
}

/** A git folder's object store and those that it borrows, read-only. `label` keeps several apart in one sandbox. */
export async function shareStores(
  gitDir: string,
  isRemapped: boolean,
  label: string,
  emptyFile: string,
): Promise<Stores> {
  if (!isRemapped) return { paths: [join(gitDir, "objects")], mounts: [] };
  const stores: Stores = { paths: [], mounts: [] };
  const sources = new Set([await realPathOf(join(gitDir, "objects"))]);
  for (const source of sources) {
    if (!(await entryAt(source))) continue;
    const target = `${INSIDE.stores}/${label}-${stores.paths.length}`;
    stores.paths.push(`${target}/objects`);
    stores.mounts.push({ source, target: `${target}/objects` });
    // git-lfs looks for content beside each borrowed store.
    const lfs = lfsStore(join(source, ".."));
    if (await entryAt(lfs)) stores.mounts.push({ source: lfs, target: lfsStore(target) });

    const borrowed = await readIfPresent(join(source, "info/alternates"));
    if (borrowed === null) continue;
    // Its own list names paths on the host, which are not there inside.
    await writeFile(emptyFile, "");
    stores.mounts.push({ source: emptyFile, target: `${target}/objects/info/alternates` });
    for (const line of borrowed.split("\n"))
      if (/^[^#]/.test(line)) sources.add(await realPathOf(resolve(source, line)));
  }
  return stores;
}

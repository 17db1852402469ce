// Finds and reads the repository's pull request template.

import { messageOf, type Warn } from "../../contract/errors.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import type { Repo } from "../../git/repository.js";
import { decodeText } from "../../system/text-file.js";

const TEMPLATE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
const TREE_ENTRY = /^\d+ (blob|tree) (\w+)\t(.+)$/;

/**
 * A longer pull request template is not used. This is about a third of GitHub's limit for the body, and the rest is
 * needed for the agent's summaries and the checks.
 */
const MAX_CHARACTERS = 20_000;
const MAX_BYTES_PER_CHARACTER = 4;

interface TreeEntry {
  isFolder: boolean;
  id: string;
  name: string;
}

/**
 * Returns the template's text at a commit, or null if there is none. A template that cannot be used gives a warning.
 */
export async function readPullTemplate(repo: Repo, commit: string, warn: Warn): Promise<string | null> {
  try {
    const path = await findTemplate(repo, commit);
    if (!path) return null;
    return await readTemplateFile(repo, commit, path);
  } catch (error) {
    warn(`The pull request's template was left out: ${messageOf(error)}`);
    return null;
  }
}

/** Looks for the template where GitHub does: in .github, then at the root, then in docs. */
async function findTemplate(repo: Repo, commit: string): Promise<string | null> {
  const root = await listTree(repo, commit);

  const inGithubFolder = await findInFolder(repo, root, /^\.github$/i);
  if (inGithubFolder) return inGithubFolder;

  const atRoot = root.find(isTemplate);
  if (atRoot) return atRoot.name;

  return findInFolder(repo, root, /^docs$/i);
}

async function findInFolder(repo: Repo, root: readonly TreeEntry[], folderName: RegExp): Promise<string | null> {
  const folder = root.find(({ isFolder, name }) => isFolder && folderName.test(name));
  if (!folder) return null;

  const entries = await listTree(repo, folder.id);
  const file = entries.find(isTemplate);
  return file ? `${folder.name}/${file.name}` : null;
}

function isTemplate({ isFolder, name }: TreeEntry): boolean {
  return !isFolder && TEMPLATE_NAME.test(name);
}

async function listTree({ git }: Repo, tree: string): Promise<TreeEntry[]> {
  const entries: TreeEntry[] = [];
  for (const line of await git.fields(["ls-tree", "-z", "--full-tree", tree])) {
    const [, type, id = "", name = ""] = TREE_ENTRY.exec(line) ?? [];
    if (type) entries.push({ isFolder: type === "tree", id, name });
  }
  return entries;
}

async function readTemplateFile(repo: Repo, commit: string, path: string): Promise<string> {
  // In a partial clone, git may have to fetch the file's content from the remote.
  const git = gitWithRemoteAccess(repo);

  const found = await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:${path}\n` });
  const [id = "", type, bytes] = found.split(" ");
  if (type !== "blob") throw new Error(`${path} leads to no file in the repository.`);

  const tooLong = `${path} has more than ${MAX_CHARACTERS} characters. Shorten it.`;
  if (Number(bytes) > MAX_BYTES_PER_CHARACTER * MAX_CHARACTERS) throw new Error(tooLong);

  const text = decodeText(await git.bytes(["cat-file", "blob", id]), path);
  if (text.length > MAX_CHARACTERS) throw new Error(tooLong);
  return text;
}

// Finds the hunks of a change that tests could be expected to need.

import { globMatcher } from "../../contract/globs.js";
import { attributeAt } from "../../git/filters.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import type { Repo } from "../../git/repository.js";
import { SUBMODULE_MODE } from "../../git/trees.js";
import type { Tests, Work } from "../proof/touched-tests.js";
import { type FileDiff, readFileDiffs } from "./file-diffs.js";
import { type Hunk, hunksOf, inOrderOfTrial } from "./hunks.js";
import { testCodeMatcher } from "./inline-tests.js";

const DOCS = [
  "**/*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc,pod}",
  "{doc,docs,documentation,man,.changeset,changelog.d}",
  "**/{doc,docs}/**/*.{txt,html,png,jpg,jpeg,gif,svg,webp,pdf}",
];

/** A folder or a script may have such a name too, so it must be the whole name of a file. */
const DOC_NAME = /(^|\/)(README|CHANGELOG|CHANGES|HISTORY|NEWS|LICEN[CS]E(-\w+)?|COPYING|NOTICE|AUTHORS)(\.txt)?$/;

const LOCK_FILES = [
  "**/*.{lock,lockb,lockfile,lock.json,lock.hcl}",
  "**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,go.sum,go.work.sum,Package.resolved,pylock.toml}",
];

const GENERATED_NOTICE = /^\W*(@generated\b|.*\b(auto-?)?generated\b.*\bdo not (edit|modify))/i;
const NOTICE_LINES = 5;
const MAX_NOTICE_LENGTH = 300;

export interface FoundHunks {
  /** In the order in which they are tried. */
  hunks: Hunk[];
  /** The changed files that are marked as generated. They have no hunks. */
  generated: string[];
}

export function isDocOrLockFile(path: string): boolean {
  const isListed = globMatcher([...DOCS, ...LOCK_FILES]);
  return isListed(path) || DOC_NAME.test(path);
}

export async function findHunks(repo: Repo, work: Work, tests: Tests): Promise<FoundHunks> {
  // `changes` lacks the ticket's own file. `touched` also has the manifests whose test settings have changed.
  const changed = new Set(work.changes.map(({ path }) => path));
  const testPaths = tests.touched.map(({ path }) => path);
  const isSource = (path: string): boolean => changed.has(path) && !testPaths.includes(path) && !isDocOrLockFile(path);

  const files = await readFileDiffs(gitWithRemoteAccess(repo), work, isSource);
  const generated = await findGenerated(repo, work.newTree, files);

  const isTestCode = testCodeMatcher(files, testPaths);
  const written = files.filter(({ path }) => !generated.includes(path));
  return { hunks: inOrderOfTrial(written.flatMap((file) => hunksOf(file, isTestCode))), generated };
}

async function findGenerated(repo: Repo, tree: string, files: readonly FileDiff[]): Promise<string[]> {
  if (files.length === 0) return [];

  const paths = files.map(({ path }) => path);
  const attribute = await attributeAt(repo, tree, "linguist-generated", paths);

  const generated = files.filter(({ path, text }) => {
    if (["set", "true"].includes(attribute.get(path) ?? "")) return true;

    const firstLines = text?.lines.slice(0, NOTICE_LINES) ?? [];
    return firstLines.some((line) => GENERATED_NOTICE.test(line.slice(0, MAX_NOTICE_LENGTH)));
  });
  return generated.map(({ path }) => path);
}

/** This clone may lack a submodule's old commit, and a name that is not UTF-8 cannot be passed back to git. */
export function canTakeBack({ file: { path, oldPath, before, after } }: Hunk): boolean {
  const isSubmodule = before?.mode === SUBMODULE_MODE || after?.mode === SUBMODULE_MODE;
  return !isSubmodule && !(path + oldPath).includes("\ufffd");
}

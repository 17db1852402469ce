import type { Secrets } from "../contract/secrets.js";
import { listed } from "../contract/wording.js";
import type { Repository } from "../git/repository.js";
import { pathsChangedOnlyByPeople } from "../git/trailers.js";
import { type Change, changesBetween, linksIn, SUBMODULE_MODE } from "../git/trees.js";
import { type Check, checkOf } from "./check.js";
import { CONFLICT_NOTE, checkConflicts, unresolvedFiles } from "./conflicts.js";
import { checkProtect, checkScope, type PathRules } from "./paths.js";
import { checkSecrets, findLeaks, type Leak } from "./secrets.js";
import { checkSize, oversizeChanges } from "./size.js";

/** An agent's work, and where it stands in history. */
export interface Work {
  /** Where the branch left the base. */
  fork: string;
  /** Set for a squash: the commit of the base that `tree` is to follow. */
  onto?: string;
  /** The commit that the agent was given. */
  start: string;
  tree: string;
  nestedRepositories: readonly string[];
  /** What was done inside a submodule, if anything. */
  inSubmodules: string | null;
  /** A path whose change is Offshoot's own. */
  exempt: string | null;
}

export interface Inspection {
  checks: Check[];
  leaks: Leak[];
  oversize: Change[];
}

/** The checks that run nothing, and that even a checkpoint goes through. */
export async function inspect(repo: Repository, work: Work, rules: PathRules, secrets: Secrets): Promise<Inspection> {
  const [changes, unresolved] = await Promise.all([
    agentsChanges(repo, work).then((all) => all.filter(({ path }) => path !== work.exempt && path !== CONFLICT_NOTE)),
    work.start === work.fork ? [] : unresolvedFiles(repo.git, `${work.fork}..${work.start}`, work.tree),
  ]);
  const oversize = await oversizeChanges(repo.git, changes);
  const leaks = await findLeaks(
    repo,
    changes.filter((change) => !oversize.includes(change)),
    secrets,
  );
  const always = [
    checkScope(changes, rules),
    checkProtect(changes, rules, changes.length > 0 ? await linksIn(repo.git, work.tree) : undefined),
    checkSecrets(leaks),
    checkRepositories(changes, work),
  ];
  const whenFailing = [checkSize(oversize), checkConflicts(unresolved)].filter((check) => !check.passed);
  return { checks: [...always, ...whenFailing], leaks, oversize };
}

/** All that differs from the base, but for what people committed to the branch. */
async function agentsChanges({ git }: Repository, { fork, onto, start, tree }: Work): Promise<Change[]> {
  const overall = await changesBetween(git, onto ?? fork, tree);
  const theirs = start === fork ? new Set() : await pathsChangedOnlyByPeople(git, `${fork}..${start}`);
  const thisRound = theirs.size > 0 && !onto ? await changesBetween(git, start, tree) : [];
  return [...overall.filter(({ path }) => !theirs.has(path)), ...thisRound.filter(({ path }) => theirs.has(path))];
}

function checkRepositories(changes: readonly Change[], { nestedRepositories, inSubmodules }: Work): Check {
  const links = changes.filter(({ after }) => after?.mode === SUBMODULE_MODE).map(({ path }) => path);
  const folders = [...nestedRepositories, ...links];
  if (folders.length === 0 && !inSubmodules) return checkOf("nested-repository", null);
  const message =
    folders.length > 0
      ? `These folders are git repositories of their own, which a commit cannot hold: ${listed(folders)}. Remove each one, or its .git.`
      : `Work in a submodule cannot be delivered, and ${inSubmodules}. Undo that.`;
  return checkOf("nested-repository", { code: "nested-repository", message, holdsWork: links.length > 0 });
}

// The project's own CI, and its default branch.

import * as z from "zod";
import { currentRef, listRefs } from "../git/refs/refs.js";
import { branchOfRef, trackingRef } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { readData } from "./formats.js";
import type { Project } from "./project.js";

export interface DefaultBranch {
  name: string;
  /** Whether the clone does not know which branch its remote starts on. */
  isGuess: boolean;
}

const events = z.union([
  z.string().transform((name) => ({ [name]: "" })),
  z.array(z.string()).transform((names) => Object.fromEntries(names.map((name) => [name, ""]))),
  z.record(z.string(), z.unknown()),
]);
const workflowSchema = z.object({ name: z.string().optional(), on: events.default({}) });

/** The names of the workflows that a pull request or a push to a branch starts. GitHub calls one without a name by its path. */
export async function ciWorkflows(project: Project): Promise<string[]> {
  const top = project.at("");
  const paths = (await top.files()).filter((path) => /^\.github\/workflows\/(?!offshoot)[^/]+\.ya?ml$/.test(path));
  const names = new Set<string>();
  for (const path of paths.sort()) {
    const { name, on = {} } = (await readData(top, path, workflowSchema)) ?? {};
    if ("pull_request" in on || ("push" in on && !isForTags(on.push))) names.add(name || path);
  }
  return [...names];
}

function isForTags(filters: unknown): boolean {
  const keys = typeof filters === "object" && filters ? Object.keys(filters) : [];
  return keys.some((key) => key.startsWith("tags")) && !keys.some((key) => key.startsWith("branches"));
}

/** As the clone knows it, since asking the remote may take a login. */
export async function defaultBranchOf(repo: Repo): Promise<DefaultBranch> {
  const known = branchOfRef(repo, await repo.git.ask(["symbolic-ref", "--quiet", trackingRef(repo, "HEAD")]));
  if (known) return { name: known, isGuess: false };
  const refs = [
    ...(await listRefs(repo.git, "refs/heads")).keys(),
    ...(await listRefs(repo.git, "refs/remotes")).keys(),
  ];
  const usual = ["main", "master"].find((name) => refs.some((ref) => branchOfRef(repo, ref) === name));
  return { name: usual ?? branchOfRef(repo, await currentRef(repo.git)) ?? "main", isGuess: true };
}

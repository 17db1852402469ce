// The versions that the project's own GitHub workflows install.

import { posix } from "node:path";
import * as z from "zod";
import { readData } from "../formats.js";
import type { Project } from "../project.js";
import { readVersionFile } from "./files.js";
import { TOOLS, type Tool, type Version } from "./version.js";

/** Any part of a workflow may be an expression instead, which gives no values. */
const mapping = z.record(z.string(), z.unknown()).catch({});
const texts = mapping.transform((all) =>
  Object.fromEntries(Object.entries(all).flatMap(([key, value]) => (typeof value === "string" ? [[key, value]] : []))),
);
const steps = z.array(z.object({ uses: z.string().default(""), run: z.string().default(""), with: texts })).default([]);
const jobSchema = z.looseObject({ env: texts, strategy: z.object({ matrix: mapping }).catch({ matrix: {} }), steps });
const workflowSchema = z.object({ env: texts, jobs: z.record(z.string(), jobSchema).default({}) });
const actionSchema = z.object({ inputs: mapping, runs: z.object({ steps }) });

type Step = z.infer<typeof steps>[number];
/** The values that a name in an expression, such as `matrix.node`, can have. */
type Lookup = (name: string) => string[];

function valuesAt(value: unknown, path: readonly string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
  const [key, ...rest] = path;
  if (key === undefined) return typeof value === "string" ? [value] : [];
  return value === undefined ? [] : valuesAt(mapping.parse(value)[key], rest);
}

function expand(text: string | undefined, lookup: Lookup): string[] {
  if (!text?.includes("${{")) return text?.trim() ? text.trim().split(/\s*\n\s*/) : [];
  const [, before = "", name = "", after = ""] = /^([^$]*)\$\{\{\s*([\w.-]+)\s*\}\}([^$]*)$/.exec(text.trim()) ?? [];
  return lookup(name).flatMap((value) => (value.includes("${{") ? [] : [before + value + after]));
}

/** Of a matrix, the newest release. */
function newest(versions: readonly string[]): string | undefined {
  const releases = versions.filter((version) => /^v?\d[\d.x]*$/.test(version));
  const sorted = releases.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return versions.find((version) => version === "stable") ?? sorted[0] ?? versions[0];
}

async function inStep(top: Project, tool: Tool, step: Step, lookup: Lookup, source: string): Promise<Version | null> {
  const { action, plugins } = TOOLS[tool];
  const given = (input: string): string[] => expand(step.with[input], lookup);
  // pnpm's action also installs a runtime, which it takes as node@22.
  const runtimes = step.uses.startsWith("pnpm/setup@") ? given("runtime").map((each) => each.split("@")) : [];
  const runtime = newest(runtimes.flatMap(([name = "", version]) => (plugins.includes(name) && version) || []));
  if (runtime) return { version: runtime, source };
  if (!action?.uses.test(step.uses)) return null;
  // This action takes the version from its own ref.
  const ref = /^dtolnay\/.*@(stable|nightly|beta|1\.[\d.]+)$/.exec(step.uses)?.slice(1) ?? [];
  const version = newest(action.inputs.flatMap(given)) ?? ref[0];
  const inputs = Object.fromEntries(Object.keys(step.with).map((input) => [input, given(input)[0] ?? ""]));
  if (version) return { version, source, inputs };
  const file = posix.normalize(inputs[`${action.inputs[0]}-file`] ?? "");
  // A manifest that is named here is read anyway, after the workflows.
  const isPlain = /^\w[\w./-]*\/\.[\w-]+$|^\.\w[\w./-]*$/.test(file) && /(-version|nvmrc)$/.test(file);
  const inFile = isPlain ? await readVersionFile(top, file) : null;
  return inFile && { ...inFile, inputs };
}

/** Many projects keep their setup steps in a composite action of their own. */
async function inLocalAction(top: Project, tool: Tool, step: Step, outer: Lookup): Promise<Version[]> {
  const found: Version[] = [];
  for (const name of ["action.yml", "action.yaml"]) {
    const source = posix.join(step.uses, name);
    const action = source.startsWith("..") ? null : await readData(top, source, actionSchema);
    const lookup: Lookup = (expression) => {
      const [, input] = /^inputs\.(.+)/.exec(expression) ?? [];
      if (!input) return outer(expression);
      return input in step.with ? expand(step.with[input], outer) : valuesAt(action?.inputs, [input, "default"]);
    };
    for (const inner of action?.runs.steps ?? []) {
      const version = await inStep(top, tool, inner, lookup, source);
      if (version) found.push(version);
    }
  }
  return found;
}

/** Such a job names every folder that it publishes, and often has newer tools than the tests. */
function isForReleases(file: string, job: string): boolean {
  const release = /release|publish|deploy/i;
  return release.test(job) || (release.test(file) && !/(^|[^a-z])(ci|tests?)([^a-z]|$)/i.test(`${file} ${job}`));
}

/** The version of each job that installs the tool. Jobs that name the project's folder, or run tests, come first. */
export async function versionsInCi(project: Project, tool: Tool): Promise<Version[]> {
  if (!TOOLS[tool].action) return [];
  const top = project.at("");
  const paths = (await top.files()).filter((path) => /^\.github\/workflows\/(?!offshoot)[^/]+\.ya?ml$/.test(path));
  const found: { version: Version; rank: number }[] = [];
  for (const source of paths) {
    const workflow = await readData(top, source, workflowSchema);
    for (const [id, job] of Object.entries(workflow?.jobs ?? {})) {
      const { matrix } = job.strategy;
      const contexts = { env: { ...workflow?.env, ...job.env }, matrix: [matrix, matrix.include] };
      const lookup: Lookup = (name) => valuesAt(contexts, name.split("."));
      const signs = [
        !isForReleases(posix.basename(source), id),
        project.folder !== "" && JSON.stringify(job).includes(project.folder),
        job.steps.some(({ run }) => /\b(test|pytest|vitest|jest|tox|nox|check|verify)s?\b/.test(run)),
        /\b(ci|tests?|build)\b/i.test(posix.basename(source)),
        /^(tests?|build)$/i.test(id),
      ];
      const rank = signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
      for (const step of job.steps) {
        const versions = step.uses.startsWith("./")
          ? await inLocalAction(top, tool, step, lookup)
          : [await inStep(top, tool, step, lookup, source)];
        for (const version of versions) if (version) found.push({ version, rank });
      }
    }
  }
  return found.sort((a, b) => b.rank - a.rank).map(({ version }) => version);
}

import * as z from "zod";
import { readData } from "../formats.js";
import type { Project } from "../project.js";

/** A list of requirements, in which a group may also include another. */
const requirements = z.array(z.unknown()).transform((all) => all.filter((each) => typeof each === "string"));
const groups = z.record(z.string(), requirements).default({});
const table = z.record(z.string(), z.unknown()).default({});
const sources = z.array(z.object({ url: z.string().default("") })).default([]);
const paths = z.array(z.string()).default([]);

const poetrySchema = z.object({
  dependencies: table,
  extras: groups,
  group: z.record(z.string(), z.object({ optional: z.boolean().default(false), dependencies: table })).default({}),
  source: sources,
});

const pyprojectSchema = z.object({
  project: z.object({ "requires-python": z.string().optional(), "optional-dependencies": groups }).optional(),
  "build-system": z.object({ "build-backend": z.string().default("") }).optional(),
  "dependency-groups": groups,
  tool: z
    .object({
      poetry: poetrySchema.optional(),
      uv: z.object({ workspace: z.object({ members: paths, exclude: paths }).optional() }).optional(),
    })
    .default({}),
});

export type Pyproject = z.infer<typeof pyprojectSchema>;

export async function pyprojectOf(project: Project): Promise<Pyproject> {
  return (await readData(project, "pyproject.toml", pyprojectSchema)) ?? pyprojectSchema.parse({});
}

/** The name of the extra or group that the tests need: the one with pytest, or else one that is named for tests. */
export function forTests(lists: Readonly<Record<string, readonly string[]>> = {}): string | undefined {
  const isNamed = (name: string): boolean => /^test(s|ing)?$/.test(name);
  const names = Object.keys(lists);
  const withPytest = names.filter((name) => lists[name]?.some((requirement) => /^pytest\b/i.test(requirement)));
  return withPytest.find(isNamed) ?? withPytest[0] ?? names.find(isNamed);
}

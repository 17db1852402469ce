import { type Project, present } from "./project.js";

export interface Rule {
  prerequisites: string[];
  recipe: string[];
}

export interface Makefile {
  /** In the file's order, so the first is the default goal. */
  rules: Map<string, Rule>;
  /** Set if other files may add rules. */
  hasIncludes: boolean;
}

/** A Makefile's rules, as far as reading can tell. Asking make would run the commands in its variables. */
export async function makefileOf(project: Project): Promise<Makefile | null> {
  const [name] = await present(project, "GNUmakefile", "makefile", "Makefile");
  if (!name) return null;
  const text = ((await project.read(name)) ?? "").replace(/^\uFEFF/, "").replace(/\\\r?\n/g, " ");
  const rules = new Map<string, Rule>();
  let current: Rule[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("\t")) {
      for (const rule of current) rule.recipe.push(line.replace(/^[\s@+-]+/, ""));
      continue;
    }
    // A line with = sets a variable, even after a target's name.
    const [, targets, prerequisites = "", command] = /^([^:=#]+)::?([^:=;#]*)(?:;(.*)|#.*)?$/.exec(line) ?? [];
    if (!targets) continue;
    current = wordsIn(targets).map((target) => {
      const rule = rules.get(target) ?? { prerequisites: [], recipe: [] };
      rule.prerequisites.push(...wordsIn(prerequisites));
      if (command) rule.recipe.push(command.replace(/^[\s@+-]+/, ""));
      if (!target.startsWith(".")) rules.set(target, rule);
      return rule;
    });
  }
  return { rules, hasIncludes: /^[-s]?include\s/m.test(text) };
}

const wordsIn = (text: string): string[] => text.split(/[\s|]+/).filter(Boolean);

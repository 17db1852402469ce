// The `subject` option: a template for a commit's first line.

export const DEFAULT_SUBJECT = "{title}";

const NAMES = ["title", "id", "proposed"] as const;
const PLACEHOLDER = /\{([^{}]*)\}/g;

/**
 * Matches the start of a subject in the Conventional Commits style, such as `fix(api): `. Only the standard types
 * count, or the `package: subject` style of Go and Linux would match too.
 */
export const CONVENTIONAL_PREFIX = /^(feat|fix|chore|docs|style|refactor|perf|test|build|ci|revert)(\([^()]+\))?!?: /;

type SubjectValues = Record<(typeof NAMES)[number], string>;

/**
 * Returns the first placeholder in a commit subject's template that is not {title}, {id} or {proposed}, or else null.
 */
export function findUnknownPlaceholder(template: string): string | null {
  for (const [placeholder, name] of template.matchAll(PLACEHOLDER)) {
    if (!NAMES.some((known) => known === name)) return placeholder;
  }
  return null;
}

/** Whether the template for commit subjects has {proposed}, so that the agent must be asked to write a subject. */
export function usesProposedSubject(template: string): boolean {
  return template.includes("{proposed}");
}

export function fillSubject(template: string, values: SubjectValues): string {
  return template.replace(PLACEHOLDER, (_, name: keyof SubjectValues) => values[name]);
}

/**
 * Returns a pull request's title without what the template adds to it, since the title may follow the same rules
 * already. For `docs: {title}`, the title `feat: add a limit` becomes `add a limit`.
 */
export function titleForTemplate(template: string, { id, title }: Pick<SubjectValues, "id" | "title">): string {
  const [before = "", after = ""] = template.replaceAll("{id}", () => id).split(/\{(?:title|proposed)\}/);

  let bare = title;
  if (bare.startsWith(before)) bare = bare.slice(before.length);
  if (after && bare.endsWith(after)) bare = bare.slice(0, -after.length);
  if (CONVENTIONAL_PREFIX.test(before)) bare = bare.replace(CONVENTIONAL_PREFIX, "");
  return bare || title;
}

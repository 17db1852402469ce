// The `subject` option: a template for a commit's first line.

export const DEFAULT_SUBJECT = "{title}";

const NAMES = ["title", "id", "proposed"] as const;
const PLACEHOLDER = /\{([^{}]*)\}/g;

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

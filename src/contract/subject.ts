// The `subject` option: a template for a commit's first line.

export const DEFAULT_SUBJECT = "{title}";

const NAMES = ["title", "id", "proposed"] as const;
const PLACEHOLDER = /\{([^{}]*)\}/g;

type SubjectValues = Record<(typeof NAMES)[number], string>;

/** Returns the first placeholder that is not one of the known ones, with its braces, or null if there is none. */
export function findUnknownPlaceholder(template: string): string | null {
  for (const [placeholder, name] of template.matchAll(PLACEHOLDER)) {
    if (!NAMES.some((known) => known === name)) return placeholder;
  }
  return null;
}

/** Whether the template uses a subject that the agent has to propose. */
export function usesProposedSubject(template: string): boolean {
  return template.includes("{proposed}");
}

export function fillSubject(template: string, values: SubjectValues): string {
  return template.replace(PLACEHOLDER, (_, name: keyof SubjectValues) => values[name]);
}

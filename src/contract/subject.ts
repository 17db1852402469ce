// The `subject` option: a template for a commit's first line.

export const DEFAULT_SUBJECT = "{title}";

const NAMES = ["title", "id", "proposed"] as const;
const PLACEHOLDER = /\{([^{}]*)\}/g;

export type SubjectValues = Record<(typeof NAMES)[number], string>;

export function subjectProblem(template: string): string | null {
  const unknown = [...template.matchAll(PLACEHOLDER)].find(([, name]) => !NAMES.some((known) => known === name));
  return unknown ? `has ${unknown[0]}, which is none of {title}, {id} and {proposed}` : null;
}

export function wantsProposal(template: string): boolean {
  return template.includes("{proposed}");
}

export function fillSubject(template: string, values: SubjectValues): string {
  return template.replace(PLACEHOLDER, (_, name: keyof SubjectValues) => values[name]);
}

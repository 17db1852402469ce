import { basename } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { parseValue } from "../../contract/options/resolve.js";
import { globSchema, OPTION_SCHEMAS } from "../../contract/options/values.js";
import {
  fieldAsList,
  fieldAsText,
  findFrontMatter,
  type MarkdownDocument,
  readDocument,
} from "../../contract/text/front-matter.js";
import type { Field } from "../../contract/text/yaml-fields.js";
import { blankTicket, type NamedReference, type Ticket } from "../../contract/ticket.js";
import { formatList, oneLine, truncateText } from "../../contract/wording.js";
import { isAllTicked, isTasksFile } from "./checklist.js";
import { findTomlBlock } from "./toml-block.js";

export const MAX_TITLE_LENGTH = 200;
const MAX_ID_LENGTH = 200;

const CONTROL_OR_LINE_BREAK = /[\p{Cc}\u2028\u2029]/u;
const CODE_BLOCK = /^(```|~~~)[\s\S]*?^\1/gm;
const HASH_OR_UNDERLINED_HEADING = /^ {0,3}#{1,6}[ \t]+(\S.*)|^(\S.*)\n=+$/m;
const ID_LINE = /^id[ \t]*[:=][ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu;
const DEPENDENCY_KEY = /^(relations\.)?(depends[-_ ]?on|dependencies|blocked[-_ ]?by)$/i;
const NO_DEPENDENCY = /^(|~|-|null|none)$/i;

/** Compares names so that "T-2" sorts before "T-10". */
export const compareNaturally = new Intl.Collator("en", { numeric: true }).compare;

/** Says whether a file in a folder could be a ticket: it is Markdown, and is neither hidden nor a README. */
export function isTicketFileName(name: string): boolean {
  return /\.(md|markdown)$/i.test(name) && !/^(\.|readme\.)/i.test(name);
}

export function idFromFileName(file: string): string {
  return oneLine(basename(file).replace(/\.(md|markdown|txt)$/i, ""));
}

/**
 * Parses a Markdown ticket. If the ticket is invalid, this throws a `UsageError` with the file, the line and the cause.
 */
export function parseTicket(text: string, file: string): Ticket & { hasOwnId: boolean } {
  return ticketFromDocument(readDocument(text, file), file);
}

export function ticketFromDocument(
  { fields, field, body }: MarkdownDocument,
  file: string,
): Ticket & { hasOwnId: boolean } {
  const givenTitle = oneLine(fieldAsText(field("title")) ?? "");
  if (!body && !givenTitle) throw new UsageError(`${file}:1: the ticket is empty. Write the task in it.`);

  const ownId = fieldAsText(field("id"));
  const dependencies = fields.flatMap(dependencyFieldsIn).filter((each) => fieldAsList(each).length > 0);
  const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
  const id = requireId(ownId || idFromFileName(file), origins.id);
  const title = truncateText(givenTitle || firstHeading(body) || id, MAX_TITLE_LENGTH);

  const protect = parseProtect(field("protect"));
  const proofLevel = fieldAsText(field("test-proof"));
  const status = fieldAsText(field("status")) ?? "";
  const isTicked = !status && isTasksFile(file) && isAllTicked(body);

  return {
    ...blankTicket(id, title, file),
    body,
    origins,
    hasOwnId: Boolean(ownId),
    status,
    skip: isTicked ? { code: "done", message: `Every box in ${file} is ticked.` } : undefined,
    dependsOn: [...new Set(dependencies.flatMap(fieldAsList).flatMap(splitIds))],
    scope: parseGlobs(field("scope")),
    protect: protect.patterns,
    warnings: protect.warnings,
    verify: fieldAsList(field("verify")),
    testProof: parseTestProof(proofLevel, field("test-proof")),
    model: fieldAsText(field("model")),
    skill: parseReference(field("skill"), file),
    agent: parseReference(field("agent"), file),
  };
}

function parseReference(field: Field | undefined, file: string): NamedReference | undefined {
  const name = fieldAsText(field);
  if (!name) return undefined;
  return { name, origin: field?.origin ?? file };
}

function parseTestProof(level: string | undefined, field: Field | undefined): Ticket["testProof"] {
  if (!level) return undefined;
  return parseValue(OPTION_SCHEMAS.testProof, level, `${field?.origin}: test_proof`);
}

function parseGlobs(field: Field | undefined): string[] {
  return fieldAsList(field).map((pattern) => parseValue(globSchema, pattern, `${field?.origin}: ${field?.key}`));
}

/**
 * Reads a ticket's `protect` field, which lists files that the agent must not change. A ticket's author may add to the
 * run's protected files but not remove any, so patterns that start with `!` are dropped with a warning.
 */
function parseProtect(field: Field | undefined): { patterns: string[] | undefined; warnings: string[] } {
  if (!field) return { patterns: undefined, warnings: [] };

  const all = parseGlobs(field);
  const patterns = all.filter((pattern) => !pattern.startsWith("!"));
  const negated = all.filter((pattern) => pattern.startsWith("!"));
  if (negated.length === 0) return { patterns, warnings: [] };

  const warning = `${field.origin}: a ticket's \`protect\` cannot unprotect files, so Offshoot ignores ${formatList(negated)}. Put such patterns in the run's \`protect\` option.`;
  return { patterns, warnings: [warning] };
}

export function requireId(id: string, origin: string): string {
  if (id && id.length <= MAX_ID_LENGTH && !CONTROL_OR_LINE_BREAK.test(id)) return id.trim();
  throw new UsageError(`${origin}: an id must be one line of 1 to ${MAX_ID_LENGTH} characters.`);
}

export function firstHeading(markdown: string): string | undefined {
  // Code blocks are removed first, because a `#` comment in one looks like a heading.
  const prose = markdown.replace(CODE_BLOCK, "");
  const match = HASH_OR_UNDERLINED_HEADING.exec(prose);
  if (!match) return undefined;

  const heading = oneLine(match[1] ?? match[2] ?? "");
  return heading.replace(/ #+$/, "");
}

/** Finds the id in a file's front matter without parsing it, so this also works if the front matter is broken. */
export function findIdLine(text: string): string | undefined {
  const lines = text.split("\n");
  const block = findTomlBlock(lines) ?? findFrontMatter(lines);
  if (!block) return undefined;

  const end = block.closing < 0 ? lines.length : block.closing;
  const frontMatter = lines.slice(block.opening + 1, end).join("\n");
  return ID_LINE.exec(frontMatter)?.[1];
}

/** Dependencies are listed in a field such as `depends_on`, either at the top level or nested under `relations`. */
function dependencyFieldsIn(field: Field): Field[] {
  if (DEPENDENCY_KEY.test(field.key)) return [field];
  if (field.key !== "relations" || !field.value || typeof field.value !== "object") return [];

  const relations = Object.entries(field.value).filter(([key]) => DEPENDENCY_KEY.test(key));
  return relations.map(([key, value]) => ({ ...field, key, value }));
}

/** Splits "T-1, T-2" into two ids, but leaves free text such as "waiting for legal, then design" in one piece. */
function splitIds(item: string): string[] {
  const parts = item.split(/[,;]/).map((part) => part.trim());
  const isFreeText = parts.some((part) => /\s/.test(part));
  const ids = isFreeText ? [item] : parts;
  return ids.filter((id) => !NO_DEPENDENCY.test(id));
}

import { basename } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { parseValue } from "../../contract/options/resolve.js";
import { glob, KINDS } from "../../contract/options/values.js";
import { type Document, frontMatterOf, listOf, readDocument, textOf } from "../../contract/text/front-matter.js";
import type { Field } from "../../contract/text/yaml-fields.js";
import { blankTicket, type Ticket } from "../../contract/ticket.js";
import { clipped, listed, oneLine } from "../../contract/wording.js";
import { isAllTicked, isTasksFile } from "./checklist.js";
import { tomlBlockOf } from "./toml-block.js";

export const LONGEST_TITLE = 200;
const LONGEST_ID = 200;

/** "T-2" before "T-10". */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** Whether a file of a folder may be a ticket. */
export function isListedMarkdown(name: string): boolean {
  return /\.(md|markdown)$/i.test(name) && !/^(\.|readme\.)/i.test(name);
}

export function idFromFileName(file: string): string {
  return oneLine(basename(file).replace(/\.(md|markdown|txt)$/i, ""));
}

/** Reads a Markdown ticket. Throws a `UsageError` with the file, the line and the cause. */
export function parseTicket(text: string, file: string): Ticket & { hasOwnId: boolean } {
  return ticketOf(readDocument(text, file), file);
}

export function ticketOf({ fields, field, body }: Document, file: string): Ticket & { hasOwnId: boolean } {
  const reference = (key: string): Ticket["skill"] => {
    const name = textOf(field(key));
    return name ? { name, origin: field(key)?.origin ?? file } : undefined;
  };
  const givenTitle = oneLine(textOf(field("title")) ?? "");
  if (!body && !givenTitle) throw new UsageError(`${file}:1: the ticket is empty. Write the task in it.`);

  const ownId = textOf(field("id"));
  const dependencies = dependencyFields(fields).filter((each) => listOf(each).length > 0);
  const origins = { id: field("id")?.origin ?? `${file}:1`, dependsOn: dependencies[0]?.origin ?? `${file}:1` };
  const id = requireId(ownId || idFromFileName(file), origins.id);
  const protect = protectionIn(field("protect"));
  const proof = field("test-proof");
  const level = textOf(proof);
  const status = textOf(field("status")) ?? "";
  const isTicked = !status && isTasksFile(file) && isAllTicked(body);
  return {
    ...blankTicket(id, clipped(givenTitle || firstHeading(body) || id, LONGEST_TITLE), file),
    body,
    origins,
    hasOwnId: Boolean(ownId),
    status,
    skip: isTicked ? { code: "done", message: `Every box in ${file} is ticked.` } : undefined,
    dependsOn: [...new Set(dependencies.flatMap(listOf).flatMap(splitIds))],
    scope: globsIn(field("scope")),
    protect: protect.patterns,
    warnings: protect.warnings,
    verify: listOf(field("verify")),
    testProof: level ? parseValue(KINDS.testProof, level, `${proof?.origin}: test_proof`) : undefined,
    model: textOf(field("model")),
    skill: reference("skill"),
    agent: reference("agent"),
  };
}

function globsIn(field: Field | undefined): string[] {
  return listOf(field).map((pattern) => parseValue(glob, pattern, `${field?.origin}: ${field?.key}`));
}

/** Whoever writes a ticket may protect more, but not less, than whoever runs it. */
function protectionIn(field: Field | undefined): { patterns: string[] | undefined; warnings: string[] } {
  if (!field) return { patterns: undefined, warnings: [] };

  const all = globsIn(field);
  const lifts = all.filter((pattern) => pattern.startsWith("!"));
  const warning = `${field.origin}: a ticket's \`protect\` can lift nothing, so it goes without ${listed(lifts)}. Give that to the run's \`protect\`.`;
  return { patterns: all.filter((pattern) => !lifts.includes(pattern)), warnings: lifts.length > 0 ? [warning] : [] };
}

export function requireId(id: string, origin: string): string {
  if (id && id.length <= LONGEST_ID && !/[\p{Cc}\u2028\u2029]/u.test(id)) return id.trim();
  throw new UsageError(`${origin}: an id must be one line of 1 to ${LONGEST_ID} characters.`);
}

export function firstHeading(markdown: string): string | undefined {
  // A comment in a code block looks like a heading.
  const prose = markdown.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
  const heading = /^ {0,3}#{1,6}[ \t]+(\S.*)|^(\S.*)\n=+$/m.exec(prose);
  return heading ? oneLine(heading[1] ?? heading[2] ?? "").replace(/ #+$/, "") : undefined;
}

/** The id in front matter that cannot be read as a whole. */
export function idLineIn(text: string): string | undefined {
  const lines = text.split("\n");
  const block = tomlBlockOf(lines) ?? frontMatterOf(lines);
  const inner = block ? lines.slice(block.opening + 1, block.closing < 0 ? undefined : block.closing) : [];
  return /^id[ \t]*[:=][ \t]*["']?([^\s"'#\p{Cc}]{1,200})/imu.exec(inner.join("\n"))?.[1];
}

function dependencyFields(fields: readonly Field[]): Field[] {
  const isDependency = (key: string): boolean =>
    /^(relations\.)?(depends[-_ ]?on|dependencies|blocked[-_ ]?by)$/i.test(key);
  return fields.flatMap((field) => {
    if (field.key !== "relations") return isDependency(field.key) ? [field] : [];
    const relations = Object.entries(field.value && typeof field.value === "object" ? field.value : {});
    return relations.filter(([key]) => isDependency(key)).map(([key, value]) => ({ ...field, key, value }));
  });
}

/** "T-1, T-2" is two ids, while "waiting for legal, then design" is one piece of free text. */
function splitIds(item: string): string[] {
  const parts = item.split(/[,;]/).map((part) => part.trim());
  return (parts.every((part) => /^\S*$/.test(part)) ? parts : [item]).filter((id) => !/^(|~|-|null|none)$/i.test(id));
}

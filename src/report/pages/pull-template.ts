import type { Nodes, RootContent } from "mdast";
import { messageOf, type Warn } from "../../contract/errors.js";
import { BREAK, disarmed } from "../../contract/text/foreign-text.js";
import { online } from "../../git/remote/online.js";
import type { Repo } from "../../git/repository.js";
import { parse, spanOf, spansIn, textIn } from "../../github/markdown.js";
import { decodeText } from "../../system/text-file.js";

// The repository's template for pull requests.

const FOLDERS = [/^\.github$/i, null, /^docs$/i];
const FILE_NAME = /^pull_request_template(\.md|\.txt)?$/i;
/** A third of what a body may have, which leaves later rounds their room. */
const MOST_CHARACTERS = 20_000;

/** Null if the commit has no template that can be used. */
export async function readPullTemplate(repo: Repo, commit: string, warn: Warn): Promise<string | null> {
  try {
    const path = await findTemplate(repo, commit);
    if (!path) return null;
    // A partial clone may have to fetch it.
    const git = online(repo);
    const found = await git.run(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:${path}\n` });
    const [id = "", type, bytes] = found.split(" ");
    if (type !== "blob") throw new Error(`${path} leads to no file in the repository.`);
    const text =
      Number(bytes) <= 4 * MOST_CHARACTERS ? decodeText(await git.bytes(["cat-file", "blob", id]), path) : null;
    if (text === null || text.length > MOST_CHARACTERS)
      throw new Error(`${path} has more than ${MOST_CHARACTERS} characters. Shorten it.`);
    return text;
  } catch (error) {
    warn(`The pull request's template was left out: ${messageOf(error)}`);
    return null;
  }
}

async function findTemplate({ git }: Repo, commit: string): Promise<string | null> {
  const list = async (tree: string): Promise<{ isFolder: boolean; id: string; name: string }[]> =>
    (await git.fields(["ls-tree", "-z", "--full-tree", tree])).flatMap((line) => {
      const [, type, id = "", name = ""] = /^\d+ (blob|tree) (\w+)\t(.+)$/.exec(line) ?? [];
      return type ? { isFolder: type === "tree", id, name } : [];
    });
  const top = await list(commit);
  for (const place of FOLDERS) {
    const folder = place && top.find(({ isFolder, name }) => isFolder && place.test(name));
    if (place && !folder) continue;
    const file = (folder ? await list(folder.id) : top).find(({ isFolder, name }) => !isFolder && FILE_NAME.test(name));
    if (file) return folder ? `${folder.name}/${file.name}` : file.name;
  }
  return null;
}

/** These stand outside Offshoot's part, and are never rewritten, so they must stay true in later rounds. */
export interface Answers {
  testing: string;
  issue: number | null;
  /** What stands for the issue if there is none. */
  ticket: string;
}

const DESCRIPTION = /\b(descri(ption|be)|summary|overview)\b/i;
const LIKE_DESCRIPTION = /\b(what|why|changes?|motivation|purpose|context|solution|about)\b/i;
const NOT_DESCRIPTION = /\b(change ?log|release|types?|kind|breaking|check ?list|current|user-facing|commit)\b/i;
const TESTING = /\b(test(s|ed|ing)?|verif(y|ied|ication)|validat(ed|ion)|QA)\b/i;
const ISSUE =
  /\b(related|linked|associated|relevant|which|github|link to)\b.*\b(issue|ticket)s?\b|^\W*(issues?|tickets?|fixes|closes)(\(s\)| (number|link|reference)s?)?\W*$/i;
/** At the end of its line, since in the middle of a sentence it is an instruction. `disarmed` has put "issue" before a number. */
const PLACEHOLDER =
  /\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)[ \t]+(?:issue )?#(?:[ \t]?(?:\([^()\n]*\)|\[[^[\]\n]*\]|\{[^{}\n]*\}|<(?!!)[^<>\n]*>)|x+|n+|[_?.…]+|0+|1234?5?|issue[\w-]*|number)?(?=\.?[ \t]*(?:<!--.*|\(.*\))?$)/gim;
const COMMENTS = /<!--[\s\S]*?-->/g;
/** Left open, these hide what follows, or make it other than Markdown. */
const CONTAINERS =
  /<(\/?)(details|summary|table|pre|code|kbd|sub|sup|s|del|strike|a|h\d|picture|video|script|style|textarea|template|noscript|select|svg|math)(?=[\s>])/gi;

interface Section {
  title: string;
  /** Where its answer goes: below its instructions, and above its lists. */
  answerAt: number;
  start: number;
  end: number;
}

/** The template with its answers, in the two pieces that go above and below Offshoot's part. No box is ticked. */
export function fillTemplate(template: string, answers: Answers): { above: string; below: string } {
  // The body often becomes a commit's message, where an example such as "Fixes #123" would act, even in a comment.
  const text = disarmed(template).replace(/(?<=<!-- \/?)(?=offshoot)/g, BREAK);
  const root = parse(text);
  const prose = spansIn(root).filter(({ node }) => node.type === "text");
  const placeholder = [...text.matchAll(PLACEHOLDER)].find(({ index }) =>
    prose.some(({ start, end }) => start <= index && index < end),
  );
  const sections = sectionsOf(text, root.children, placeholder?.index ?? -1);
  const candidates = sections.filter(({ title }) => !NOT_DESCRIPTION.test(title) && !TESTING.test(title));
  const description =
    candidates.find(({ title }) => DESCRIPTION.test(title)) ??
    candidates.find(({ title }) => LIKE_DESCRIPTION.test(title) && !ISSUE.test(title));
  const others = sections.filter((section) => section !== description && !/check ?list/i.test(section.title));
  const testing = others.find(({ title }) => TESTING.test(title));
  const issue = others.find((section) => section !== testing && ISSUE.test(section.title));

  const edits: { start: number; end: number; text: string }[] = [];
  const answer = ({ answerAt }: Section, words: string): void =>
    void edits.push({ start: answerAt, end: answerAt, text: `\n\n${words}\n\n` });
  if (testing) answer(testing, answers.testing);
  let isIssueAnswered = false;
  if (placeholder) {
    const [start, end] = [placeholder.index, placeholder.index + placeholder[0].length];
    // After other words or a box, the ticket's name would read as nonsense.
    const startsLine = /(^|\n)([-*] )?$/.test(text.slice(0, start));
    const words = answers.issue ? `${placeholder[1]} #${answers.issue}` : startsLine && answers.ticket;
    if (words) edits.push({ start, end, text: words });
    isIssueAnswered = Boolean(words && issue && issue.start <= start && start < issue.end);
  }
  if (issue && !isIssueAnswered) answer(issue, answers.issue ? `#${answers.issue}` : answers.ticket);

  const edited = (from: number, to: number): string => {
    let piece = text.slice(from, to);
    for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
      if (edit.start < from || edit.end > to || to === 0) continue;
      const rest = piece.slice(edit.end - from);
      piece =
        piece.slice(0, edit.start - from) + edit.text + (edit.start === edit.end ? rest.replace(/^\n+/, "") : rest);
    }
    return piece.trim();
  };
  // At the top, nothing of the template can hide Offshoot's part.
  const at = description && !leavesHtmlOpen(root.children, description.answerAt) ? description.answerAt : 0;
  return { above: edited(0, at), below: edited(at, text.length) };
}

/** A heading, a line in bold, or a few words and a colon on their own. */
function titleOf(node: RootContent, source: string): string | null {
  if (node.type === "heading") return textIn(node);
  if (node.type !== "paragraph") return null;
  const [first] = node.children;
  if (first?.type === "strong" && /^(\*\*|__).+?\1:?[ \t]*($|[*_(<])/m.test(source.split("\n")[0] ?? ""))
    return textIn(first);
  return /^\w+( \w+){0,2}:$/.test(source) ? source : null;
}

function sectionsOf(text: string, blocks: readonly RootContent[], placeholderAt: number): Section[] {
  const sections: Section[] = [];
  let isInInstructions = false;
  for (const block of blocks) {
    const { start, end } = spanOf(block);
    const source = text.slice(start, end);
    const title = titleOf(block, source);
    const current = sections.at(-1);
    if (title !== null) {
      sections.push({ title, answerAt: end, start, end });
      isInInstructions = true;
    } else if (current) {
      const isComment = block.type === "html" && source.replace(COMMENTS, "").trim() === "";
      // A paragraph that ends in a colon belongs with what follows it.
      const isProse = ["paragraph", "blockquote"].includes(block.type) && !source.endsWith(":");
      isInInstructions &&= isComment || (isProse && !(start <= placeholderAt && placeholderAt < end));
      if (isInInstructions) current.answerAt = end;
      current.end = end;
    }
  }
  return sections;
}

/** Markdown's blocks end where the parser says, but a browser goes on with an open comment or tag. */
function leavesHtmlOpen(blocks: readonly Nodes[], upTo: number): boolean {
  const html = blocks
    .flatMap((block) => spansIn(block))
    .flatMap(({ node, start }) => (node.type === "html" && start < upTo ? node.value : []))
    .join("\n")
    .replace(COMMENTS, "");
  const open = new Map<string, number>();
  for (const [, slash, name = ""] of html.toLowerCase().matchAll(CONTAINERS))
    open.set(name, Math.max(0, (open.get(name) ?? 0) + (slash ? -1 : 1)));
  const unfinishedTags = html.replace(/<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi, "");
  return /<[!?a-z]/i.test(unfinishedTags) || [...open.values()].some((count) => count > 0);
}

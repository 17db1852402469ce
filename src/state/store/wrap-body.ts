/** Matches a whole fenced code block, capturing its fence, or else a single line. */
const CODE_BLOCK_OR_LINE = /^ *(`{3,}).*\n[\s\S]*?\n *\1 *$|^.+/gm;
const LONG_LINE = /^.{73,}/gm;

// Both patterns match up to 72 characters that end at a space. They differ in what they do with a longer word.
const PIECE_KEEPING_WORDS = /.{1,72}(?: +|$)|\s*\S+(?: +|$)/gu;
const PIECE_BREAKING_WORDS = /.{1,72}(?: +|$)|\s*.{72}/gu;

/**
 * Wraps a commit's body at 72 columns. Finished work keeps its code blocks and long words whole: if a commit linter
 * objects, the agent can reword them. Nobody will reword a checkpoint, so there every long line is broken.
 */
export function wrapCommitBody(body: string, { isFinished }: { isFinished: boolean }): string {
  const piecePattern = isFinished ? PIECE_KEEPING_WORDS : PIECE_BREAKING_WORDS;

  return body.replace(CODE_BLOCK_OR_LINE, (part, fence) => {
    if (fence && isFinished) return part;
    return part.replace(LONG_LINE, (line) => wrapLine(line, piecePattern));
  });
}

function wrapLine(line: string, piecePattern: RegExp): string {
  const pieces = line.match(piecePattern) ?? [];
  return pieces.map((piece) => piece.trimEnd()).join("\n");
}

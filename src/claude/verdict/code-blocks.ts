const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;

/** Two versions of an agent's message. They have the same length, so a position in one is valid in the other. */
export interface SearchableMessage {
  text: string;
  /** The same as `text`, but with each character of a code block replaced by "x", so that a search skips code. */
  prose: string;
}

/**
 * Prepares a message to be searched for a line such as `Outcome: done`. Such a line in a code block is usually an example.
 * But a model may also fence the real line, so a block loses its fences if `isWantedLine` accepts its whole content.
 */
export function hideCodeBlocks(message: string, isWantedLine: (code: string) => boolean): SearchableMessage {
  const normalised = message.replace(/\r\n/g, "\n");
  const text = normalised.replace(CODE_BLOCK, (block, _fence, code: string) => {
    return isWantedLine(code.trim()) ? code : block;
  });

  const prose = text.replace(CODE_BLOCK, (block) => "x".repeat(block.length));
  return { text, prose };
}

const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;

/** Two versions of an agent's message. They have the same length, so a position in one is valid in the other. */
export interface SearchableMessage {
  text: string;
  /** The same as `text`, but with each character of a code block replaced by "x", so that a search skips code. */
  prose: string;
}

/**
 * Hides the code blocks in an agent's message, so that an example of `Outcome: done` in one is not taken for the real
 * line. A model may also put the real line in a code block of its own. So a block is unwrapped, and not hidden, if
 * `isWantedLine` accepts its whole content.
 */
export function hideCodeBlocks(message: string, isWantedLine: (code: string) => boolean): SearchableMessage {
  const normalised = message.replace(/\r\n/g, "\n");
  const text = normalised.replace(CODE_BLOCK, (block, _fence, code: string) => {
    return isWantedLine(code.trim()) ? code : block;
  });

  const prose = text.replace(CODE_BLOCK, (block) => "x".repeat(block.length));
  return { text, prose };
}

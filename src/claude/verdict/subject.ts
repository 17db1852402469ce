const CODE_BLOCK = /^ *(`{3,}|~{3,}).*\n([\s\S]*?)\n *\1 *$/gm;
const LINE = /^[ \t]*(?:#+ |[-+*] )?([*_`]*)(?:commit )?subject([*_`]*)[:：][*_`]*[ \t]*(\S.*)$/gim;
const ENCLOSED = /^(`|\*\*|"|')((?:(?!\1).)+)\1$/;

/** Takes the last `Subject:` line out of an agent's message. One in a block of code counts only if it is alone there. */
export function readSubject(message: string): { subject: string | null; summary: string } {
  const isAlone = (code: string): boolean => code.trim().match(LINE)?.[0] === code.trim();
  const text = message
    .replace(/\r\n/g, "\n")
    .replace(CODE_BLOCK, (block, _, code: string) => (isAlone(code) ? code : block));
  const found = [...text.replace(CODE_BLOCK, (block) => "x".repeat(block.length)).matchAll(LINE)].at(-1);
  if (!found) return { subject: null, summary: message };

  const { 0: line, 1: opening = "", 3: rest = "", index } = found;
  // The emphasis may be around the label or around the whole line.
  const isAroundAll = opening !== "" && line.slice(0, -rest.length).split(opening).length === 2;
  const value = rest.trim();
  const bare = isAroundAll && value.endsWith(opening) ? value.slice(0, -opening.length) : value;
  const parts = [text.slice(0, index), text.slice(index + line.length)].map((part) => part.trim());
  return { subject: bare.replace(ENCLOSED, "$2").trim() || null, summary: parts.filter(Boolean).join("\n\n") };
}

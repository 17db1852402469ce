import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellQuote } from "../../contract/wording.js";
import { splitForHooks } from "./hook-text.js";

const MAX_PARTS = 32;

// When claude replaces a long conversation with a summary, it adds the loaded skills back by itself, but only up to
// about these numbers of characters.
const RESTORED_PER_SKILL = 16_000;
const RESTORED_IN_TOTAL = 80_000;

/**
 * Repeats the task and its long skills to the agent after each compaction. claude compacts a long conversation by
 * replacing it with a summary, which may drop or distort them.
 */
export class CompactionHook {
  private readonly skills = new Set<string>();

  /** `folder` is the folder on the host for the hook's files, and `seenAt` is the same folder as the agent sees it. */
  constructor(
    private readonly folder: string,
    private readonly seenAt: string,
    private readonly task: string,
  ) {
    this.writeFiles();
  }

  /**
   * The hooks that claude runs after it has summarised the conversation. One hook can print only a limited amount, so
   * the task and the skills are split into numbered files, and each hook prints one of them.
   */
  get hooks(): object[] {
    const hooks: object[] = [];
    for (let part = 1; part <= MAX_PARTS; part += 1) {
      const file = shellQuote(`${this.seenAt}/recall-${part}`);
      hooks.push({ type: "command", command: `cat ${file} 2>/dev/null || true` });
    }
    return [{ matcher: "compact", hooks }];
  }

  addSkill(text: string): void {
    this.skills.add(text);
    this.writeFiles();
  }

  /** Writes the files synchronously, so that they are complete before claude can make its next model call. */
  private writeFiles(): void {
    const text = [...this.skillsToRepeat(), this.task].join("\n\n");
    writeFileSync(join(this.folder, "recall"), text);

    const parts = splitForHooks(text);
    for (const [index, part] of parts.slice(0, MAX_PARTS).entries()) {
      const heading = `This is a reminder of your task and skills, which still apply. Part ${index + 1} of ${parts.length}; the whole text is in ${this.seenAt}/recall.`;
      writeFileSync(join(this.folder, `recall-${index + 1}`), `${heading}\n${part}`);
    }
  }

  /** Returns the skills that are too long for claude to add back in full after it has summarised the conversation. */
  private skillsToRepeat(): string[] {
    const skills = [...this.skills];
    if (skills.join("").length > RESTORED_IN_TOTAL) return skills;
    return skills.filter((skill) => skill.length > RESTORED_PER_SKILL);
  }
}

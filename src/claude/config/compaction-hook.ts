import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../contract/wording.js";
import { hookParts } from "./hook-text.js";

const MOST_PARTS = 32;

// After a compaction claude brings loaded skills back itself, but only about this much of each, and of all.
const KEPT_OF_A_SKILL = 16_000;
const KEPT_OF_ALL_SKILLS = 80_000;

/** What the agent is told again after each compaction, since a summary may drop or bend it. */
export class CompactionHook {
  private readonly skills = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly seenAt: string,
    private readonly task: string,
  ) {
    this.write();
  }

  get hooks(): object[] {
    const show = (part: number): object => ({
      type: "command",
      command: `cat ${shellWord(`${this.seenAt}/recall-${part}`)} 2>/dev/null || true`,
    });
    return [{ matcher: "compact", hooks: Array.from({ length: MOST_PARTS }, (_, index) => show(index + 1)) }];
  }

  addSkill(text: string): void {
    this.skills.add(text);
    this.write();
  }

  /** Not asynchronous, so that it is there before claude can next call the model. */
  private write(): void {
    const skills = [...this.skills];
    const isOverAll = skills.join("").length > KEPT_OF_ALL_SKILLS;
    const text = [...skills.filter(({ length }) => isOverAll || length > KEPT_OF_A_SKILL), this.task].join("\n\n");
    const parts = hookParts(text);
    writeFileSync(join(this.folder, "recall"), text);
    for (const [index, part] of parts.slice(0, MOST_PARTS).entries()) {
      const heading = `Your task and skills, which still hold. Part ${index + 1} of ${parts.length}; all of it is in ${this.seenAt}/recall.`;
      writeFileSync(join(this.folder, `recall-${index + 1}`), `${heading}\n${part}`);
    }
  }
}

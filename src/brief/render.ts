import type { Reason } from "../contract/result.js";
import { wordsOf } from "../contract/text/shell-words.js";
import { fenced } from "../contract/wording.js";
import type { ShellResult } from "../sandbox/shell.js";
import { type Bindings, inProse, inShell, type ShellScript, usesArguments } from "./arguments.js";
import type { Skill } from "./definitions.js";

/** Dynamic context: a block that opens with ```! or, after white space, ! and a command in backticks. */
const DYNAMIC = /^ *```! *\n([\s\S]*?)\n *``` *$|(?<=^|\s)!`([^`]+)`/gm;

export type Rendered = { text: string } | { failure: Reason };

export interface SkillArguments {
  /** As the user wrote them, if they gave any. */
  given?: string;
  /** What stands in for them otherwise. */
  implied?: string;
}

export interface RenderContext {
  /** Where the agent finds the skill's folder, and the worktree. */
  skillFolder: string;
  projectFolder: string;
  runId: string;
  run(script: ShellScript): Promise<ShellResult>;
}

/** A skill's text with its arguments and the output of its commands. What is put in is never rendered again. */
export async function render(skill: Skill, args: SkillArguments, context: RenderContext): Promise<Rendered> {
  const raw = args.given ?? args.implied ?? "";
  const areImplied = args.given === undefined;
  const variables = {
    CLAUDE_SKILL_DIR: context.skillFolder,
    CLAUDE_PROJECT_DIR: context.projectFolder,
    CLAUDE_SESSION_ID: context.runId,
  };
  const bindings: Bindings = { raw, words: wordsOf(raw), areImplied, names: skill.argumentNames, variables };
  let [text, position] = [`The files of this skill are in ${context.skillFolder}.\n\n`, 0];
  for (const { 0: whole, 1: block, 2: inline, index } of skill.body.matchAll(DYNAMIC)) {
    const command = block ?? inline ?? "";
    const { code, output } = await context.run(inShell(command, bindings));
    if (code !== 0) {
      const message = `${skill.source}: a command of its context failed with exit code ${code}.\n${fenced(`$ ${command}\n${output}`.trim())}`;
      return { failure: { code: "context-failed", message } };
    }
    text += inProse(skill.body.slice(position, index), bindings) + output;
    position = index + whole.length;
  }
  text += inProse(skill.body.slice(position), bindings);
  return { text: raw && !usesArguments(skill.body, bindings) ? `${text}\n\nARGUMENTS: ${raw}` : text };
}

/** For a skill that claude renders itself. It would paste arguments into a command, so such a one is left to the agent. */
export function withoutUnsafeCommands(skill: Skill, mayRunAny: boolean): string {
  const anyArguments = { raw: "", words: Array<string>(100).fill(""), names: skill.argumentNames, variables: {} };
  return skill.body.replace(DYNAMIC, (whole, block?: string, inline?: string) => {
    const command = block ?? inline ?? "";
    return mayRunAny && !usesArguments(command, anyArguments)
      ? whole
      : `(the output of this command, which was not run)\n${fenced(command)}\n`;
  });
}

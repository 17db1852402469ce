import { type Command, InvalidArgumentError, Option } from "commander";
import { OPTION_KEYS, type OptionKey, optionName, specOf } from "../contract/options/options.js";

export type Flags = Record<string, string | string[] | boolean | undefined>;

/** Without this, a flag that is given twice silently loses its first value. */
export function onlyOnce(value: string, earlier: unknown): string {
  if (earlier !== undefined) throw new InvalidArgumentError("The flag was given twice; give it once.");
  return value;
}

export function addFlags(command: Command, keys: readonly OptionKey[]): Command {
  for (const key of OPTION_KEYS.filter((each) => keys.includes(each) && each !== "tickets")) {
    const { takes, list, help, group, default: usual } = specOf(key);
    const name = optionName(key);
    const notes = takes ? [usual && `Default: ${usual}`, list && "(repeatable)"] : [];
    const option = new Option(takes ? `--${name} <${takes}>` : `--${name}`, [help, ...notes].filter(Boolean).join(" "));
    if (list) option.argParser((value, earlier: string[] | undefined) => [...(earlier ?? []), value]);
    else if (takes) option.argParser(onlyOnce);
    command.addOption(option.helpGroup(`${group}:`).hideHelp(usual === "true"));
    const off = new Option(`--no-${name}`, `On by default: "${help}" This flag turns that off.`).helpGroup(`${group}:`);
    if (takes) continue;
    command.addOption(off.hideHelp(usual !== "true"));
    refuseOnAndOff(command, name);
  }
  return command;
}

/** Without this, the later of `--draft` and `--no-draft` silently wins. */
function refuseOnAndOff(command: Command, name: string): void {
  const seen = new Set<string>();
  for (const flag of [name, `no-${name}`]) {
    command.on(`option:${flag}`, () => {
      seen.add(flag);
      if (seen.size > 1) command.error(`--${name} cannot be used with --no-${name}. Give only one.`);
    });
  }
}

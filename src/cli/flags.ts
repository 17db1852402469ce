import { type Command, InvalidArgumentError, Option } from "commander";
import { OPTION_KEYS, type OptionKey, optionName, optionSpec } from "../contract/options/options.js";

/** The parsed flags of a command, by their camel-case names. The positional arguments are under `arguments`. */
export type Flags = Record<string, string | string[] | boolean | undefined>;

/** Returns the value of a flag that takes one, or undefined if the flag was not given. */
export function stringFlag(flags: Flags, name: string): string | undefined {
  const value = flags[name];
  return typeof value === "string" ? value : undefined;
}

/** Returns the values of a flag that may be repeated. */
export function listFlag(flags: Flags, name: string): string[] {
  const values = flags[name];
  return Array.isArray(values) ? values : [];
}

export function positionalArguments(flags: Flags): string[] {
  return listFlag(flags, "arguments");
}

/** Collects the values of a flag that may be repeated. */
export function repeatable(value: string, earlierValues: string[] = []): string[] {
  return [...earlierValues, value];
}

/** Refuses a flag that is given twice. By default, commander would silently drop the first value. */
export function onlyOnce(value: string, earlierValue: unknown): string {
  if (earlierValue !== undefined) throw new InvalidArgumentError("The flag was given twice; give it once.");
  return value;
}

/** Adds a flag to the command for each of the given options. */
export function addFlags(command: Command, keys: readonly OptionKey[]): void {
  for (const key of OPTION_KEYS) {
    // Tickets are positional arguments, so they have no flag.
    if (!keys.includes(key) || key === "tickets") continue;

    if (optionSpec(key).takes) addValueFlag(command, key);
    else addSwitch(command, key);
  }
}

function addValueFlag(command: Command, key: OptionKey): void {
  const { takes, list, help, group, default: defaultValue } = optionSpec(key);

  let description = help;
  if (defaultValue) description += ` Default: ${defaultValue}`;
  if (list) description += " (repeatable)";

  const option = new Option(`--${optionName(key)} <${takes}>`, description).helpGroup(`${group}:`);
  if (list) option.argParser(repeatable);
  else option.argParser(onlyOnce);

  command.addOption(option.hideHelp(defaultValue === "true"));
}

/** Adds both `--name` and `--no-name`. The help shows only the one that changes the default. */
function addSwitch(command: Command, key: OptionKey): void {
  const { help, group, default: defaultValue } = optionSpec(key);
  const name = optionName(key);
  const isOnByDefault = defaultValue === "true";

  const on = new Option(`--${name}`, help);
  const off = new Option(`--no-${name}`, `On by default: "${help}" This flag turns that off.`);
  command.addOption(on.helpGroup(`${group}:`).hideHelp(isOnByDefault));
  command.addOption(off.helpGroup(`${group}:`).hideHelp(!isOnByDefault));

  refuseOnAndOff(command, name);
}

/** Refuses a pair such as `--draft --no-draft`. By default, commander would silently use the later one. */
function refuseOnAndOff(command: Command, name: string): void {
  const seen = new Set<string>();
  for (const flag of [name, `no-${name}`]) {
    command.on(`option:${flag}`, () => {
      seen.add(flag);
      if (seen.size > 1) command.error(`--${name} cannot be used with --no-${name}. Give only one.`);
    });
  }
}
